import pytest

from verbwise import Analyzer, Lexicon, VerbwiseError
from verbwise.evaluation.comparison import argument_f1, compare, role_f1
from verbwise.evaluation.labelled import (
    LabelledArgument,
    LabelledSentence,
    LabelledVerb,
    read_labelled,
    write_labelled,
)

TOKENS = ("The", "farmer", "sold", "the", "horse", ".")
AGENT = LabelledArgument("ARG0", 0, 2, "Agent")


def sentence(*arguments, index=2, classes=("give-13.1",)):
    verb = LabelledVerb(index, "sell", classes, "human", "sell.01", arguments, "VERB")
    return LabelledSentence("s", "d", "The farmer sold the horse.", TOKENS, (verb,))


@pytest.fixture(scope="module")
def outcomes():
    analyzer = Analyzer()
    return lambda one: compare(analyzer, [one], Lexicon.default()).outcomes


def test_no_class_is_a_label(outcomes):
    assert outcomes(sentence())[0].class_is_right
    assert not outcomes(sentence(classes=()))[0].class_is_right


def test_a_verb_that_is_not_found_is_wrong_and_its_arguments_missed(outcomes):
    found = outcomes(sentence(AGENT, index=4, classes=()))
    assert not found[0].class_is_right
    assert argument_f1(found).score == 0


def test_a_span_must_be_exact(outcomes):
    assert argument_f1(outcomes(sentence(AGENT, LabelledArgument("ARG1", 4, 5)))).score == 50


def test_a_role_on_an_argument_of_unknown_role_is_not_scored(outcomes):
    assert role_f1(outcomes(sentence(AGENT, LabelledArgument("ARG1", 3, 5)))).score == 100
    assert role_f1(outcomes(sentence(AGENT))).score == pytest.approx(200 / 3)


def test_labelled_sentences_read_back(tmp_path):
    write_labelled(tmp_path / "labels.jsonl", [sentence(AGENT)])
    assert read_labelled(tmp_path / "labels.jsonl") == [sentence(AGENT)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not JSON"),
        ('{"text": "a", "tokens": ["a"]}', "'verbs' is missing"),
        ('{"text": "a", "tokens": ["b"], "verbs": []}', '"b" is not in the text'),
        ('{"text": "a", "tokens": ["a"], "verbs": [{"index": 1, "lemma": "a"}]}', "outside"),
        ('{"text": "a", "tokens": ["a"], "verbs": [{"index": 0.0, "lemma": "a"}]}', "whole"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, cause):
    (tmp_path / "labels.jsonl").write_text(f"\n{line}\n")
    with pytest.raises(VerbwiseError, match=f"line 2: .*{cause}"):
        read_labelled(tmp_path / "labels.jsonl")
