"""A verb's arguments as a clause: in active order, each with its place and its form."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from verbwise.model.tags import PARTICLE, TaggedSpan
from verbwise.text.prepositions import is_preposition, leading_preposition

# These can never be a participant.
_NO_SLOT = frozenset({PARTICLE, "ARGM-MOD", "ARGM-NEG", "ARGM-DIS"})
_WH = frozenset({"what", "how", "why", "where", "when", "who", "whom", "which", "whether", "if"})
_PERSONS = frozenset({"i", "me", "you", "he", "him", "she", "her", "we", "us", "who", "whom"})
_NOT_FINITE = frozenset({"to", "not", "never"})
_QUANTITY = re.compile(r"[$£€]|\d")
_ROUGHLY = frozenset({"about", "around", "over", "under", "up to", "between"})


class Slot(NamedTuple):
    """`place` is subject, object, second (object), oblique, or adverb.

    `form` is thing, person, quantity, infinitive, gerund, that, wh, quote or clause.
    """

    label: str
    place: str
    preposition: str | None
    form: str


class Clause(NamedTuple):
    """`dummy` is the "there" or "it" that stands where the subject would."""

    slots: tuple[Slot, ...]
    passive: bool
    dummy: str | None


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
) -> tuple[Clause, list[Phrase]]:
    """The clause, and the spans in their own order. `verbs` are all those of the sentence."""
    sizes = [_preposition_size(lowered, label, start, end, verbs) for label, start, end in spans]
    prepositions = [
        " ".join(lowered[start : start + size]) if size else None
        for (_, start, _), size in zip(spans, sizes, strict=True)
    ]
    labels = [label for label, _, _ in spans]
    heads: list[int] = []
    continued: dict[int, int] = {}
    for number, (label, start, end) in enumerate(spans):
        if label[1] != "-":
            if label not in _NO_SLOT:
                heads.append(number)
        elif label[2:] in labels:
            head = labels.index(label[2:])
            if label[0] == "C":
                continued[number] = head
            # "The man to whom I gave it", "the man I gave it to": the man is the "to" phrase.
            if prepositions[head] is None and spans[head][1] < verb:
                stranded = end - start == 1 and label[0] == "C" and is_preposition(lowered[start])
                prepositions[head] = (
                    lowered[start]
                    if stranded
                    else prepositions[number]
                    if label[0] == "R"
                    else None
                )
    subject = _subject(spans, heads, prepositions, verb, passive)
    # What stands before the verb and is not its subject has been moved from behind it.
    bare = [n for n in heads if n != subject and not prepositions[n] and labels[n][3] != "M"]
    if len(bare) == 2 and spans[bare[0]][1] < verb < spans[bare[1]][1] and not passive:
        if labels[bare[0]] == "ARG1" and _form(lowered, *spans[bare[1]][1:], verbs) == "person":
            bare.reverse()  # "the key that she gave him"
    rest = sorted(
        (n for n in heads if n != subject and n not in bare), key=lambda n: spans[n][1] < verb
    )
    order = [*([] if subject is None else [subject]), *bare, *rest]
    slots = []
    for number in order:
        label, start, end = spans[number]
        preposition = prepositions[number]
        if number == subject:
            place, preposition = "subject", None
        elif number in bare:
            place = "object" if number == bare[0] else "second"
        else:
            place = "oblique" if preposition else "adverb"
        slots.append(
            Slot(label, place, preposition, _form(lowered, start + sizes[number], end, verbs))
        )
    slot_of = {number: slot for slot, number in enumerate(order)}
    phrases = [
        Phrase(
            label, start, end, start + sizes[n], prepositions[n], slot_of.get(continued.get(n, n))
        )
        for n, (label, start, end) in enumerate(spans)
    ]
    return Clause(
        tuple(slots), passive, _dummy(lowered, verb) if subject is None else None
    ), phrases


def _preposition_size(
    lowered: Sequence[str], label: str, start: int, end: int, verbs: Collection[int]
) -> int:
    size = leading_preposition(lowered, start, end)
    if size and (_is_infinitive(lowered, start, end, verbs) or lowered[start + size] == "-"):
        return 0
    roughly = size and label in ("ARG0", "ARG1") and _QUANTITY.match(lowered[start + size])
    return 0 if roughly and " ".join(lowered[start : start + size]) in _ROUGHLY else size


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


def _subject(
    spans: Sequence[TaggedSpan],
    heads: Sequence[int],
    prepositions: Sequence[str | None],
    verb: int,
    passive: bool,
) -> int | None:
    """The span that would be the subject if the clause were active."""
    core = [number for number in heads if spans[number][0][3] != "M"]
    if passive:
        return next((n for n in core if prepositions[n] == "by"), None)
    bare = [number for number in core if not prepositions[number]]
    for number in bare:
        if spans[number][0] == "ARG0":  # even in "said Ann"
            return number
    before = [number for number in bare if spans[number][1] < verb]
    return before[-1] if before else None


def _dummy(lowered: Sequence[str], verb: int) -> str | None:
    near = [*lowered[max(verb - 3, 0) : verb], *lowered[verb + 1 : verb + 2]]
    return "there" if "there" in near else "it" if "it" in near[:-1] else None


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
