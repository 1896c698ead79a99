from verbwise.lexicon import Lexicon


def test_a_reused_number_does_not_mislead(xml):
    old = xml.load(xml.verb_class("defend-85", "defend,guard"))
    new = xml.load(xml.verb_class("cognize-85", "know"), xml.verb_class("defend-72.3", "guard"))
    assert old.translate("defend-85", to=new) == "defend-72.3"
    assert new.translate("cognize-85", to=old) is None


def test_a_renamed_class_is_known_by_its_members(xml):
    old = xml.load(xml.verb_class("zib-1", "zib,zab,zob"))
    new = xml.load(xml.verb_class("zab-2", "zab,zob"), xml.verb_class("zub-3", "zib,zub"))
    assert old.translate("zib-1", to=new) == "zab-2"


def test_a_subclass_that_is_gone_becomes_its_class(xml):
    old = xml.load(xml.verb_class("zib-1", "zib", inside=xml.subclass("zib-1-1", "zab")))
    assert old.translate("zib-1-1", to=xml.load(xml.verb_class("zib-1", "zib"))) == "zib-1"


def test_roles_are_aligned_by_their_places_in_shared_frames(xml):
    def version(subject, wanted):
        frames = xml.frame(f"{subject} V {wanted}") + xml.frame(f"{subject} V for {wanted}")
        return xml.load(xml.verb_class("zib-1", "zib", f"{wanted} {subject} Time", frames))

    old, new = version("Experiencer", "Stimulus"), version("Pivot", "Theme")
    renamed = {"Experiencer": "Pivot", "Stimulus": "Theme", "Time": "Time"}
    assert old.translate_roles("zib-1", to=new) == renamed
    assert new.translate_roles("zib-1", to=old) == {b: a for a, b in renamed.items()}


def test_an_alternation_is_no_renaming(xml):
    roles, shared = "Agent Instrument Patient", xml.frame("Patient V")
    old = xml.load(xml.verb_class("zib-1", "zib", roles, shared + xml.frame("Agent V Patient")))
    new = xml.load(xml.verb_class("zib-1", "zib", roles, xml.frame("Instrument V Patient")))
    assert old.translate_roles("zib-1", to=new) == {name: name for name in roles.split()}


def test_real_versions(verbnet):
    built_in, latest = Lexicon.default(), verbnet("3.4")
    assert built_in.translate("adopt-93", to=latest) == "adopt-93.1"
    assert latest.translate("adopt-93.1", to=built_in) == "adopt-93"
    assert verbnet("3.2").translate("defend-85", to=latest) == "defend-72.3"
    assert built_in.translate_roles("wish-62", to=latest) == {
        "Experiencer": "Pivot",
        "Stimulus": "Theme",
    }
    assert sum(latest.translate(one.id, to=built_in) is not None for one in latest) == 326


def test_a_lexicon_translates_to_itself():
    lexicon = Lexicon.default()
    for top in lexicon:
        renamed = lexicon.translate_roles(top.id, to=lexicon)
        assert list(renamed) == list(renamed.values())
