import pytest

from verbwise.analysis.analyzer import default_analyzer
from verbwise.corpus import Setup
from verbwise.errors import VerbwiseError
from verbwise.formats.passage import Passage
from verbwise.induction.uses import Finder, Search


def uses(text, *verbs):
    return list(Finder(default_analyzer(), verbs).uses([Passage(text, "a.txt", 10)]))


def test_only_unlisted_verbs_are_found_each_with_its_line_and_neighbours():
    [use] = uses("Tom laughed.\r\nThen she\r\nyomped to the camp.")
    assert use.lemma == "yomp"
    assert use.window == ("", "", "then", "she", "yomped", "to", "the", "camp", ".")
    assert use.example == ("Then she yomped to the camp.", "a.txt", 12)


def test_a_verb_that_is_asked_for_is_found_in_every_form_but_not_as_a_noun():
    found = uses("She drank it. He is drinking tea. The drink was cold. We yomped home.", "drink")
    assert [(use.lemma, use.window[4]) for use in found] == [
        ("drink", "drank"),
        ("drink", "drinking"),
    ]


def test_a_new_verb_is_spelt_as_it_was_asked_for():
    assert [use.lemma for use in uses("He has blicked the ball.", "blicke")] == ["blicke"]


@pytest.mark.parametrize("verb", ["give up", "yomp off"])
def test_a_verb_of_two_words_needs_both(verb):
    found = uses("They gave up. They gave him money. We yomped off. We yomped home.", verb)
    assert [use.lemma for use in found] == [verb]


def test_the_example_from_an_endless_sentence_is_short():
    filler = "the cat and the dog and " * 100
    [use] = uses(f"{filler} then she yomped to the camp with {filler}", "yomp")
    assert use.example.text.startswith("… ") and use.example.text.endswith(" …")
    assert "yomped" in use.example.text and len(use.example.text) < 300


def test_a_worker_with_another_model_refuses():
    with pytest.raises(VerbwiseError, match="another model"):
        Search(Setup(), (), "another fingerprint")([])


@pytest.mark.parametrize("verb", ["organise", "organize"])
def test_a_verb_is_found_in_either_spelling(verb):
    found = uses("She organised a party. He organized a trip.", verb)
    assert [use.lemma for use in found] == [verb, verb]
