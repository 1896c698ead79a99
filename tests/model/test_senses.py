import pytest

from verbwise.model.senses import Senses

SENSES = Senses(
    {
        "give": ["give-13.1"],
        "give_up": ["stop-55.4"],
        "stir_fry": ["cooking-45.3"],
        "fry": ["cooking-45.3"],
        "find": ["get-13.5.1"],
        "found": ["establish-55.5"],
    }
)


def lemmas(sentence, index, particles=()):
    return [lemma for lemma, _ in SENSES.readings(sentence.split(), index, particles)]


def test_a_distant_particle_makes_a_phrasal_verb():
    assert lemmas("she gave chess up", 1, ["up"]) == ["give", "give_up"]
    assert lemmas("she gave chess up", 1) == ["give"]


def test_a_form_of_two_verbs_is_read_as_both():
    assert sorted(lemmas("they found it", 1)) == ["find", "found"]


def test_a_hyphenated_verb_is_one_lemma():
    assert lemmas("we stir - fried it", 3) == ["stir_fry"]


def test_no_class_is_always_a_sense():
    senses = [sense for sense, _ in SENSES.of((("give", 0.0), ("blorp", 0.0)))]
    assert senses == [("give", "give-13.1"), ("give", None), ("blorp", None)]


@pytest.mark.parametrize(
    ("form", "listed"),
    [
        ("realised", "realize"),
        ("paralysing", "paralyze"),
        ("favours", "favor"),
        ("centred", "center"),
        ("enrol", "enroll"),
        ("recomended", "recommend"),
    ],
)
def test_another_spelling_is_read_as_the_listed_verb(form, listed):
    assert Senses({listed: ["some-1"]}).readings([form], 0, ()) == ((listed, 0.0),)


@pytest.mark.parametrize(("verb", "other"), [("prise", "prize"), ("putt", "put"), ("tour", "tor")])
def test_short_verbs_that_differ_by_a_letter_stay_apart(verb, other):
    assert Senses({other: ["some-1"]}).readings([verb], 0, ()) == ((verb, 0.0),)


def test_a_spelling_that_is_itself_listed_is_kept():
    senses = Senses({"realise": ["some-1"], "realize": ["some-2"]})
    assert senses.readings(["realised"], 0, ()) == (("realise", 0.0),)
