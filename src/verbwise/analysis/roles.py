"""Which role of its class each argument has.

Three kinds of evidence add up. The class's frames say which roles stand in which place and after
which preposition; that works for any class, a user's own too. The labels say which role goes with
which PropBank label, for the classes and verbs that they cover. The network reads the words.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import fsum
from typing import NamedTuple

from verbwise.analysis.clause import Clause, Slot
from verbwise.analysis.frames import Place, layouts
from verbwise.lexicon import Lexicon, VerbClass
from verbwise.model.folder import RoleWeights
from verbwise.model.tags import NO_ROLE, role_column

ANY_ROLE = "*"  # the key of a weight that counts for whichever role the frames point to

_NETWORK_WEIGHT = 0.5
_BEAM = 8
_EMPTY: Mapping[str, float] = {}


def slot_cues(class_id: str, slot: Slot) -> list[str]:
    """What the labels may have tied to a role, of a slot alone."""
    label, form = slot.label, slot.form
    place = slot.preposition or slot.place
    return [
        label,
        f"{label} {place}",
        f"{place} {form}",
        f"{class_id}",
        f"{class_id} {label}",
        f"{class_id} {place}",
        f"{class_id} {form}",
        f"{class_id} {label} {place}",
    ]


def verb_cue(class_id: str, lemma: str, slot: Slot) -> str:
    return f"{class_id} {lemma} {slot.label}"


def slot_support(verb_class: VerbClass, slot: Slot) -> dict[str, set[str]]:
    """For each role, the ways in which the class's frames speak for it in this slot."""
    kind = _kind(slot)
    support: dict[str, set[str]] = {role.name: set() for role in verb_class.roles}
    for place in _places(verb_class):
        ways = support[place.role]
        ways.add(f"frame has {place.place} for {kind}")
        if place.takes(slot):
            ways.update((f"frame takes {kind}", f"frame takes {slot.label}"))
            if place.suits(slot):
                ways.add(f"frame suits {slot.form}")
    return support


def clause_support(verb_class: VerbClass, clause: Clause) -> dict[tuple[int, str], str]:
    """The slots and roles that are paired by a frame that fits the whole clause."""
    return {
        (number, role): f"frame whole {_kind(clause.slots[number])}"
        for layout in layouts(verb_class)
        for number, role in layout.align(clause.slots) or ()
    }


def _kind(slot: Slot) -> str:
    return f"{slot.place} {'adjunct' if slot.label[3] == 'M' else 'core'}"


@lru_cache(2048)
def _places(verb_class: VerbClass) -> set[Place]:
    return {place for layout in layouts(verb_class) for place in layout.places}


class Option(NamedTuple):
    """A role, its name in the model's terms, and the network's column for it."""

    role: str | None
    name: str
    column: int


class RoleDecoder:
    def __init__(self, weights: RoleWeights, lexicon: Lexicon) -> None:
        self._weights, self._lexicon = weights, lexicon
        self._frame_weights = {
            cue: own[ANY_ROLE] for cue, own in weights.items() if ANY_ROLE in own
        }
        self._options = lru_cache(None)(self._class_options)
        self._of_slot = lru_cache(8192)(self._slot_scores)
        self._of_clause = lru_cache(8192)(self._clause_scores)

    def roles(
        self, verb_class: VerbClass, lemma: str, clause: Clause, read: Sequence[Sequence[float]]
    ) -> Sequence[str | None]:
        """The best role for each slot, with none given twice. `read` is the network's scores."""
        class_id, options = self._options(verb_class)
        scores, best = [], []
        for slot, own, network in zip(
            clause.slots, self._of_clause(verb_class, clause), read, strict=True
        ):
            of_verb = self._weights.get(verb_cue(class_id, lemma, slot), _EMPTY).get
            totals = [
                score + of_verb(name, 0.0) + _NETWORK_WEIGHT * network[column]
                for score, (_, name, column) in zip(own, options, strict=True)
            ]
            scores.append(totals)
            best.append(options[totals.index(max(totals))].role)
        named = [role for role in best if role]
        return best if len(named) == len(set(named)) else _without_repeats(options, scores)

    def _clause_scores(self, verb_class: VerbClass, clause: Clause) -> Sequence[Sequence[float]]:
        roles = [option.role for option in self._options(verb_class)[1]]
        scores = [list(self._of_slot(verb_class, slot)) for slot in clause.slots]
        for (number, role), way in clause_support(verb_class, clause).items():
            scores[number][roles.index(role)] += self._frame_weights.get(way, 0.0)
        return tuple(map(tuple, scores))

    def _slot_scores(self, verb_class: VerbClass, slot: Slot) -> Sequence[float]:
        class_id, options = self._options(verb_class)
        scores = dict.fromkeys([option.name for option in options], 0.0)
        for cue in slot_cues(class_id, slot):
            table = self._weights.get(cue, _EMPTY)
            for name in scores.keys() & table.keys():
                scores[name] += table[name]
        support, weight = slot_support(verb_class, slot), self._frame_weights.get
        # An exact sum, since the order of a set differs between runs.
        return tuple(
            scores[name] + fsum([weight(way, 0.0) for way in support.get(role or "", ())])
            for role, name, _ in options
        )

    def _class_options(self, verb_class: VerbClass) -> tuple[str, list[Option]]:
        """The class's id in the model's terms, and no role followed by each of its roles."""
        built_in, class_id = Lexicon.default(), verb_class.top_id
        names: Mapping[str, str] = {}
        if self._lexicon is not built_in:
            names = self._lexicon.translate_roles(class_id, built_in)
            class_id = self._lexicon.translate(class_id, built_in) or class_id
        options = [Option(None, NO_ROLE, role_column(NO_ROLE))]
        for role in verb_class.roles:
            name = names.get(role.name, role.name)
            options.append(Option(role.name, name, role_column(name)))
        return class_id, options


def _without_repeats(
    options: Sequence[Option], scores: Sequence[Sequence[float]]
) -> Sequence[str | None]:
    beam: list[tuple[float, tuple[str | None, ...]]] = [(0.0, ())]
    for totals in scores:
        likely = [pair for pair in zip(totals, options, strict=True) if pair[0] >= totals[0]]
        beam = [
            (total + score, (*chosen, option.role))
            for (total, chosen), (score, option) in product(beam, likely)
            if option.role is None or option.role not in chosen
        ]
        beam.sort(key=lambda path: -path[0])
        del beam[_BEAM:]
    return beam[0][1]
