from dataclasses import replace

import pytest

from verbwise import Lexicon, VerbwiseError
from verbwise.training.examples import examples_of
from verbwise.training.inventory import Inventory
from verbwise.training.written import parse_written, read_written

LINE = "[Agent The farmer] didn't *sell* [Theme his horse]."


def test_brackets_become_spans_of_words():
    sentence = parse_written(LINE, "give-13.1", "sell", "here")
    [verb] = sentence.verbs
    assert sentence.text == "The farmer didn't sell his horse."
    assert sentence.tokens[verb.index] == "sell"
    spans = [(one.role, sentence.tokens[one.start : one.end]) for one in verb.arguments]
    assert spans == [("Agent", ("The", "farmer")), ("Theme", ("his", "horse"))]


@pytest.mark.parametrize(
    ("text", "cause"),
    [(f"\n{LINE}", "must come first"), ("# give-13.1 sell\n[Agent We] sold it.", "needs one")],
)
def test_a_bad_line_is_named(tmp_path, text, cause):
    (tmp_path / "mine.txt").write_text(text)
    with pytest.raises(VerbwiseError, match=f"line 2: .*{cause}"):
        read_written(tmp_path / "mine.txt")


@pytest.mark.parametrize(("withheld", "learnt"), [([], True), (["sell"], False)])
def test_the_class_of_a_withheld_verb_is_never_learnt(withheld, learnt):
    sentence = parse_written(LINE, "give-13.1", "sell", "here")
    [example] = examples_of([sentence], {}, Inventory(Lexicon.default(), withheld))
    [verb] = example.verbs
    assert (any(verb.right), bool(verb.roles)) == (learnt, learnt)


def test_a_use_with_no_class_teaches_no_class():
    inventory = Inventory(Lexicon.default())
    sentence = parse_written("That *calls* for a drink.", "none", "call", "here")
    [verb] = examples_of([sentence], {}, inventory)[0].verbs
    senses = zip(inventory.senses.of(verb.readings), verb.right, strict=True)
    assert {class_id for ((_, class_id), _), right in senses if right} == {None}


def test_the_one_who_knows_is_learnt_as_the_experiencer():
    sentence = parse_written("[Stimulus I] *know* [Experiencer it].", "comprehend-87.2", "know", "")
    [verb] = sentence.verbs
    arguments = [replace(one, label=f"ARG{n}") for n, one in enumerate(verb.arguments)]
    sentence = replace(sentence, verbs=[replace(verb, arguments=arguments)])
    [example] = examples_of([sentence], {}, Inventory(Lexicon.default()))
    assert [role for role, _, _ in example.verbs[0].roles] == ["Experiencer", "Stimulus"]
