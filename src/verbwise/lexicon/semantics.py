"""Turning a frame's semantics, in any VerbNet style, into predicates that people can read."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from verbwise.lexicon.slips import mended, misnamed
from verbwise.lexicon.values import Frame, Predicate, Term

# For each kind of path_rel: the plain name, and whether the holder comes before the thing.
_PATH_KINDS = {
    "ch_of_poss": ("has_possession", True),
    "tr_of_info": ("has_information", True),
    "ch_of_loc": ("has_location", False),
    "ch_of_state": ("has_state", False),
    "ch_on_scale": ("has_value", False),
}
# path_rel lists its roles in no fixed order. The earliest here is the one that moves or changes.
_FIGURES = (
    *("Theme", "Co-Theme", "Patient", "Topic", "Asset", "Material", "Experiencer"),
    *("Attribute", "Instrument", "Agent", "Initial_Location"),
)
# These roles are places, and each says at which phase of the event the thing is there.
_PHASES = {"Initial_Location": "start", "Trajectory": "during", "Destination": "end"}
# Before 3.4, these classes state as fact a result that is only promised or sought.
_UNREALISED = frozenset({"future_having", "berry", "volunteer", "inquire", "interrogate"})
_RESULTS = frozenset({Term("event", "end(E)"), Term("event", "result(E)")})


def readable(frame: Frame, class_name: str, declared: Collection[str]) -> tuple[Predicate, ...]:
    """The frame's semantics in plain names, with every role of its syntax in some predicate.

    `declared` are the roles of its class.
    """
    semantics = [
        _spelt_out(one) if one.name == "path_rel" else one
        for one in mended(frame, class_name, declared)
    ]
    semantics = _renamed(semantics, _aliases(semantics, frame, declared))
    semantics = _renamed(semantics, misnamed(semantics, frame.roles))
    unreal = {term for one in semantics if one.name == "irrealis" for term in one.arguments}
    found = [
        replace(one, irrealis=True) if _is_unreal(one, unreal, class_name) else one
        for raw in semantics
        for one in _plain(raw, frame)
    ]
    reached = {term.role for one in found for term in one.arguments if term.kind == "role"}
    # Where VerbNet says nothing of a role, at least say that it has one: as_location(E, Location).
    found += [
        Predicate(f"as_{role.lower().replace('-', '_')}", (Term("event", "E"), Term("role", role)))
        for role in frame.roles
        if found and role not in reached
    ]
    return tuple(dict.fromkeys(found))


def _is_unreal(predicate: Predicate, unreal: set[Term], class_name: str) -> bool:
    if class_name in _UNREALISED and not _RESULTS.isdisjoint(predicate.arguments):
        return True
    if class_name == "berry" and predicate.name == "transfer":  # one may fish and catch nothing
        return True
    return not unreal.isdisjoint(predicate.arguments)


def _renamed(semantics: Sequence[Predicate], names: Mapping[Term, Term]) -> list[Predicate]:
    return [
        replace(one, arguments=tuple(names.get(term, term) for term in one.arguments))
        for one in semantics
    ]


def _aliases(
    semantics: Sequence[Predicate], frame: Frame, declared: Collection[str]
) -> dict[Term, Term]:
    """For equals(Agent, Source): the role that a sentence can fill stands for the other."""

    def standing(term: Term) -> tuple[bool, bool, bool, bool]:
        role = term.kind == "role"
        return (
            role and term.expressed,
            role and term.role in declared,
            role,
            term.value == term.role,
        )

    aliases: dict[Term, Term] = {}
    for predicate in semantics:
        terms = predicate.arguments
        if predicate.name == "equals" and not predicate.negated and len(terms) == 2:
            weak, strong = sorted(terms, key=standing)
            both_said = standing(weak)[0] and weak.role != strong.role
            if strong.kind == "role" and not both_said:
                aliases.setdefault(weak, strong)
    # In "they swapped rings", Source_I and Source_J are the two halves of the Agent.
    plural = {part.role for part in frame.syntax if "+plural" in part.forms}
    return {
        weak: replace(strong, value=strong.value + weak.value.removeprefix(weak.role))
        if strong.value in plural
        else strong
        for weak, strong in aliases.items()
    }


def _plain(predicate: Predicate, frame: Frame) -> Iterator[Predicate]:
    """The predicate under a name that says what it means, unless it has nothing left to say."""
    name, terms = predicate.name, predicate.arguments
    kinds = [term.kind for term in terms]
    idle = name in ("equals", "cause") and len({term.role for term in terms}) < len(terms)
    if idle or name == "irrealis":
        return
    if name == "equals" and kinds == ["event", "event"]:
        name = "co-temporal"  # as 3.4 has it
    elif name == "equals" and terms[-1:] == (Term("role", "Source"),):
        return  # the tie that path_rel needs is false of "she read from the book"
    elif name == "cause" and kinds == ["event", "role"]:
        terms = terms[::-1]
    elif name == "Prep" and kinds == ["event", "role", "role"]:  # 3.2's "as the preposition says"
        name = "has_location"
    elif name == "Pred" and "Result" in frame.roles and Term("role", "Result") not in terms:
        name, terms = "has_state", (*terms, Term("role", "Result"))  # 3.2's resultative
    yield replace(predicate, name=name, arguments=terms)


def _spelt_out(path_rel: Predicate) -> Predicate:
    kinds = [_PATH_KINDS[term.value] for term in path_rel.arguments if term.value in _PATH_KINDS]
    times = [term for term in path_rel.arguments if term.kind == "event"]
    roles = [term for term in path_rel.arguments if term.kind == "role"]
    if not kinds or len(roles) < 2:
        return path_rel
    name, holder_first = kinds[0]
    figure = min(roles, key=lambda term: (*_FIGURES, term.role).index(term.role))
    roles.remove(figure)
    ground = roles[0]
    if ground.role == "Extent":
        name = "change_value"
    elif ground.role in _PHASES and not holder_first:
        name = "has_location"
        times = [_at_phase(time, _PHASES[ground.role]) for time in times]
    pair = (ground, figure) if holder_first else (figure, ground)
    return replace(path_rel, name=name, arguments=(*times, *pair))


def _at_phase(time: Term, phase: str) -> Term:
    written, _, rest = time.value.partition("(")
    return Term("event", f"{phase}({rest}") if written in ("start", "end") else time
