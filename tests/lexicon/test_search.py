import pytest

from verbwise import Lexicon, VerbwiseError
from verbwise.lexicon.search import lemmas_of, search

LEXICON = Lexicon.default()


def ids(*query, **filters):
    return [match.verb_class.id for match in search(LEXICON, *query, **filters)]


@pytest.mark.parametrize(
    ("form", "lemmas"),
    [
        ("left", ["leave"]),
        ("Gave up", ["give_up"]),
        ("to give-up", ["give_up"]),
        ("stir-fried", ["stir_fry"]),
        ("found", ["found", "find"]),
        ("ﬁlling", ["fill"]),
        ("zibbed", []),
    ],
)
def test_any_form_of_a_verb(form, lemmas):
    assert lemmas_of(LEXICON, form) == lemmas


def test_a_verb_gives_the_subclass_that_lists_it():
    assert "give-13.1-1" in ids("sold")


def test_a_role_gives_the_highest_part_that_has_it():
    assert ids("13.1", roles=["recipient"]) == ["give-13.1"]
    assert ids("13.1", roles=["Recipient", "asset"]) == ["give-13.1-1"]


def test_a_verb_cannot_take_what_only_a_subclass_below_it_has():
    assert "give-13.1-1" not in ids("lend", roles=["Asset"])


@pytest.mark.parametrize(
    "shape", ["NP V NP PP", "agent v theme to recipient", "Agent V Theme {to} Recipient"]
)
def test_a_frame_by_categories_or_by_roles(shape):
    [match] = search(LEXICON, "13.1", frame=shape)
    assert [one.pattern for one in match.frames] == ["Agent V Theme {to} Recipient"]


@pytest.mark.parametrize("name", ["has_possession", "path_rel"])
def test_a_predicate_by_its_readable_or_its_raw_name(name):
    assert ids("13.1", predicates=[name]) == ["give-13.1"]
    assert "sleep" not in [match.verb_class.name for match in search(LEXICON, predicates=[name])]


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"query": "recieve"}, "no verb or class .* receive"),
        ({"roles": ["Recipent"]}, "no role .* Recipient"),
        ({"predicates": ["has_posession"]}, "no predicate .* has_possession"),
        ({"query": "a" * 201}, "at most 200 characters"),
    ],
)
def test_a_slip_gets_a_message(asked, message):
    with pytest.raises(VerbwiseError, match=message):
        search(LEXICON, **asked)


def test_a_british_spelling_finds_the_listed_verb():
    assert lemmas_of(Lexicon.default(), "realised") == ["realize"]
