import pytest

from verbwise import Lexicon, VerbwiseError

BUILT_IN = Lexicon.default()


def ids(classes):
    return [one.id for one in classes]


def test_a_verb_has_top_level_classes_and_a_subclass_in_each():
    assert "give-13.1" in ids(BUILT_IN.classes("Sell"))
    assert BUILT_IN.subclass("sell", "give-13.1").id == "give-13.1-1"
    assert BUILT_IN.subclass("lend", "give-13.1").id == "give-13.1"


def test_asking_for_an_unknown_verb_adds_nothing():
    assert BUILT_IN.classes("zib") == ()
    assert BUILT_IN.member("zib", "give-13.1") is None
    assert "zib" not in BUILT_IN.lemmas


def test_be_is_a_copula_and_says_that_something_exists():
    assert {"seem-109", "exist-47.1"} <= set(ids(BUILT_IN.classes("be")))


@pytest.mark.parametrize("asked", ["future_having-13.3", "13.3", " Future Having "])
def test_a_class_by_id_number_or_name(asked):
    assert BUILT_IN.verb_class(asked).id == "future_having-13.3"


def test_a_wrong_id_gets_the_nearest():
    with pytest.raises(VerbwiseError, match=r"Did you mean give-13\.1"):
        BUILT_IN.verb_class("give-13.9")


def test_a_name_of_two_classes_gets_both(xml):
    with pytest.raises(VerbwiseError, match="may be zib-1 or zib-2"):
        xml.load(xml.verb_class("zib-1"), xml.verb_class("zib-2")).verb_class("zib")


def test_an_extension_adds_members_and_leaves_the_original_alone(xml):
    extended = BUILT_IN.extend(xml.file(xml.verb_class("give-13.1-1", "zib,sell")))
    assert ids(extended.classes("zib")) == ["give-13.1"]
    before, after = (one.verb_class("give-13.1-1") for one in (BUILT_IN, extended))
    assert after.frames == before.frames
    assert len(after.members) == len(before.members) + 1
    assert BUILT_IN.classes("zib") == ()


def test_an_extension_adds_subclasses_that_inherit(xml):
    below = xml.subclass("give-13.1-9", "zib", "Manner", xml.frame("Agent V with Manner"))
    extended = BUILT_IN.extend(xml.file(xml.verb_class("give-13.1", inside=below)))
    found = extended.subclass("zib", "give-13.1")
    assert [role.name for role in found.roles] == ["Agent", "Theme", "Recipient", "Manner"]
    assert found.frames[:-1] == BUILT_IN.verb_class("give-13.1").frames


def test_an_extension_adds_classes(xml):
    frame = xml.frame("Agent V", xml.predicate("zib", "E", "Agent"))
    [found] = BUILT_IN.extend(xml.file(xml.verb_class("zib-1", "zib", "", frame))).classes("zib")
    assert str(found.frames[0].predicates[0]) == "zib(E, Agent)"


def test_a_misspelt_id_makes_no_new_class(xml):
    with pytest.raises(VerbwiseError, match=r"mine\.xml: .*Did you mean give-13\.1"):
        BUILT_IN.extend(xml.file(xml.verb_class("giv-13.1", "zib"), "mine.xml"))


def test_a_folder_replaces_the_lexicon_before_files_extend_it(xml):
    folder = xml.file(xml.verb_class("zib-1", "zib"), "whole/zib.xml").parent
    lexicon = Lexicon.of([xml.file(xml.verb_class("zib-1", "zab")), folder])
    assert set(lexicon.lemmas) == {"zib", "zab"}
