import pytest

from verbwise.errors import VerbwiseError
from verbwise.experiments.disambiguation.semlink import read_semlink
from verbwise.lexicon import Lexicon

TREES = """
( (S (NP-SBJ (NNP Sam)) (VP (VBD left)) (. .)) )
( (S (NP-SBJ-1 (NNP Kim))
     (VP (VBD did) (RB n't) (VP (VB want)
         (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB give) (NP ($ $) (CD 1\\/2)))))))
     (. .)) )
"""


def read(tmp_path, lines, trees=TREES):
    (tmp_path / "trees" / "00").mkdir(parents=True)
    (tmp_path / "trees" / "00" / "DOC_1.MRG").write_text(trees)
    (tmp_path / "labels.txt").write_text("\n".join(lines))
    return read_semlink(tmp_path / "labels.txt", tmp_path / "trees", Lexicon.default())


def verbs(semlink):
    return [
        (one.tokens[verb.index], verb.classes) for one in semlink.sentences for verb in one.verbs
    ]


def test_pointers_count_traces_and_subclasses_become_their_class(tmp_path):
    semlink = read(
        tmp_path,
        [
            "x/00/doc_1.mrg 1 6 gold give-v 13.1-1 Giving give.01 null ----- 0:1-ARG0=Agent",
            "",
            "x/00/doc_1.mrg 0 1 leave-v None NF leave.01",
        ],
    )
    assert verbs(semlink) == [("left", ()), ("give", ("give-13.1",))]
    assert semlink.sentences[1].text == "Kim didn't want to give $1/2."
    assert semlink.unplaced == 0


def test_a_pointer_made_for_ontonotes_finds_its_verb_nearby(tmp_path):
    semlink = read(tmp_path, ["doc_1.parse 1 5 gold want-v 32.1"])
    assert verbs(semlink) == [("want", ("want-32.1",))]


def test_labels_that_cannot_be_used_are_counted(tmp_path):
    lines = [
        "doc_1.mrg 1 3 gold want-v 999.1",
        *("doc_1.mrg 0 1 gold leave-v 51.2", "doc_1.mrg 0 1 gold leave-v 13.3"),
        *("doc_1.mrg 0 1 gold eat-v 39.1", "doc_1.mrg 7 1 gold eat-v 39.1"),
        "doc_2.mrg 0 1 gold eat-v 39.1",
    ]
    semlink = read(tmp_path, lines)
    assert (verbs(semlink), semlink.unplaced) == ([("want", ("999.1",))], 5)


@pytest.mark.parametrize(
    ("lines", "trees", "message"),
    [
        (["", "doc_1.mrg 0 one gold leave-v 51.2"], TREES, "labels.txt, line 2: not a SemLink"),
        (["doc_1.mrg 0 1 gold leave-v 51.2x"], TREES, "labels.txt, line 1: not a SemLink"),
        (["doc_2.mrg 0 1 gold leave-v 51.2"], TREES, "labels.txt: none of its lines points"),
        (["doc_1.mrg 0 1 gold leave-v 51.2"], TREES[:-4], "DOC_1.MRG: not bracketed trees"),
        (["doc_1.mrg 0 1 gold leave-v 51.2"], "Sam left.", "DOC_1.MRG: not bracketed trees"),
    ],
)
def test_bad_input_is_named(tmp_path, lines, trees, message):
    with pytest.raises(VerbwiseError, match=message):
        read(tmp_path, lines, trees)
