import re
from dataclasses import replace

import pytest

from verbwise import Analyzer, Argument, Event, Lexicon, Span, analyze
from verbwise.text.prepositions import leading_preposition

PART = re.compile(r"\[(\S+) (.+?)\]|\*(\w+)\*")


def event(marked, lemma, class_id, passive=False):
    """An event from "[Agent Ann] *left*", in the frame that has most of its roles."""
    text = PART.sub(lambda part: part[2] or part[3], marked)
    arguments, at = [], 0
    for part in PART.finditer(marked):
        words = part[2] or part[3]
        start = text.index(words, at)
        at = start + len(words)
        if part[3]:
            verb = Span(words, start, at)
            continue
        split = words.split()
        preposition = " ".join(split[: leading_preposition(split, 0, len(split))])
        rest = words.removeprefix(preposition).strip()
        filler = Span(rest, at - len(rest), at)
        arguments.append(Argument(words, start, at, "ARG1", part[1], preposition or None, filler))
    roles = {one.role for one in arguments}
    subclass = Lexicon.default().subclass(lemma, class_id)
    frame = min(subclass.frames, key=lambda one: len(roles ^ set(one.roles)))
    return Event(
        *(verb, Span(text, 0, len(text)), lemma, class_id, subclass.id, 1.0, ()),
        *(tuple(arguments), None, passive, False, None, True, frame),
    )


# fmt: off
CASES = [
    ("[Agent Ann] *gave* [Recipient Bob] [Theme the key]", "give", "give-13.1",
     "possession of the key: Ann → Bob"),
    ("[Agent Ann] *sold* [Theme a hat] [Recipient to Bob] [Asset for $5]", "sell", "give-13.1",
     "possession of a hat: Ann → Bob", "possession of $5: Bob → Ann"),
    ("[Agent Ann] *swapped* [Theme a hat] [Co-Theme for a cap]", "swap", "exchange-13.6.1",
     "possession of a hat: Ann → ?", "possession of a cap: ? → Ann"),
    ("[Agent Ann] *handed* [Theme it] [Destination to Bob]", "hand", "send-11.1",
     "possession of it: Ann → Bob"),
    ("[Agent Ann] *put* [Theme the key] [Destination in a box]", "put", "put-9.1",
     "location of the key: ? → a box"),
    ("[Agent Ann] *carried* [Theme it] [Destination to Rome]", "carry", "carry-11.4",
     "location of it: ? → Rome", "location of Ann: ? → Rome"),
    ("[Agent Ann] *took* [Theme it] [Initial_Location from a hook]", "take", "bring-11.3",
     "location of it: a hook → ?"),
    ("[Theme Ann] *ran* [Trajectory into the barn]", "run", "run-51.3.2",
     "location of Ann: ? → the barn"),
    ("[Theme Ann] *ran* [Trajectory from Ely to Bath]", "run", "run-51.3.2",
     "location of Ann: Ely → Bath"),
    ("[Theme Ann] *left* [Source Rome]", "leave", "leave-51.2", "location of Ann: Rome → ?"),
    ("[Theme Ann] *went* [Destination home]", "go", "escape-51.1", "location of Ann: ? → home"),
    ("[Agent Ann] *built* [Product a hut] [Material out of mud]", "build", "build-26.1",
     "existence of a hut: not existing → existing"),
    ("[Patient The stain] *vanished*", "vanish", "disappearance-48.2",
     "existence of The stain: existing → not existing"),
    ("[Patient Ann] *vanished* [Initial_Location from Rome]", "vanish", "disappearance-48.2",
     "location of Ann: Rome → ?"),
    ("[Agent Fire] *destroyed* [Patient the hut]", "destroy", "destroy-44",
     "existence of the hut: existing → not existing"),
    ("[Agent Ann] *ate* [Patient a bun]", "eat", "eat-39.1",
     "existence of a bun: existing → not existing"),
    ("[Agent Hail] *damaged* [Patient the hut]", "damage", "destroy-44",
     "state of the hut: ? → damaged"),
    ("[Patient The cup] *broke*", "break", "break-45.1", "state of The cup: ? → broken"),
    ("[Patient It] *turned* [Initial_State from red] [Result into gold]", "turn", "turn-26.6.1",
     "state of It: red → gold"),
    ("[Patient The seed] *grew* [Product into a tree]", "grow", "grow-26.2.1",
     "state of The seed: ? → a tree"),
    ("[Agent Ann] *killed* [Patient a fly]", "kill", "murder-42.1", "state of a fly: alive → dead"),
    # These change nothing.
    ("[Agent Ann] *offered* [Goal Bob] [Theme the key]", "offer", "future_having-13.3"),
    ("[Agent Ann] *ordered* [Theme a taxi]", "order", "get-13.5.1"),
    ("[Agent Ann] *gave* [Theme a sigh]", "give", "give-13.1"),
    ("[Agent Ann] *cut* [Patient at the rope]", "cut", "cut-21.1"),
    ("[Theme Ann] *ran* [Trajectory towards the barn]", "run", "run-51.3.2"),
    ("[Theme Ann] *ran* [Trajectory in the park]", "run", "run-51.3.2"),
    ("[Theme Ann] *went* [Destination away]", "go", "escape-51.1"),
    ("[Agent Ann] was *building* [Product a hut]", "build", "build-26.1"),
    ("[Agent Ann] began to *build* [Product a hut]", "build", "build-26.1"),
    ("The *melting* [Patient ice] drips", "melt", "other_cos-45.4"),
    ("[Agent Ann] *photographed* [Theme a hut]", "photograph", "transcribe-25.4"),
    ("[Experiencer Ann] *shivered*", "shiver", "body_internal_states-40.6"),
    ("[Pivot Ann] *owns* [Theme a hut]", "own", "own-100.1"),
]
# fmt: on


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_what_changes(case):
    one = event(*case[:3])
    assert [str(change) for change in one.changes] == list(case[3:])
    for change in one.changes:
        for side in (change.participant, change.before, change.after):
            if isinstance(side, Span):
                assert one.sentence.text[side.start : side.end] == side.text


