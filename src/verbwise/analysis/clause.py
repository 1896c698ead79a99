"""A verb's arguments as a clause: in active order, each with its place and its form."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from verbwise.model.tags import PARTICLE, TaggedSpan
from verbwise.text.prepositions import PREPOSITIONS, leading_preposition

INVERSION = "inversion"

# These can never be a participant.
_NO_SLOT = frozenset({PARTICLE, "ARGM-MOD", "ARGM-NEG", "ARGM-DIS", "ARGM-TMP", "ARGM-ADV"})
_WH = frozenset({"what", "how", "why", "where", "when", "who", "whom", "which", "whether", "if"})
_PERSONS = frozenset({"i", "me", "you", "he", "him", "she", "her", "we", "us", "who", "whom"})
_NOT_FINITE = frozenset({"to", "not", "never"})
_QUANTITY = re.compile(r"[$£€]|\d")
_AMOUNTS = frozenset({"half", "dozen", "hundred", "thousand", "million", "billion"})
_ROUGHLY = frozenset({"about", "around", "over", "under", "up to", "between"})


class Slot(NamedTuple):
    """`place` is subject, object, second (object), oblique, or adverb.

    `form` is thing, person, quantity, infinitive, gerund, that, wh, quote or clause.
    """

    label: str
    place: str
    preposition: str | None
    form: str


# Slots are few and key several caches, which cost the garbage collector less if they share them.
_slot = lru_cache(4096)(Slot)


class Clause(NamedTuple):
    """`opening` is what stands where the subject would: "there", "it", or a place (INVERSION)."""

    slots: tuple[Slot, ...]
    opening: str | None


class Phrase(NamedTuple):
    """A tagged span whose filler starts at word `filler`, and the slot that it fills, if any."""

    label: str
    start: int
    end: int
    filler: int
    preposition: str | None
    slot: int | None


def read_clause(
    lowered: Sequence[str],
    verb: int,
    passive: bool,
    spans: Sequence[TaggedSpan],
    verbs: Collection[int],
) -> tuple[Clause, list[Phrase], list[int]]:
    """The clause, a phrase for each span, and the number of each slot's span.

    `verbs` are all those of the sentence.
    """
    fillers: list[int] = []
    prepositions: list[str | None] = []
    heads, parts = [], []
    for number, (label, start, end) in enumerate(spans):
        size = _preposition_size(lowered, (label, start, end), verb, verbs)
        fillers.append(start + size)
        prepositions.append(" ".join(lowered[start : start + size]) if size else None)
        if label[1] == "-":
            parts.append(number)
        elif label not in _NO_SLOT:
            heads.append(number)
    continued = _join_parts(lowered, verb, spans, parts, prepositions) if parts else {}
    opening, places = _places(lowered, verb, passive, spans, heads, prepositions)
    slots = [
        _slot(
            spans[number][0],
            place,
            None if place == "subject" else prepositions[number],
            _form(lowered, fillers[number], spans[number][2], verbs),
        )
        for number, place in places.items()
    ]
    slot_of = {number: slot for slot, number in enumerate(places)}
    phrases = [
        Phrase(*span, fillers[n], prepositions[n], slot_of.get(continued.get(n, n)))
        for n, span in enumerate(spans)
    ]
    return Clause(tuple(slots), opening), phrases, list(places)


def _join_parts(
    lowered: Sequence[str],
    verb: int,
    spans: Sequence[TaggedSpan],
    parts: Sequence[int],
    prepositions: list[str | None],
) -> dict[int, int]:
    """The span that each C- part continues. A part hands its preposition to that span."""
    labels = [label for label, _, _ in spans]
    continued = {}
    for number in parts:
        label, start, end = spans[number]
        if label[2:] not in labels:
            continue
        head = labels.index(label[2:])
        if label[0] == "C":
            continued[number] = head
        if prepositions[head] is None and spans[head][1] < verb:
            if label[0] == "R":  # "the man to whom I gave it"
                prepositions[head] = prepositions[number]
            elif end - start == 1 and lowered[start] in PREPOSITIONS:  # "the man I gave it to"
                prepositions[head] = lowered[start]
    return continued


def _places(
    lowered: Sequence[str],
    verb: int,
    passive: bool,
    spans: Sequence[TaggedSpan],
    heads: Sequence[int],
    prepositions: Sequence[str | None],
) -> tuple[str | None, dict[int, str]]:
    """The clause's opening, and the place of each head, in the order of the active clause."""
    core = [number for number in heads if spans[number][0][3] != "M"]
    bare = [number for number in core if not prepositions[number]]
    before = [number for number in bare if spans[number][1] < verb]
    agent = next((number for number in bare if spans[number][0] == "ARG0"), None)
    opening = None
    if passive:
        subject = next((number for number in core if prepositions[number] == "by"), None)
    elif before:
        subject = before[-1] if agent is None else agent  # the agent even in "Go, said Ann"
    else:
        opening = _opening(lowered, verb, spans, heads, prepositions, bool(bare))
        subject = bare[0] if bare and opening not in (None, "it") else agent
    objects = [number for number in bare if number != subject]
    moved = [number for number in before if number != subject]
    if len(objects) == 2 and len(moved) == 1 and not passive and spans[moved[0]][0] == "ARG1":
        _, start, end = spans[objects[1]]
        if end - start == 1 and lowered[start] in _PERSONS:
            objects.reverse()  # "the key that she gave him"
            moved = objects
    # What stands before the verb and is not its subject has been moved from behind it.
    order = heads
    if not opening:
        behind = [number for number in heads if spans[number][1] > verb]
        order = [*([] if subject is None else [subject]), *moved, *behind, *heads]
    places = {}
    for number in order:
        if number == subject:
            places[number] = "subject"
        elif number in objects:
            places[number] = "object" if number == objects[0] else "second"
        else:
            places[number] = "oblique" if prepositions[number] else "adverb"
    return opening, places


