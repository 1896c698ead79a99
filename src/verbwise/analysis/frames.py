"""Matching a clause with the frames of a class."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from verbwise.analysis.clause import Clause, Slot
from verbwise.lexicon import Constituent, Frame, VerbClass
from verbwise.text.prepositions import is_preposition, kinds_of

_CLAUSAL = frozenset({"infinitive", "gerund", "that", "wh", "quote"})


class Place(NamedTuple):
    """Where a frame expresses a role, in the terms of a `Slot`."""

    role: str
    place: str
    preposition: Constituent | None
    form: str | None

    def takes(self, slot: Slot) -> bool:
        if slot.preposition is None or self.preposition is None:
            return self.place == slot.place or (
                slot.place == "adverb" and self.place != "subject" and self.place != "object"
            )
        words, kinds = self.preposition.words, self.preposition.restrictions
        return slot.preposition in words or (not words and kinds.allow(kinds_of(slot.preposition)))

    def suits(self, slot: Slot) -> bool:
        """Whether a clause stands where the frame wants that kind of clause, and only there."""
        if slot.form == "clause":  # a clause without "that", or a noun with a clause in it
            return self.form in (None, "that", "quote", "gerund", "infinitive")
        return self.form == (slot.form if slot.form in _CLAUSAL else None)


class Layout(NamedTuple):
    frame: Frame
    places: tuple[Place, ...]
    literals: frozenset[str]


@lru_cache(2048)
def layouts(verb_class: VerbClass) -> tuple[Layout, ...]:
    return tuple(map(_layout, verb_class.frames))


def best_frame(verb_class: VerbClass, clause: Clause, roles: Sequence[str | None]) -> Frame | None:
    """The frame that accounts best for the clause's roles, their order and their form."""
    filled = {role: slot for role, slot in zip(roles, clause.slots, strict=True) if role}
    subjectless = clause.dummy is None and all(slot.place != "subject" for slot in filled.values())
    adverb = any(slot.label == "ARGM-MNR" for slot in clause.slots)

    def fit(layout: Layout) -> float:
        score = 0.0
        for place in layout.places:
            if slot := filled.get(place.role):
                score += 3 + place.takes(slot) + 0.5 * place.suits(slot)
            elif place.place == "subject" and subjectless:
                score += 0.5  # a passive or an order leaves the subject unsaid
            else:
                score -= 2.5
        shared = [place.role for place in layout.places if place.role in filled]
        score += 0.5 * (shared == [role for role in filled if role in shared])
        for literal in layout.literals:
            score += 0.6 if literal == clause.dummy or (literal == "ADV" and adverb) else -0.3
        return score

    best = max(layouts(verb_class), key=fit, default=None)
    return best.frame if best else None


def _layout(frame: Frame) -> Layout:
    places: list[Place] = []
    literals, preposition, after_verb = set(), None, False
    for part in frame.syntax:
        if part.category == "VERB":
            after_verb = True
        elif part.category == "PREP" or (part.words and is_preposition(part.words[0])):
            preposition = part
        elif part.role is None:
            literals.add(part.words[0] if part.words else part.category)
        else:
            if preposition:
                place = "oblique"
            elif not after_verb:
                place = "subject"
            else:
                place = "second" if any(one.place == "object" for one in places) else "object"
            places.append(Place(part.role, place, preposition, _form(part)))
            preposition = None
    return Layout(frame, tuple(places), frozenset(literals))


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
