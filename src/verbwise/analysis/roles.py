"""Which role of its class each argument has.

A log-linear model weighs two kinds of evidence. The class's frames say which roles stand in
which place and after which preposition; that works for any class, a user's own too. The labels
say which role goes with which PropBank label, for the classes and verbs that they cover.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from verbwise.analysis.clause import Clause, Slot
from verbwise.analysis.frames import Layout, layouts
from verbwise.lexicon import Lexicon, VerbClass
from verbwise.model.folder import RoleWeights

NO_ROLE = "-"
ANY_ROLE = "*"  # the key of a weight that counts for whichever role the frames point to

_BEAM = 8


def cues(class_id: str, lemma: str, clause: Clause, slot: Slot) -> list[str]:
    """What the labels may have tied to a role."""
    label, form = slot.label, slot.form
    place = slot.preposition or slot.place
    core = " ".join(sorted(one.label for one in clause.slots if one.label[3] != "M"))
    return [
        label,
        f"{label} {place}",
        f"{place} {form}",
        f"{class_id}",
        f"{class_id} {label}",
        f"{class_id} {place}",
        f"{class_id} {form}",
        f"{class_id} {label} {place}",
        f"{class_id} {place} of {core}",
        f"{class_id} {lemma} {label}",
        f"{class_id} {lemma} {place}",
    ]


def frame_support(verb_class: VerbClass, clause: Clause) -> list[dict[str, set[str]]]:
    """For each slot and role, the ways in which the class's frames speak for the pair."""
    support = [
        {role: set(ways) for role, ways in _slot_support(verb_class, slot).items()}
        for slot in clause.slots
    ]
    for layout in layouts(verb_class):
        if whole := _align(layout, clause):
            for number, role in whole:
                support[number][role].add(f"frame whole {_kind(clause.slots[number])}")
    return support


def _kind(slot: Slot) -> str:
    return f"{slot.place} {'adjunct' if slot.label[3] == 'M' else 'core'}"


@lru_cache(20_000)
def _slot_support(verb_class: VerbClass, slot: Slot) -> Mapping[str, set[str]]:
    kind = _kind(slot)
    support: dict[str, set[str]] = {role.name: set() for role in verb_class.roles}
    for layout in layouts(verb_class):
        for place in layout.places:
            ways = support[place.role]
            ways.add(f"frame has {place.place} for {kind}")
            if place.takes(slot):
                ways.update((f"frame takes {kind}", f"frame takes {slot.label}"))
                if place.suits(slot):
                    ways.add(f"frame suits {slot.form}")
    return support


def _align(layout: Layout, clause: Clause) -> list[tuple[int, str]] | None:
    """The slot of each role, if the frame has just the clause's subject and objects."""
    left = dict(enumerate(clause.slots))
    pairs = []
    for place in layout.places:
        for number, slot in left.items():
            if place.takes(slot):
                pairs.append((number, place.role))
                del left[number]
                break
        else:
            if place.place != "subject" or clause.dummy or clause.slots[0].place == "subject":
                return None
    return (
        None
        if any(slot.place in ("subject", "object", "second") for slot in left.values())
        else pairs
    )


class RoleDecoder:
    def __init__(self, weights: RoleWeights, lexicon: Lexicon) -> None:
        self._weights, self._lexicon = weights, lexicon
        self._frame_weights = {
            cue: own[ANY_ROLE] for cue, own in weights.items() if ANY_ROLE in own
        }
        self._built_in = lru_cache(None)(self._in_built_in_terms)

    def roles(self, verb_class: VerbClass, lemma: str, clause: Clause) -> Sequence[str | None]:
        """The best role for each slot, with no role given twice."""
        if not clause.slots:
            return ()
        class_id, names = self._built_in(verb_class.top_id)
        frame_weights = self._frame_weights
        beam: list[tuple[float, tuple[str | None, ...]]] = [(0.0, ())]
        for slot, support in zip(clause.slots, frame_support(verb_class, clause), strict=True):
            tables = [
                table
                for cue in cues(class_id, lemma, clause, slot)
                if (table := self._weights.get(cue))
            ]
            floor = sum([table.get(NO_ROLE, 0.0) for table in tables])
            options: list[tuple[float, str | None]] = [(0.0, None)]
            for role, ways in support.items():
                name = names.get(role, role)
                score = sum([table.get(name, 0.0) for table in tables]) - floor
                # Rounded, since the order of a set, and so of this sum, differs between runs.
                score = round(score + sum([frame_weights.get(way, 0.0) for way in ways]), 6)
                if score > 0:
                    options.append((score, role))
            beam = [
                (total + score, (*chosen, role))
                for total, chosen in beam
                for score, role in options
                if role is None or role not in chosen
            ]
            beam.sort(key=lambda path: -path[0])
            del beam[_BEAM:]
        return beam[0][1]

    def _in_built_in_terms(self, class_id: str) -> tuple[str, Mapping[str, str]]:
        built_in = Lexicon.default()
        if self._lexicon is built_in:
            return class_id, {}
        twin = self._lexicon.translate(class_id, built_in)
        return twin or class_id, self._lexicon.translate_roles(class_id, built_in)
