"""The traps of VerbNet's XML."""

import pytest

from verbwise.lexicon import Lexicon

ANIMATE = '<SELRESTR Value="+" type="animate"/>'


def names(roles):
    return [role.name for role in roles]


def shown(predicates):
    return list(map(str, predicates))


def test_a_subclass_inherits_adds_and_overrides(xml):
    narrower = f'<THEMROLE type="Agent"><SELRESTRS>{ANIMATE}</SELRESTRS></THEMROLE>'
    below = xml.subclass("zib-1-1", "zab", "Asset", narrower + xml.frame("Agent V for Asset"))
    lexicon = xml.load(xml.verb_class("zib-1", "zib", "Agent Theme", xml.frame("Agent V") + below))
    top, sub = lexicon.verb_class("zib-1"), lexicon.verb_class("zib-1-1")
    assert shown(sub.roles) == ["Agent [+animate]", "Theme", "Asset"]
    assert shown(sub.frames) == ["Agent V", "Agent V {for} Asset"]
    assert (shown(top.roles), shown(top.frames)) == (["Agent", "Theme"], ["Agent V"])
    assert (top.lemmas, sub.lemmas) == ({"zib", "zab"}, {"zab"})


def test_members_are_found_with_the_attributes_of_3_4(xml):
    member = (
        '<MEMBER fn_mapping="None" name="zib" verbnet_key="zib#1" wn="z%2 z%3" features="+up"/>'
    )
    found = xml.load(xml.verb_class("zib-1", inside=member)).member("zib", "zib-1")
    assert (found.wordnet, found.features) == (("z%2", "z%3"), ("+up",))


def test_the_syntax_says_which_roles_are_unexpressed(xml):
    frame = xml.one_frame("Agent Theme", "Agent V", xml.predicate("use", "e1", "?Agent", "Theme"))
    assert shown(frame.predicates) == ["use(e1, Agent, ?Theme)"]


def test_a_role_that_is_used_but_not_declared_is_a_role(xml):
    lexicon = xml.load(xml.verb_class("zib-1", "zib", "Agent", xml.frame("Agent V to Goal")))
    assert names(lexicon.verb_class("zib-1").roles) == ["Agent", "Goal"]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Theme ", "Theme"),
        ("Initial_location", "Initial_Location"),
        ("Intial_State", "Initial_State"),
        ("Co-theme", "Co-Theme"),
    ],
)
def test_a_misspelt_role_is_mended(xml, written, meant):
    roles = "Theme Co-Theme Initial_Location Initial_State"
    frame = xml.one_frame(roles, f'<NP value="{written}"/><VERB/>', xml.predicate("p", "", written))
    assert frame.roles == (meant,)
    assert shown(frame.predicates) == [f"p({meant})"]


def test_a_role_outside_its_group_counts(xml):
    [found] = xml.load(xml.verb_class("zib-1", "zib", "Agent", '<THEMROLE type="Topic"/>'))
    assert names(found.roles) == ["Agent", "Topic"]


def test_a_predicate_inside_another_is_its_own(xml):
    inner = xml.predicate("inner", "e2", "Theme")
    outer = xml.predicate("outer", "e1", "Agent").replace("</PRED>", inner + "</PRED>")
    frame = xml.one_frame("Agent Theme", "Agent V Theme", outer)
    assert shown(frame.predicates) == ["outer(e1, Agent)", "inner(e2, Theme)"]


def test_a_subclass_takes_the_name_of_its_class(xml):
    [found] = xml.load(xml.verb_class("lodge-46", inside=xml.subclass("odge-46-1")))
    assert found.subclasses[0].id == "lodge-46-1"


def test_the_id_counts_and_not_the_file_name(xml):
    [found] = Lexicon.load(xml.file(xml.verb_class("zib-1.2"), "zib-1.xml").parent)
    assert found.id == "zib-1.2"


def test_frames_with_one_syntax_and_other_roles_are_both_kept(xml):
    frames = xml.frame("Agent V Patient") + xml.frame("Instrument V Patient")
    [found] = xml.load(xml.verb_class("zib-1", "zib", "Agent Patient Instrument", frames))
    assert [one.roles for one in found.frames] == [("Agent", "Patient"), ("Instrument", "Patient")]


def test_the_syntax_counts_and_not_the_description(xml):
    frame = xml.one_frame("Agent Goal", "Agent V to Goal", primary="NP V NP")
    assert (frame.pattern, frame.description) == ("Agent V {to} Goal", "NP V NP")


