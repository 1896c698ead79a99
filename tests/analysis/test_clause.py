import re

import pytest

from verbwise import Lexicon
from verbwise.analysis.clause import INVERSION, read_clause
from verbwise.analysis.frames import best_frame, has_two_objects, takes_two_objects


def clause_of(marked, passive=False):
    """The clause of a sentence typed as "[ARG0 she] *ran [ARG2 to town]"."""
    words, spans = [], []
    for label, phrase, word in re.findall(r"\[(\S+) (.+?)\]|(\S+)", marked):
        if label:
            spans.append((label, len(words), len(words) + len(phrase.split())))
        words += (phrase or word).split()
    verbs = [number for number, word in enumerate(words) if word[0] in "*^"]
    [verb] = [number for number in verbs if words[number][0] == "*"]
    return read_clause([word.lstrip("*^") for word in words], verb, passive, spans, verbs)[0]


def places(marked, passive=False):
    slots = clause_of(marked, passive).slots
    return [(slot.label, slot.preposition or slot.place) for slot in slots]


def test_a_passive_is_read_as_its_active_twin():
    found = places("[ARG1 the bill] was *sent [ARG2 to us] [ARG0 by the bank]", passive=True)
    assert found == [("ARG0", "subject"), ("ARG1", "object"), ("ARG2", "to")]


def test_a_relative_pronoun_fills_no_slot():
    found = places("[ARG1 the boat] [R-ARG1 that] [ARG0 we] *built")
    assert found == [("ARG0", "subject"), ("ARG1", "object")]


def test_a_person_behind_the_verb_is_the_first_object():
    found = places("[ARG1 the key] [ARG0 she] *lent [ARG2 him]")
    assert found == [("ARG0", "subject"), ("ARG2", "object"), ("ARG1", "second")]


@pytest.mark.parametrize(
    "marked",
    [
        "[ARG2 the man] [ARG0 i] *sold [ARG1 it] [C-ARG2 to]",
        "[ARG2 the man] [R-ARG2 to whom] [ARG0 i] *sold [ARG1 it]",
    ],
)
def test_a_preposition_finds_its_noun(marked):
    assert places(marked)[-1] == ("ARG2", "to")


def test_the_to_of_an_infinitive_is_no_preposition():
    _, wish = clause_of("[ARG0 we] *want [ARG1 to ^sail]").slots
    assert (wish.preposition, wish.form) == (None, "infinitive")


def test_time_and_negation_are_no_participants():
    assert places("[ARG0 we] did [ARGM-NEG not] *sail [ARGM-TMP on monday]") == [
        ("ARG0", "subject")
    ]


@pytest.mark.parametrize(
    ("marked", "opening"),
    [
        ("there *stood [ARG1 a mill] [ARG2 by the river]", "there"),
        ("[ARG2 by the river] *stood [ARG1 a mill]", INVERSION),
    ],
)
def test_the_subject_may_follow_its_verb(marked, opening):
    assert clause_of(marked).opening == opening
    assert ("ARG1", "subject") in places(marked)


@pytest.mark.parametrize(
    ("marked", "roles"),
    [
        ("[ARG0 she] *lent [ARG2 him] [ARG1 a pen]", ("Agent", "Recipient", "Theme")),
        ("[ARG0 she] *lent [ARG1 a pen] [ARG2 to him]", ("Agent", "Theme", "Recipient")),
    ],
)
def test_the_frame_follows_the_order_of_the_roles(marked, roles):
    lend = Lexicon.default().subclass("lend", "give-13.1")
    assert best_frame(lend, clause_of(marked), roles).roles == roles


def test_an_agentless_passive_keeps_the_transitive_frame():
    smash = Lexicon.default().subclass("smash", "break-45.1")
    passive = best_frame(smash, clause_of("[ARG1 it] was *smashed", passive=True), ["Patient"])
    active = best_frame(smash, clause_of("[ARG1 it] *smashed"), ["Patient"])
    assert (passive.roles, active.roles) == (("Agent", "Patient"), ("Patient",))


def test_two_objects_need_a_class_that_takes_them():
    assert has_two_objects(clause_of("[ARG0 she] *lent [ARG2 him] [ARG1 a pen]"))
    assert not has_two_objects(clause_of("[ARG0 she] *told [ARG2 him] [ARG1 to ^go]"))
    lexicon = Lexicon.default()
    assert takes_two_objects(lexicon.subclass("lend", "give-13.1"))
    assert not takes_two_objects(lexicon.subclass("donate", "contribute-13.2"))