def _opening(
    lowered: Sequence[str],
    verb: int,
    spans: Sequence[TaggedSpan],
    heads: Sequence[int],
    prepositions: Sequence[str | None],
    has_bare: bool,
) -> str | None:
    near = lowered[max(verb - 3, 0) : verb]
    if "there" in near or "there" in lowered[verb + 1 : verb + 2]:
        return "there"
    if "it" in near:
        return "it"
    fronted = any(prepositions[number] and spans[number][2] == verb for number in heads)
    return INVERSION if fronted and has_bare else None


def _preposition_size(
    lowered: Sequence[str], span: TaggedSpan, verb: int, verbs: Collection[int]
) -> int:
    label, start, end = span
    size = leading_preposition(lowered, start, end)
    if size and (_is_infinitive(lowered, start, end, verbs) or lowered[start + size] == "-"):
        return 0
    if size and label in ("ARG0", "ARG1") and " ".join(lowered[start : start + size]) in _ROUGHLY:
        rest = lowered[start + size : min(start + size + 2, end)]
        if end <= verb or _QUANTITY.match(rest[0]) or not _AMOUNTS.isdisjoint(rest):
            return 0
    return size


def _is_infinitive(lowered: Sequence[str], start: int, end: int, verbs: Collection[int]) -> bool:
    if (
        lowered[start] not in _NOT_FINITE
        or "to" not in lowered[start : start + 2]
        or end - start < 2
    ):
        return False
    after = lowered.index("to", start) + 1
    if after + 1 < end and (lowered[after].endswith("ly") or lowered[after] in _NOT_FINITE):
        after += 1
    if after >= end:
        return False
    return lowered[after] in ("be", "have") or (after in verbs and not _is_gerund(lowered[after]))


def _is_gerund(word: str) -> bool:
    return word.endswith("ing") and any(vowel in word[:-3] for vowel in "aeiouy")  # not "bring"


def _form(lowered: Sequence[str], start: int, end: int, verbs: Collection[int]) -> str:
    first = lowered[start]
    if end - start == 1 and first in _PERSONS:
        return "person"
    if start in verbs and _is_gerund(first):
        return "gerund"
    if _is_infinitive(lowered, start, end, verbs):
        return "infinitive"
    if first in _WH and end - start > 1:
        return "wh"
    if first == '"' or (start and lowered[start - 1] == '"'):
        return "quote"
    for position in range(start, min(end, start + 7)):
        if position in verbs:
            return "that" if first == "that" else "clause"
    return "quantity" if _QUANTITY.match(first) else "thing"
