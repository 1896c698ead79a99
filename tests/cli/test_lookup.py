import json

import pytest


@pytest.fixture
def lookup(command):
    """What the command prints, or its error."""

    def run(*arguments):
        status, out, err = command("lookup", *arguments)
        return err if status else out

    return run


def test_a_verb_in_any_form(lookup):
    assert "leave in future_having-13.3-1" in lookup("left")
    assert "give up in resign-10.11-2" in lookup("gave", "up")
    assert lookup("gave", "up") == lookup("give_up")


def test_a_class_by_id_name_or_number(lookup):
    printed = lookup("future_having-13.3")
    assert printed == lookup("13.3") == lookup("future having")
    assert "has_possession(end(E), Goal, Theme) [not yet real]" in printed
    assert "future_having-13.3-1 adds to future_having-13.3" in printed


def test_a_subclass_shows_what_it_inherits(lookup):
    printed = lookup("give-13.1-1")
    assert "Agent [+animate | +organization], Theme, Recipient" in printed
    assert "Agent V Recipient Theme\n" in printed


def test_a_search_lists_classes_with_the_frames_that_fit(lookup):
    printed = lookup("--role", "asset", "--predicate", "has_possession", "--frame", "NP V NP PP")
    assert "give-13.1-1\n" in printed
    assert "Agent V Theme {for|at} Asset" in printed
    assert "Agent V Recipient Theme" not in printed


def test_json_says_where_each_frame_is_from(lookup):
    record = json.loads(lookup("give-13.1-1", "--json"))
    [found] = record["classes"]
    assert (record["version"], found["class_id"]) == (1, "give-13.1")
    assert {frame["defined_in"] for frame in found["frames"]} == {"give-13.1", "give-13.1-1"}


@pytest.mark.parametrize("terminal", ["0", "1"])
def test_a_users_verb_stays_text(lookup, tmp_path, monkeypatch, terminal):
    monkeypatch.setenv("TTY_COMPATIBLE", terminal)
    monkeypatch.setenv("COLUMNS", "200")
    path = tmp_path / "mine.xml"
    path.write_text('<VNCLASS ID="give-13.1"><MEMBER name="[red]zib"/></VNCLASS>')
    assert "[red]zib" in lookup("13.1", "--lexicon", path)


def test_another_version_has_its_examples_and_subevents(lookup, shared):
    printed = lookup("13.1", "--lexicon", shared / "verbnet" / "verbnet-3.4.tar.xz")
    assert "has_possession(e1, Agent, Theme)" in printed
    assert 'Agent V Theme {to} Recipient\n          "' in printed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "give a verb or a class"),
        (["recieve"], "or receive"),
        (["sleep", "--role", "Recipient"], 'no class of "sleep" has'),
        (["give", "--lexicon", "nowhere.xml"], "nowhere.xml: No such file"),
    ],
)
def test_a_mistake_gets_one_line(lookup, arguments, message):
    [line] = lookup(*arguments).splitlines()
    assert line.startswith("verbwise: ")
    assert message in line
