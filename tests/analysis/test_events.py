"""Facts of English that the shipped model must get right."""

import pytest

from verbwise import analyze


def event_of(text, lemma):
    [event] = [one for one in analyze(text).events if one.lemma == lemma]
    return event


def fillers(event):
    return {role: argument.filler.text for role, argument in event.roles.items()}


@pytest.mark.parametrize(
    "text",
    [
        "The farmer sold the horse.",
        "The horse was sold by the farmer.",
        "The farmer who sold the horse is rich.",
        "The horse that the farmer sold was lame.",
        "The farmer tried to sell the horse.",
        "The farmer went to town and sold the horse.",
        "Did the farmer sell the horse?",
        "THE FARMER SOLD THE HORSE.",
    ],
)
def test_roles_do_not_depend_on_the_construction(text):
    found = fillers(event_of(text, "sell"))
    assert (found["Agent"].lower(), found["Theme"].lower()) == ("the farmer", "the horse")


@pytest.mark.parametrize(
    ("text", "lemma", "class_id"),
    [
        ("The children ran across the field.", "run", "run-51.3.2"),
        ("She drew a circle on the board.", "draw", "scribble-25.2"),
        ("The firm fired three managers.", "fire", "fire-10.10"),
        ("The soup is cold.", "be", "seem-109"),
        ("There is a fox in the garden.", "be", "exist-47.1"),
        ("They have two boats.", "have", "own-100.1"),
    ],
)
def test_the_class_follows_from_the_context(text, lemma, class_id):
    assert event_of(text, lemma).class_id == class_id


def test_auxiliaries_are_no_events():
    events = analyze("We have been waiting, and we are going to have to pay.").events
    assert [event.lemma for event in events] == ["wait", "pay"]


def test_a_distant_particle_belongs_to_its_verb():
    [event] = analyze("He took his coat off.").events
    assert (event.lemma, event.particle.text) == ("take_off", "off")


def test_an_adjunct_may_be_a_participant():
    event = event_of("He smashed the lock with a rock.", "smash")
    instrument = event.roles["Instrument"]
    assert (instrument.text, instrument.preposition) == ("with a rock", "with")


def test_a_verb_outside_the_lexicon_has_arguments_and_only_guesses():
    event = event_of("The club livestreamed the match.", "livestream")
    assert event.class_id is None
    assert [one.text for one in event.arguments] == ["The club", "the match"]
    assert event.alternatives and all(one.guess for one in event.alternatives)


def test_a_negated_or_modal_event_is_no_plain_fact():
    event = event_of("The bank won’t lend us the money.", "lend")
    assert (event.negated, event.modal, event.asserted) == (True, "will", False)
    assert all(str(one).startswith("[will not]") for one in event.predicates)


def test_a_role_with_no_span_stays_visibly_unfilled():
    event = event_of("The horse was sold.", "sell")
    assert any("?Agent" in str(one) for one in event.predicates)


def test_a_compound_verb_is_one_event():
    [event] = analyze("She stir-fried the vegetables.").events
    assert (event.verb.text, event.class_id) == ("stir-fried", "cooking-45.3")


def test_about_before_an_amount_is_no_preposition():
    [event] = analyze("About a dozen people died.").events
    assert event.arguments[0].filler.text == "About a dozen people"
