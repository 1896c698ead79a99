import pytest

from verbwise.experiments.parses import Dependent, dependents, is_passive


@pytest.mark.parametrize(
    "text",
    [
        "She/PRP/nsubj/2 gave/VBD/ROOT/0 it/PRP/dobj/2 up/RP/prt/2 to/IN/dative/2 Sam/NNP/pobj/5",
        "She/PRP/nsubj/2 gave/VBD/root/0 it/PRP/obj/2 up/RP/compound:prt/2 to/IN/case/6 "
        "Sam/NNP/obl/2 today/NN/obl:unmarked/2",
    ],
)
def test_both_schemes_give_the_same_dependents(tree, text):
    assert dependents(tree(text), 1) == [
        Dependent("subject", 0),
        Dependent("object", 2),
        Dependent("particle", 3),
        Dependent("pp", 5, marker=4),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Try/VB/ROOT/0 to/TO/aux/3 go/VB/xcomp/1", Dependent("clause", 2, 1)),
        ("Try/VB/root/0 to/TO/mark/3 go/VB/xcomp/1", Dependent("clause", 2, 1)),
        ("Stay/VB/root/0 calm/JJ/xcomp/1", Dependent("predicative", 1)),
        ("Stay/VB/ROOT/0 calm/JJ/acomp/1", Dependent("predicative", 1)),
        ("Go/VB/root/0 if/IN/mark/3 asked/VBN/advcl/1", Dependent("adverbial", 2, 1)),
        ("Tell/VB/root/0 me/PRP/iobj/1", Dependent("indirect", 1)),
    ],
)
def test_complements(tree, text, expected):
    assert dependents(tree(text), 0) == [expected]


@pytest.mark.parametrize(
    ("text", "passive"),
    [
        ("was/VBD/auxpass/2 eaten/VBN/ROOT/0", True),
        ("was/VBD/aux:pass/2 eaten/VBN/root/0", True),
        ("has/VBZ/aux/2 eaten/VBN/ROOT/0", False),
        ("food/NN/ROOT/0 eaten/VBN/acl/1", True),
        ("was/VBD/auxpass/2 caught/VBN/ROOT/0 and/CC/cc/2 eaten/VBN/conj/2", True),
        ("has/VBZ/aux/2 cooked/VBN/ROOT/0 and/CC/cc/2 eaten/VBN/conj/2", False),
    ],
)
def test_voice_of_eaten(tree, text, passive):
    parse = tree(text)
    assert is_passive(parse, parse.words.index("eaten")) is passive