def test_the_subject_of_a_passive_frame_is_an_object(xml):
    frame = xml.one_frame("Pivot Theme", "Pivot V in Theme", primary="Passive")
    assert frame.pattern == "V Pivot {in} Theme"


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("to into", ("to", "into")),
        ("to | out of", ("to", "out of")),
        ("out_of ?from", ("out of", "from")),
        ("off off of", ("off", "off of")),
        ("like as if as though", ("like", "as if", "as though")),
        ("as toward", ("as", "toward")),
    ],
)
def test_prepositions(xml, value, words):
    frame = xml.one_frame("Goal", f'<VERB/><PREP value="{value}"/><NP value="Goal"/>')
    assert frame.syntax[1].words == words


def test_a_preposition_can_be_a_restriction_or_nothing(xml):
    kind = '<PREP><SELRESTRS><SELRESTR Value="+" type="src"/></SELRESTRS></PREP>'
    frame = xml.one_frame(
        "", f'<VERB/>{kind}<NP value="Source"/><PREP value=""/><NP value="Goal"/>'
    )
    assert frame.pattern == "V {+src} Source {any} Goal"


def test_a_predicate_can_be_negated_or_only_possible(xml):
    said = xml.predicate("alive", "e1", "Theme", mood="!"), xml.predicate("hurt", "e2", mood="?")
    frame = xml.one_frame("Theme", "Theme V", *said)
    assert shown(frame.predicates) == ["not alive(e1, Theme)", "hurt(e2) [not yet real]"]


def test_paired_roles_are_halves_of_one_role(xml):
    frame = xml.one_frame("Agent", "Agent V", xml.predicate("meet", "", "Agent_i", "Agent_J"))
    assert shown(frame.predicates) == ["meet(Agent_I, Agent_J)"]
    assert [term.role for term in frame.predicates[0].arguments] == ["Agent", "Agent"]


def test_a_process_is_an_event_whatever_its_type(xml):
    frame = xml.one_frame("", "V", xml.predicate("cause", "ë1", "ThemRole:ë2"))
    assert [(one.kind, one.value) for one in frame.predicates[0].arguments] == [
        ("event", "ë1"),
        ("event", "ë2"),
    ]


def test_what_only_a_predicate_needs_is_an_unfilled_role(xml):
    motion = xml.predicate(
        "motion", "e1", "Theme", "PredSpecific:Trajectory", "PredSpecific:V_Form"
    )
    [found] = xml.load(xml.verb_class("zib-1", "zib", "Theme", xml.frame("Theme V", motion)))
    assert shown(found.frames[0].predicates) == ["motion(e1, Theme, ?Trajectory, V_Form)"]
    assert names(found.roles) == ["Theme"]


@pytest.mark.parametrize("asked", ["zib up", "zib_up", "Zib-Up"])
def test_a_member_of_several_words_has_the_classes_of_all_its_spellings(xml, asked):
    spellings = {"a-1": "zib_up", "b-2": "zib-up", "c-3": "zib up", "d-4": "zib"}
    lexicon = xml.load(*(xml.verb_class(*one) for one in spellings.items()))
    assert [one.id for one in lexicon.classes(asked)] == ["a-1", "b-2", "c-3"]


def test_nested_restrictions(xml):
    either = f'<SELRESTRS logic="or">{ANIMATE}<SELRESTR Value="+" type="machine"/></SELRESTRS>'
    both = f'<SELRESTRS>{either}<SELRESTR Value="-" type="region"/></SELRESTRS>'
    [found] = xml.load(xml.verb_class("zib-1", inside=f'<THEMROLE type="Agent">{both}</THEMROLE>'))
    restrictions = found.roles[0].restrictions
    assert str(restrictions) == "+animate & -region | +machine & -region"
    assert restrictions.allow({"machine"})
    assert not restrictions.allow({"machine", "region"})
    assert not restrictions.allow(set())


def counts(lexicon):
    parts = [part for top in lexicon for part in top.walk()]
    members, frames = sum(len(p.own_members) for p in parts), sum(len(p.own_frames) for p in parts)
    return len(lexicon), len(parts) - len(lexicon), members, frames


@pytest.mark.parametrize(
    ("version", "expected"),
    [
        ("3.2", (272, 212, 6338, 1387)),
        ("3.3", (329, 272, 6791, 1567)),
        ("3.4", (329, 280, 6740, 1602)),
    ],
)
def test_all_of_a_real_version_is_read(verbnet, version, expected):
    assert counts(verbnet(version)) == expected


def test_all_of_the_built_in_table_is_read():
    assert counts(Lexicon.default()) == (325, 269, 6759, 1555)
