"""What an event changes: its frame's outcomes, with the sentence's own words put in."""

import re
from collections.abc import Sequence
from functools import lru_cache

from verbwise.analysis.outcomes import DESTROYED, MADE, Outcome, outcomes
from verbwise.analysis.values import Argument, Change, Event, Span
from verbwise.lexicon.values import Frame, split_id
from verbwise.text.participles import participle
from verbwise.text.prepositions import KINDS

# Results that the predicates of one version or more leave out, by the name of the class.
_EATEN = Outcome("existence", "Patient", words=DESTROYED)
_THEME_MADE = Outcome("existence", "Theme", words=MADE)
_UNSTATED = {
    **dict.fromkeys(("eat", "devour", "gobble"), _EATEN),
    "establish": _THEME_MADE,
    "amuse": Outcome("state", "Experiencer"),
    "substance_emission": Outcome("location", "Theme", before=("Source",)),
}
# Members that do more than their class, and members that do less.
_MAKING = {
    "performance": frozenset({"write", "compose", "draw", "paint", "produce", "choreograph"}),
    "appear": frozenset({"form", "arise", "develop", "evolve", "materialize"}),
}
_ONLY_AIMING = frozenset({"approach", "head", "near", "order", "book", "reserve", "choose"})

_TOWARDS = frozenset({"toward", "towards", "for"})
_FROM = KINDS["src"]
_TO = KINDS["dest"] - _TOWARDS - {"at"}
_ORIGINS = ("Initial_Location", "Source")
_ENDS = ("Destination", "Goal")
# "Went away" and "came back" name no place.
_DIRECTIONS = frozenset(
    {"about", "ahead", "along", "apart", "around", "aside", "away", "back", "by", "down", "forth"}
    | {"forward", "in", "off", "on", "out", "over", "round", "through", "together", "up"}
)
_UNDER_WAY = re.compile(
    r"""(?: (?:\b(?:am|is|are|was|were|been|be)|['’](?:m|re|s))
            (?:\s+(?:\w+ly|still|now|just|also|already|all))? (?:\s+being\s+\w+|\s+\w+ing)
          | \b(?:beg[aiu]n|start)\w*\s+(?:to\s+\w+|\w+ing)
        )$""",
    re.VERBOSE | re.IGNORECASE,
)


def changes_of(event: Event) -> tuple[Change, ...]:
    if not (event.asserted and event.frame and event.class_id):
        return ()
    plan = _plan(event.frame, event.class_id, event.lemma)
    if not plan or _is_under_way(event):
        return ()
    found = [change for outcome in plan if (change := _change(outcome, event))]
    return tuple(_without_repeats(found, event) if len(found) > 1 else found)


@lru_cache(20_000)
def _plan(frame: Frame, class_id: str, lemma: str) -> tuple[Outcome, ...]:
    name = split_id(class_id)[0]
    if lemma in _ONLY_AIMING:
        return ()
    stated = [] if name == "performance" else outcomes(frame)  # one that 3.3 has songs "exist"
    added = _THEME_MADE if lemma in _MAKING.get(name, ()) else _UNSTATED.get(name)
    if added is None:
        return tuple(stated)
    return (added, *(one for one in stated if one.role != added.role))


def _is_under_way(event: Event) -> bool:
    """Who "was building a house", or "began to build" one, may never have finished it."""
    end = event.verb.end - event.sentence.start
    start = max(end - len(event.verb.text) - 24, 0)
    return _UNDER_WAY.search(event.sentence.text, start, end) is not None


def _change(outcome: Outcome, event: Event) -> Change | None:
    participant = event.roles.get(outcome.role)
    # "Cut at the rope" is only a try, and "gave a shrug" gives nothing.
    if not participant or participant.preposition == "at" or participant.label == "ARGM-PRR":
        return None
    before: Span | str | None
    after: Span | str | None
    if outcome.words:
        before, after = outcome.words
    elif outcome.kind == "possession":
        before, after = (_filler(event, side) for side in (outcome.before, outcome.after))
    elif outcome.kind == "location":
        before, after = _places(outcome, event, participant)
    else:
        before, after = _states(outcome, event)
    return Change(outcome.kind, participant.filler, before, after) if before or after else None


def _filler(event: Event, roles: Sequence[str]) -> Span | None:
    return next((event.roles[role].filler for role in roles if role in event.roles), None)


def _places(outcome: Outcome, event: Event, moved: Argument) -> tuple[Span | None, Span | None]:
    """Frames lump "from", "into" and "along" together as a path, so the preposition decides."""
    before = after = None
    for one in event.arguments:
        if one is moved or not _may_be_a_side(one) or one.filler.text.lower() in _DIRECTIONS:
            continue
        if one.preposition in _FROM:
            before = before or one.filler
        elif one.preposition in _TO:
            after = after or one.filler
        elif one.role in _ORIGINS or (one.role in outcome.before and one.role not in _ENDS):
            before = before or (None if one.role == "Trajectory" else one.filler)
        elif (one.role in _ENDS or one.role in outcome.after) and one.preposition not in _TOWARDS:
            after = after or one.filler
    return before, after


def _may_be_a_side(argument: Argument) -> bool:
    return (
        argument.label[3] != "M"
        or argument.label in ("ARGM-DIR", "ARGM-GOL")
        or bool(argument.role)
    )


def _states(outcome: Outcome, event: Event) -> tuple[Span | None, Span | str | None]:
    before, after = _filler(event, outcome.before), _filler(event, (*outcome.after, "Result"))
    if after or (event.frame and any(role in event.frame.roles for role in outcome.after)):
        return before, after  # "made" and "became" say nothing without their result
    form = event.verb.text.lower()
    lemma = event.lemma.replace("_", "-") if "-" in form else event.lemma.partition("_")[0]
    state = participle(lemma, form)
    return before, f"{state} {event.particle.text.lower()}" if event.particle else state


def _without_repeats(changes: Sequence[Change], event: Event) -> list[Change]:
    """One change of each fact: a thing is made, or its material turns "into" it, not both."""
    turned = {one.filler for one in event.arguments if one.preposition == "into"}
    made = {one.participant for one in changes if one.kind == "existence"}
    becomes = {one.after for one in changes if one.kind == "state"} & turned
    moved = {one.participant for one in changes if one.kind == "location"}
    return [
        one
        for one in changes
        if not (one.kind == "existence" and one.participant in becomes)
        and not (one.kind == "state" and made and one.after not in becomes)
        and not (one.kind == "state" and one.participant in moved)
    ]
