"""What an event changes: the outcomes planned for its frame, with the sentence's words put in."""

import re
from collections.abc import Sequence

from verbwise.analysis.outcomes import DESTROYED, Outcome
from verbwise.analysis.plans import plan
from verbwise.analysis.values import Argument, Change, Event, Span
from verbwise.text.participles import participle
from verbwise.text.prepositions import KINDS, PREPOSITIONS

Sides = tuple[Span | str | None, Span | str | None]

_TOWARDS = frozenset({"toward", "towards", "for"})
_FROM = KINDS["src"]
_TO = KINDS["dest"] - _TOWARDS - {"at"}
_AT = {None, *KINDS["spatial"]} - _TOWARDS
_BECOMING = frozenset({None, "to", "into", "as", "in", "up to", "down to", "back to", "back into"})
_ORIGINS = ("Initial_Location", "Source")
_ENDS = ("Destination", "Goal")
_PLACE_ADJUNCTS = ("ARGM-DIR", "ARGM-GOL")
# "Went away" and "came back" name no place.
_DIRECTION = re.compile(
    r"(?:a|an|the|ahead|apart|aside|away|back|forth|together|[a-z]+(?:wards?|ly|ing))$|to\s"
)
_UNDER_WAY = re.compile(
    r"""(?: (?:\b(?:am|is|are|was|were|been|be)|['’](?:m|re|s))
            (?:\s+(?:\w+ly|still|now|just|also|already|all)){0,2} (?:\s+being\s+\w+|\s+\w+ing)
          | \b(?:beg[aiu]n|start|continu)\w*\s+(?:to\s+\w+|\w+ing)
          | \b(?:keeps?|kept)\s+(?:on\s+)?\w+ing
        )$""",
    re.VERBOSE | re.IGNORECASE,
)
_ARTICLE = re.compile(r"\b(?:an?|the)\s$", re.IGNORECASE)
_RANGE = re.compile(r"\s+(?:in)?to\s+(?=\S)")


def changes_of(event: Event) -> tuple[Change, ...]:
    if not (event.asserted and event.frame and event.class_id):
        return ()
    outcomes = plan(event.frame, event.class_id, event.lemma)
    if not outcomes or _is_under_way(event) or _only_describes(event):
        return ()
    found = [change for outcome in outcomes if (change := _change(outcome, event))]
    return tuple(_without_repeats(found, event) if len(found) > 1 else found)


def _is_under_way(event: Event) -> bool:
    """Who "was building a house", or "began to build" one, may never have finished it."""
    end = event.verb.end - event.sentence.start
    start = max(end - len(event.verb.text) - 24, 0)
    return _UNDER_WAY.search(event.sentence.text, start, end) is not None


def _only_describes(event: Event) -> bool:
    """In "a broken vase", "the rising water" and "a hand-made boot" nothing happens."""
    start = event.verb.start - event.sentence.start
    before = event.sentence.text[max(start - 5, 0) : start]
    if event.passive and before[-1:] == "-" and before[-2:-1].isalnum():
        return True
    if len(event.arguments) != 1 or event.arguments[0].start != event.verb.end + 1:
        return False
    return event.passive or _ARTICLE.search(before) is not None


def _change(outcome: Outcome, event: Event) -> Change | None:
    participant = event.roles.get(outcome.role)
    if not participant or not _is_affected(participant, event):
        return None
    before, after = outcome.words or _SIDES[outcome.kind](outcome, event)
    if not after and (outcome.needs_after or not before):
        return None
    return Change(outcome.kind, participant.filler, before, after)


def _is_affected(participant: Argument, event: Event) -> bool:
    # "Cut at the rope" is only a try, "wrote about it" does not make it, "gave a shrug" is a shrug.
    if participant.preposition in ("at", "about") or participant.label == "ARGM-PRR":
        return False
    return not (participant.filler.text.lower() in PREPOSITIONS or _is_infinitive(participant))


def _is_infinitive(argument: Argument) -> bool:
    """A "to" that is a preposition is no part of the filler."""
    return argument.filler.text[:3].lower() == "to "


def _holders(outcome: Outcome, event: Event) -> Sides:
    before, after = _argument(event, outcome.before), _argument(event, outcome.after)
    if after and after.preposition == "from":  # "leased from" is in the class of "leased to"
        before, after = after, before
    return before and before.filler, after and after.filler


def _places(outcome: Outcome, event: Event) -> Sides:
    """Frames lump "from", "into" and "along" together as a path, so the preposition decides."""
    before = after = None
    for one in event.arguments:
        if one.role == outcome.role or not _is_a_place(one):
            continue
        if one.preposition in _FROM:
            start, end = _range(one)
            before, after = before or start, after or end
        elif one.preposition in _TO or one.role in _ENDS:
            after = after or one.filler
        elif one.role in _ORIGINS or (one.role in outcome.before and one.role != "Trajectory"):
            before = before or one.filler
        elif one.role in outcome.after:
            after = after or one.filler
    return before, after


def _is_a_place(argument: Argument) -> bool:
    label = argument.label
    if (
        label[3] == "M"
        and label not in _PLACE_ADJUNCTS
        and not (label == "ARGM-LOC" and argument.role)
    ):
        return False
    if label[0] == "R" or argument.preposition not in _AT:
        return False
    text = argument.text
    return bool(argument.preposition) or not (
        _DIRECTION.match(text) or text.lower() in PREPOSITIONS
    )


def _states(outcome: Outcome, event: Event) -> Sides:
    start, result = _argument(event, outcome.before), _argument(event, (*outcome.after, "Result"))
    before, after = _range(start) if start else (None, None)
    if result and result.preposition in _BECOMING and not _is_infinitive(result):
        after = result.filler
    if after or (event.frame and any(role in event.frame.roles for role in outcome.after)):
        return before, after  # "made" and "became" say nothing without their result
    form = event.verb.text.lower()
    lemma = event.lemma.replace("_", "-") if "-" in form else event.lemma.partition("_")[0]
    state = participle(lemma, form)
    return before, f"{state} {event.particle.text.lower()}" if event.particle else state


_SIDES = {"possession": _holders, "location": _places, "state": _states}


def _argument(event: Event, roles: Sequence[str]) -> Argument | None:
    return next((event.roles[role] for role in roles if role in event.roles), None)


def _range(argument: Argument) -> tuple[Span, Span | None]:
    """Both ends of "from Cork to Boston", which PropBank may have as one argument."""
    whole = argument.filler
    if argument.preposition != "from" or not (to := _RANGE.search(whole.text)):
        return whole, None
    return (
        Span(whole.text[: to.start()], whole.start, whole.start + to.start()),
        Span(whole.text[to.end() :], whole.start + to.end(), whole.end),
    )


def _without_repeats(changes: Sequence[Change], event: Event) -> list[Change]:
    """One change for one fact: a thing is made, or its material turns "into" it, not both."""
    turned = {one.filler for one in event.arguments if one.preposition == "into"}
    becomes = {one.after for one in changes if one.kind == "state"} & turned
    made = any(one.kind == "existence" for one in changes)
    moved = {one.participant for one in changes if one.kind == "location"}
    return [
        one
        for one in changes
        if not (one.kind == "existence" and one.participant in becomes)
        and not (one.kind == "state" and made and one.after not in becomes)
        and not (one.kind == "state" and one.participant in moved)
        # Who "vanished into the woods" is still there.
        and not ((one.before, one.after) == DESTROYED and one.participant in moved)
    ]
