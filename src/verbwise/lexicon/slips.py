"""Slips in VerbNet's semantics that would make a predicate false or leave a role out of it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from verbwise.lexicon.values import Frame, Predicate, Term

# In this class, at this time, a predicate that has the first role has the second for the third.
_WRONG_ROLES = {
    ("exchange", "start(E)"): ("Co-Theme", "Source", "Goal"),
    ("exchange", "end(E)"): ("Co-Theme", "Goal", "Source"),
    ("inquire", "end(E)"): ("Topic", "Recipient", "Goal"),
    ("void", "start(E)"): ("Patient", "Result", "Initial_State"),
}
# A role of the syntax, and the names under which some frames' semantics mean it.
_OTHER_NAMES = {
    "Beneficiary": ("Theme",),
    "Cause": ("Agent",),
    "Causer": ("Precondition",),
    "Destination": ("Goal",),
    "Eventuality": ("Result",),
    "Goal": ("Topic",),
    "Material": ("Product",),
    "Patient": ("Product",),
    "Result": ("Predicate",),
    "Source": ("Initial_Location", "Location"),
    "Theme": ("Topic", "Patient"),
    "Time": ("Final_Time",),
    "Topic": ("Result",),
}
_SUBEVENT = re.compile(r"[eë](\d{1,3})")


def mended(frame: Frame, class_name: str, declared: Collection[str]) -> list[Predicate]:
    """The frame's semantics, with roles that were written as constants, swapped or mistimed."""
    expressed = frame.roles
    known = (*declared, *expressed)

    def role(name: str) -> Term:
        return Term("role", name, Term("role", name).role in expressed)

    found: dict[Predicate, None] = {}
    for predicate in frame.semantics:
        # A path needs two roles, so debone's Theme is one, though no sentence names the bones.
        roles = (*known, "Theme") if predicate.name == "path_rel" else known
        terms = [
            role(term.value.title()) if _names_a_role(term, roles) else term
            for term in predicate.arguments
        ]
        if terms and (slip := _WRONG_ROLES.get((class_name, terms[0].value))):
            mark, wrong, right = map(role, slip)
            terms = [right if term == wrong and mark in terms else term for term in terms]
        predicate = replace(predicate, arguments=tuple(terms))
        if replace(predicate, negated=not predicate.negated) in found:
            predicate = _later(predicate, frame.semantics)
        found[predicate] = None
    return list(found)


def misnamed(semantics: Sequence[Predicate], expressed: Collection[str]) -> dict[Term, Term]:
    """For a role of the syntax that no predicate has: the unexpressed role that stands for it."""
    terms = {term for one in semantics for term in one.arguments if term.kind == "role"}
    reached = {term.role for term in terms}
    return {
        other: Term("role", role)
        for role in expressed
        if role not in reached
        for name in _OTHER_NAMES.get(role, ())
        if (other := Term("role", name, False)) in terms
    }


def _names_a_role(term: Term, roles: Collection[str]) -> bool:
    capitalised = term.kind == "constant" and term.value[:1].isupper()
    return capitalised and Term("role", term.value.title()).role in roles


def _later(predicate: Predicate, semantics: Sequence[Predicate]) -> Predicate:
    """A thing cannot hold and not hold at once, so the second of the two is the outcome."""
    if not (predicate.arguments and (own := _SUBEVENT.fullmatch(predicate.arguments[0].value))):
        return predicate
    values = (term.value for one in semantics for term in one.arguments)
    last = max(int(match[1]) for match in [own, *map(_SUBEVENT.fullmatch, values)] if match)
    time = Term("event", f"e{max(last, int(own[1]) + 1)}")
    return replace(predicate, arguments=(time, *predicate.arguments[1:]))
