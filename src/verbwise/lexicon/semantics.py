"""Turning a frame's semantics, in any VerbNet style, into predicates that people can read."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from verbwise.lexicon.values import Predicate, Term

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
# Before 3.4, these classes state as fact a result that is only promised or sought.
_UNREALISED = frozenset({"future_having", "berry"})


def readable(
    semantics: Sequence[Predicate], class_name: str, declared: Collection[str]
) -> tuple[Predicate, ...]:
    """The predicates with path_rel spelt out, equals resolved and unreal results marked."""
    aliases = _aliases(semantics, declared)
    unreal = {term for one in semantics if one.name == "irrealis" for term in one.arguments}
    if class_name in _UNREALISED:
        unreal |= {Term("event", "end(E)"), Term("event", "result(E)")}
    found = []
    for predicate in semantics:
        plain = _spell_out(predicate) if predicate.name == "path_rel" else predicate
        terms = tuple(aliases.get(term, term) for term in plain.arguments)
        if plain.name != "irrealis" and not (plain.name == "equals" and len(set(terms)) == 1):
            irrealis = plain.irrealis or not unreal.isdisjoint(terms)
            found.append(Predicate(plain.name, terms, plain.negated, irrealis))
    return tuple(dict.fromkeys(found))


def _aliases(semantics: Sequence[Predicate], declared: Collection[str]) -> dict[Term, Term]:
    """For equals(Agent, Source): the role that a sentence can fill stands for the other."""

    def standing(term: Term) -> tuple[bool, bool]:
        return term.expressed, term.role in declared

    aliases: dict[Term, Term] = {}
    for predicate in semantics:
        kinds = [term.kind for term in predicate.arguments]
        if predicate.name == "equals" and not predicate.negated and kinds == ["role", "role"]:
            weak, strong = sorted(predicate.arguments, key=standing)
            if standing(weak) < standing(strong):
                aliases.setdefault(weak, strong)
    return aliases


def _spell_out(path_rel: Predicate) -> Predicate:
    kinds = [_PATH_KINDS[term.value] for term in path_rel.arguments if term.value in _PATH_KINDS]
    times = [term for term in path_rel.arguments if term.kind == "event"]
    roles = [term for term in path_rel.arguments if term.kind == "role"]
    if not kinds or len(roles) < 2:
        return path_rel
    name, holder_first = kinds[0]
    figure = min(roles, key=lambda term: (*_FIGURES, term.role).index(term.role))
    ground = next(term for term in roles if term is not figure)
    if ground.role == "Extent":
        name = "change_value"
    pair = (ground, figure) if holder_first else (figure, ground)
    return replace(path_rel, name=name, arguments=(*times, *pair))