def test_an_event_that_is_not_asserted_changes_nothing():
    one = event(*CASES[0][:3])
    assert one.changes
    assert replace(one, asserted=False).changes == ()


def test_an_infinitive_is_no_state():
    one = event(
        "[Stimulus Ann] *encouraged* [Experiencer Bob] [Result to go]", "encourage", "amuse-31.1"
    )
    *others, result = one.arguments
    infinitive = replace(result, preposition=None, filler=Span("to go", result.start, result.end))
    changes = replace(one, arguments=(*others, infinitive)).changes
    assert "to go" not in [str(change.after) for change in changes]


def test_a_participle_before_its_noun_only_describes():
    assert event("[Patient The cup] was *broken*", "break", "break-45.1", passive=True).changes
    assert not event("Two *broken* [Patient cups]", "break", "break-45.1", passive=True).changes


def test_giving_moves_the_key_and_offering_does_not():
    gave, offered = analyze("Ann gave Bob the key. Ann offered Bob the key.").events
    [change] = gave.changes
    assert (change.kind, change.participant.text) == ("possession", "the key")
    assert (change.before.text, change.after.text) == ("Ann", "Bob")
    assert offered.asserted
    assert offered.changes == ()


@pytest.mark.parametrize("version", ["3.2", "3.4"])
def test_other_versions_tell_the_same_changes(shared, version):
    [path] = (shared / "verbnet").glob(f"*{version}*")
    text = (
        "Ann gave Bob the key. Ann offered Bob the key. Ann put the key in the box. "
        "Ann built a house. The fire destroyed the house. Ann broke the window."
    )
    built_in, other = (
        [one.changes for one in Analyzer(lexicon=lexicon).analyze(text).events]
        for lexicon in (None, path)
    )
    assert list(map(len, other)) == [1, 0, 1, 1, 1, 1]
    assert other == built_in
