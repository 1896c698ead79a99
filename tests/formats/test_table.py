import re

from verbwise import analyze
from verbwise.formats.passage import Passage
from verbwise.formats.table import Terminal

LONG = "Ann gave Bob the rusty old key of the little green door of the garden."
COLOUR = re.compile(r"\x1b\[[\d;]+m")


def test_a_verb_stands_over_its_roles(written):
    lines = written("Ann gave Bob the key.").splitlines()
    assert lines[:2] == ["Ann gave Bob the key.", ""]
    assert re.fullmatch(r"  gave  give-13\.1 \d+%", lines[2])
    assert lines[3:6] == ["    Agent       Ann", "    Recipient   Bob", "    Theme       the key"]
    assert "    changes     possession of the key: Ann → Bob" in lines


def test_a_negated_event_is_not_shown_as_a_fact(written):
    output = written("Ann did not give Bob the key.")
    assert "· negated" in output and "would mean" in output
    assert "means" not in output and "changes" not in output


def test_a_long_filler_is_whole_as_a_role_and_cut_in_predicates(written):
    output = written(LONG)
    assert f"Theme       {LONG[13:-1]}\n" in output
    assert "Ann, the rusty old key of the…)" in output


def test_a_terminal_gets_the_same_words_in_colour_and_within_its_width(written):
    shown = written(LONG, "table", Terminal(50, colour=True), explain=True)
    assert COLOUR.search(shown)
    assert max(map(len, COLOUR.sub("", shown).splitlines())) <= 50
    assert COLOUR.sub("", shown).split() == written(LONG, explain=True).split()


def test_the_text_cannot_steer_the_terminal(written):
    passage = Passage(
        "Ann gave \x1b[2J Bob \x9b the [red]key.", "\x1b]0;x\x07", 1, None, {"a": "\b"}
    )
    output = written([passage], explain=True)
    assert output.replace("\n", "").isprintable()
    assert "[red]key" in output


def test_a_line_is_named_once(written):
    output = written([Passage("Ann left. Bob came.\nTom laughed.", "a.txt")])
    assert re.findall(r"a\.txt:\d", output) == ["a.txt:1", "a.txt:2"]


def test_an_explanation_has_every_class_that_was_weighed(written):
    [event] = analyze("Ann left the room.").events
    shown = re.findall(r"(?m)^ +([\d.]+%)  (.+)", written("Ann left the room.", explain=True))
    assert len(shown) > 3
    assert shown == [
        (f"{one.probability:.1%}", one.class_id or "no class") for one in event.alternatives
    ]


def test_the_classes_of_an_unknown_verb_are_marked_as_guesses(written):
    output = written("Ann blorfed the ball.", explain=True)
    assert "blorfed  not in the lexicon" in output
    assert output.count("(guess)") == 3
