import pytest

from verbwise.lexicon import Lexicon

POSSESSION = "Constant:ch_of_poss"


def shown(frame):
    return list(map(str, frame.predicates))


@pytest.mark.parametrize("roles", [("Theme", "Goal"), ("Goal", "Theme")])
@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("ch_of_poss", "has_possession(end(E), Goal, Theme)"),
        ("tr_of_info", "has_information(end(E), Goal, Theme)"),
        ("ch_of_loc", "has_location(end(E), Theme, Goal)"),
        ("ch_of_state", "has_state(end(E), Theme, Goal)"),
    ],
)
def test_a_path_is_read_by_role_and_not_by_order(xml, roles, kind, expected):
    path = xml.predicate("path_rel", "end(E)", *roles, f"Constant:{kind}", "VerbSpecific:prep")
    frame = xml.one_frame("Theme Goal", "Theme V to Goal", path)
    assert shown(frame) == [expected]
    assert frame.semantics[0].name == "path_rel"


def test_equals_puts_the_said_role_for_the_undeclared_one(xml):
    path = xml.predicate("path_rel", "start(E)", "Theme", "Source", POSSESSION)
    tie = xml.predicate("equals", "", "Agent", "Source")
    frame = xml.one_frame("Agent Theme", "Agent V Theme", path, tie)
    assert shown(frame) == ["has_possession(start(E), Agent, Theme)"]


@pytest.mark.parametrize(
    ("class_id", "promised"), [("give-13.1", False), ("future_having-9", True)]
)
def test_a_promised_result_is_not_yet_real(xml, class_id, promised):
    before = xml.predicate("path_rel", "start(E)", "Theme", "Agent", POSSESSION)
    after = xml.predicate("path_rel", "end(E)", "Theme", "Goal", POSSESSION)
    frame = xml.one_frame("", "Agent V Goal Theme", before, after, class_id=class_id)
    assert [one.irrealis for one in frame.predicates] == [False, promised]


def test_irrealis_marks_its_subevent(xml):
    said = [xml.predicate("has", event, "Theme") for event in ("e1", "e2")]
    frame = xml.one_frame("Theme", "Theme V", *said, xml.predicate("irrealis", "e2"))
    assert shown(frame) == ["has(e1, Theme)", "has(e2, Theme) [not yet real]"]


def test_a_role_that_no_predicate_has_is_still_told(xml):
    frame = xml.one_frame("", "Agent V at Location", xml.predicate("do", "E", "Agent"))
    assert shown(frame) == ["do(E, Agent)", "as_location(E, Location)"]


def test_a_role_under_another_name_is_found(xml):
    frame = xml.one_frame("", "V to Destination", xml.predicate("reach", "E", "Goal"))
    assert shown(frame) == ["reach(E, Destination)"]


def test_a_role_written_as_a_constant_is_a_role(xml):
    frame = xml.one_frame("Agent", "Agent V", xml.predicate("do", "E", "Constant:Agent"))
    assert frame.predicates[0].arguments[1].kind == "role"


def test_nothing_holds_and_fails_at_once(xml):
    both = [xml.predicate("alive", "e1", "Theme", mood=mood) for mood in ("", "!")]
    assert shown(xml.one_frame("", "Theme V", *both)) == [
        "alive(e1, Theme)",
        "not alive(e2, Theme)",
    ]


@pytest.mark.parametrize("version", ["built-in", "3.2", "3.3", "3.4"])
def test_every_real_frame_can_be_read(request, version):
    built_in = version == "built-in"
    lexicon = Lexicon.default() if built_in else request.getfixturevalue("verbnet")(version)
    for frame in (one for top in lexicon for part in top.walk() for one in part.own_frames):
        assert "path_rel" not in [one.name for one in frame.predicates]
    for class_id, promised in (("give-13.1", False), ("future_having-13.3", True)):
        predicates = lexicon.verb_class(class_id).frames[0].predicates
        assert any(one.irrealis for one in predicates if "possession" in one.name) == promised
