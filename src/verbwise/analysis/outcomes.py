"""What a frame's predicates say will be different, in terms of its roles.

VerbNet 3.2 and 3.3 date a predicate by start(E), end(E) or result(E); 3.4 numbers subevents.
Both come down to facts that hold before or after.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from verbwise.analysis.values import ChangeKind
from verbwise.lexicon.values import Frame, Predicate

MADE, DESTROYED = ("not existing", "existing"), ("existing", "not existing")
KILLED = ("alive", "dead")

# A predicate is known by its name less "has_". "Prep" and "Pred" are 3.2's.
_LOCATIONS = frozenset({"location", "Prep"})
_MOTIONS = frozenset({"motion", "rotational_motion", "exert_force"})
_JOININGS = frozenset({"together", "attached", "mingled", "apart"})
_STATES = _JOININGS | {
    *("state", "Pred", "value", "physical_form", "degradation_material_integrity", "cooked"),
    *("material_integrity_state", "covered", "harmed", "subjugated", "suffocate", "suffocated"),
    *("designated", "designation", "organization_role", "authority_relationship", "confined"),
    *("free", "void", "voided", "adjusted", "visible", "become"),
}
# With these, the "state" is a passing one of the body, or nothing new: shiver, ache, sleep, wear.
_PASSING = frozenset({"body_reflex", "body_process", "discomfort", "flinch", "wear"})
# The earliest here is the role that a predicate is about.
_FIGURES = ("Patient", "Theme", "Material", "Experiencer", "Attribute")
_RESULTS = frozenset({"Result", "Product", "Goal", "Attribute"})
_START = 0
_TIMES = {"start": _START, "end": 99, "result": 99}
_SUBEVENT = re.compile(r"[eë](\d+)")


class Outcome(NamedTuple):
    """A change to `role`, with the roles that may tell its two sides, or else `words` for them."""

    kind: ChangeKind
    role: str
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    words: tuple[str, str] | None = None
    needs_after: bool = False


class _Fact(NamedTuple):
    """A predicate about one role. `others` are its other roles; a `time` of None is "during"."""

    time: int | None
    others: tuple[str, ...]
    negated: bool
    irrealis: bool


class _Story(NamedTuple):
    """What one predicate says of one role, before and after."""

    before: Sequence[_Fact]
    after: Sequence[_Fact]

    def roles(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        before, after = (
            tuple(role for fact in side if not fact.negated for role in fact.others)
            for side in self
        )
        return before, after


def outcomes(frame: Frame) -> list[Outcome]:
    """In the order of the predicates. What is only promised or sought is left out."""
    names = {one.name.removeprefix("has_") for one in frame.predicates}
    found: dict[tuple[ChangeKind, str], Outcome] = {}
    for (name, role), story in _stories(frame.predicates).items():
        if not any(fact.irrealis for fact in story.after):
            for outcome in _read(name, role, story, names):
                known = found.get((outcome.kind, role), outcome)
                found[outcome.kind, role] = known._replace(
                    before=tuple(dict.fromkeys(known.before + outcome.before)),
                    after=tuple(dict.fromkeys(known.after + outcome.after)),
                    words=known.words or outcome.words,
                )
    # VerbNet 3.3 sends both halves of an exchange the same way.
    first, second = found.get(("possession", "Theme")), found.get(("possession", "Co-Theme"))
    if first and second and first.before == second.before:
        found["possession", "Co-Theme"] = second._replace(before=second.after, after=second.before)
    return [
        one for one in found.values() if one.kind != "state" or ("existence", one.role) not in found
    ]


def _read(name: str, role: str, story: _Story, names: set[str]) -> Iterator[Outcome]:
    before, after = story.roles()
    if name in _MOTIONS or (name in _LOCATIONS and story.before and story.before[0].time == _START):
        yield Outcome("location", role)
    elif name == "disappear" or (name == "change_value" and "value" not in names):
        yield Outcome("state", role)
    if not story.after:
        return
    holds = not story.after[-1].negated
    if name == "possession" and set(before) != set(after):
        yield Outcome("possession", role, before, after)
    elif name in _LOCATIONS:
        # 3.3 has a thrown thing start at the thrower, who is no place.
        yield Outcome("location", role, tuple(one for one in before if one != "Agent"), after)
    elif name in ("exist", "be") and "spend" not in names:
        if story.before and story.before[0].negated == holds:
            yield Outcome("existence", role, words=MADE if holds else DESTROYED)
    elif name == "created_image" or (name == "alive" and holds):
        yield Outcome("existence", role, words=MADE)
    elif name == "destroyed":
        yield Outcome("existence", role, words=DESTROYED)
    elif name == "alive":
        yield Outcome("state", role, words=KILLED)
    elif name in _STATES and names.isdisjoint(_PASSING):
        if name not in _JOININGS:
            yield Outcome("state", role, before, tuple(one for one in after if one in _RESULTS))
        elif role == "Patient":
            yield Outcome("state", role)
            yield Outcome("location", role)


def _stories(predicates: Sequence[Predicate]) -> dict[tuple[str, str], _Story]:
    facts = defaultdict(list)
    for predicate in predicates:
        name = predicate.name.removeprefix("has_")
        roles = [term.role for term in predicate.arguments if term.kind == "role"]
        if roles:
            role = _figure(name, roles)
            others = tuple(one for one in roles if one != role)
            facts[name, role].append(
                _Fact(_time(predicate), others, predicate.negated, predicate.irrealis)
            )
    return {key: _story(own) for key, own in facts.items()}


def _figure(name: str, roles: Sequence[str]) -> str:
    if name in ("possession", "exert_force"):
        return roles[-1]
    if name in _STATES and (name not in ("state", "free") or roles[0] in _RESULTS | {"Material"}):
        return next((one for one in _FIGURES if one in roles), roles[0])
    return roles[0]


def _time(predicate: Predicate) -> int | None:
    """The number of the subevent. A start counts as the first, and an end as the last."""
    for term in predicate.arguments:
        if term.kind == "event":
            if numbered := _SUBEVENT.fullmatch(term.value):
                return int(numbered[1])
            return _TIMES.get(term.value.partition("(")[0])
    return None


def _story(facts: Sequence[_Fact]) -> _Story:
    times = {fact.time for fact in facts if fact.time is not None}
    # Said only once, a predicate holds before if it is dated by the start or the first subevent.
    first = min(times if len(times) > 1 else times | {1})
    last = max(times - {first}, default=-1)
    return _Story(
        [fact for fact in facts if fact.time == first],
        [fact for fact in facts if fact.time == last],
    )
