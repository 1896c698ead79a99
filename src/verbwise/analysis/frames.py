"""Matching a clause with the frames of a class."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from verbwise.analysis.clause import INVERSION, Clause, Slot
from verbwise.lexicon import Constituent, Frame, VerbClass
from verbwise.text.prepositions import PREPOSITIONS, kinds_of

_CLAUSAL = frozenset({"infinitive", "gerund", "that", "wh", "quote"})
_NOMINAL = frozenset({"thing", "person", "quantity"})
_BARE = frozenset({"subject", "object", "second"})


class Place(NamedTuple):
    """Where a frame expresses a role, in the terms of a `Slot`."""

    role: str
    place: str
    prepositions: frozenset[str]
    form: str | None

    def takes(self, slot: Slot) -> bool:
        if slot.place == "adverb":
            return self.place in ("oblique", "second")
        return slot.preposition in self.prepositions or self.place == slot.place != "oblique"

    def suits(self, slot: Slot) -> bool:
        """Whether a clause stands where the frame wants that kind of clause, and only there."""
        if slot.form == "clause":  # a clause without "that", or a noun with a clause in it
            return self.form in (None, "that", "quote", "gerund", "infinitive")
        return self.form == (slot.form if slot.form in _CLAUSAL else None)


class Layout(NamedTuple):
    """A frame in the terms of a `Clause`. `literals` counts its other fixed words and adverbs."""

    frame: Frame
    places: tuple[Place, ...]
    opening: str | None
    literals: int
    adverb: bool

    def align(self, slots: Sequence[Slot]) -> list[tuple[int, str]] | None:
        """The slot of each role, if the frame has just these subjects and objects."""
        if len(self.places) > len(slots) + 1:
            return None
        left = dict(enumerate(slots))
        pairs = []
        for place in self.places:
            for number, slot in left.items():
                if place.takes(slot):
                    pairs.append((number, place.role))
                    del left[number]
                    break
            else:
                if place.place != "subject":  # a passive or an order leaves that unsaid
                    return None
        return None if any(slot.place in _BARE for slot in left.values()) else pairs


@lru_cache(2048)
def layouts(verb_class: VerbClass) -> tuple[Layout, ...]:
    return tuple(map(_layout, verb_class.frames))


def has_two_objects(clause: Clause) -> bool:
    return any(slot.place == "second" and slot.form in _NOMINAL for slot in clause.slots)


def takes_two_objects(verb_class: VerbClass) -> bool:
    return any(place.place == "second" for one in layouts(verb_class) for place in one.places)


def best_frame(verb_class: VerbClass, clause: Clause, roles: Sequence[str | None]) -> Frame | None:
    """The frame that accounts best for the clause's roles, their order and their form."""
    filled = tuple([pair for pair in zip(roles, clause.slots, strict=True) if pair[0]])
    adverb = "ARGM-MNR" in [slot.label for slot in clause.slots]
    return _best_frame(verb_class, filled, clause.opening, adverb)


@lru_cache(8192)
def _best_frame(
    verb_class: VerbClass, pairs: tuple[tuple[str, Slot], ...], opening: str | None, adverb: bool
) -> Frame | None:
    filled = dict(pairs)
    subjectless = not opening and all(slot.place != "subject" for slot in filled.values())
    best, best_score = None, -100.0
    for layout in layouts(verb_class):
        score = 0.6 * (layout.opening == opening) - 0.3 * layout.literals
        if layout.adverb:
            score += 0.6 if adverb else -0.3
        shared = []
        for place in layout.places:
            if slot := filled.get(place.role):
                score += 3 + place.takes(slot) + 0.5 * place.suits(slot)
                shared.append(place.role)
            elif place.place == "subject" and subjectless:
                score += 0.5  # a passive or an order leaves the subject unsaid
            else:
                score -= 2.5
        if score + 0.5 > best_score:
            score += 0.5 * (shared == [role for role in filled if role in shared])
            if score > best_score:
                best, best_score = layout.frame, score
    return best


def _layout(frame: Frame) -> Layout:
    places: list[Place] = []
    literals, prepositions, opening = [], frozenset[str](), None
    free = ["subject"]
    for part in frame.syntax:
        if part.category == "VERB":
            if places and places[0].prepositions:
                opening = INVERSION
            free = ["subject"] * (opening not in (None, "it")) + ["object"]
        elif part.category == "PREP" or (part.words and part.words[0] in PREPOSITIONS):
            prepositions = _prepositions(part)
        elif part.role:
            place = "oblique" if prepositions else free.pop(0) if free else "second"
            places.append(Place(part.role, place, prepositions, _form(part)))
            prepositions = frozenset()
        elif part is frame.syntax[0] and part.words and part.words[0].lower() in ("there", "it"):
            opening = part.words[0].lower()
        else:
            literals.append(part.category)
    adverbs = literals.count("ADV")
    return Layout(frame, tuple(places), opening, len(literals) - adverbs, adverbs > 0)


@lru_cache(1024)
def _prepositions(part: Constituent) -> frozenset[str]:
    allowed = (one for one in PREPOSITIONS if part.restrictions.allow(kinds_of(one)))
    return frozenset(part.words or allowed) or PREPOSITIONS


def _form(part: Constituent) -> str | None:
    """VerbNet's syntactic restriction, as the form of a slot."""
    for form in part.forms:
        if form.startswith(("+wh", "+how")):
            return "wh"
        if form[0] == "+":
            for ending, name in (
                ("ing", "gerund"),
                ("inf", "infinitive"),
                ("to_be", "infinitive"),
                ("for_comp", "infinitive"),
                ("that_comp", "that"),
                ("quotation", "quote"),
            ):
                if form.endswith(ending):
                    return name
    return None
