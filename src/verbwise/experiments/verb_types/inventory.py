"""What the paper takes from Levin's book and does not list, derived from the lexicon's frames."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import combinations, product

from scipy import sparse

from verbwise.experiments.verb_types.clauses import (
    INDIRECT,
    INTRANSITIVE_SUBJECT,
    OBJECT,
    PP,
    TRANSITIVE_SUBJECT,
)
from verbwise.experiments.verb_types.counts import Counts
from verbwise.induction.neighbours import inverse
from verbwise.lexicon import Constituent, Frame, Lexicon

FRAMES = 78
SMALLEST_SHARE = 0.01
_BARE = "NP1-V"


def frame_inventory(lexicon: Lexicon) -> list[str]:
    """The 78 frames that most classes have, written as SCF features."""
    classes: Counter[str] = Counter()
    for frames in _frames_by_class(lexicon):
        classes.update(sorted({name for frame in frames for name in _frame_names(frame)}))
    return [name for name, _ in classes.most_common(FRAMES)]


def backed_off(frame: str, inventory: Collection[str]) -> str:
    """The frame less as many of its last elements as it takes to be in the inventory."""
    while frame not in inventory and frame.startswith(_BARE + "-"):
        frame = frame.rpartition("-")[0]
    return frame


def filtered(frames: Counts) -> Counts:
    """Without the frames that make up under 1% of a verb's uses."""
    shares = sparse.diags_array(inverse(frames.matrix.sum(1))) @ frames.matrix
    return Counts(frames.matrix.multiply(shares >= SMALLEST_SHARE).tocsr(), frames.features)


def binary(counts: Counts) -> Counts:
    return Counts(counts.matrix.sign(), counts.features)


def preposition_groups(lexicon: Lexicon) -> list[tuple[str, ...]]:
    """The sets of prepositions that frames offer as alternatives, commonest first."""
    groups: Counter[tuple[str, ...]] = Counter()
    for frames in _frames_by_class(lexicon):
        choices = {_prepositions(part) for frame in frames for part in frame.syntax}
        groups.update(sorted(words for words in choices if len(words) > 1))
    return [words for words, _ in groups.most_common()]


def alternating_slots(lexicon: Lexicon) -> list[tuple[str, str]]:
    """The pairs of slots between which a role moves in a class's frames, commonest first."""
    pairs: Counter[tuple[str, str]] = Counter()
    for frames in _frames_by_class(lexicon):
        places: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        for frame in frames:
            for role, choices in _slots(frame):
                places[role].add(choices)
        moves = {
            (min(a, b), max(a, b))
            for choices in places.values()
            for first, second in combinations(choices, 2)
            for a, b in product(first, second)
            if a != b
        }
        pairs.update(sorted(moves))
    return [pair for pair, _ in pairs.most_common()]


def _frames_by_class(lexicon: Lexicon) -> Iterator[list[Frame]]:
    return ([frame for part in top.walk() for frame in part.own_frames] for top in lexicon)


def _prepositions(part: Constituent) -> tuple[str, ...]:
    words = part.words if part.category == "PREP" else ()
    return tuple(sorted({word for word in words if word.isalpha()}))


def _complements(frame: Frame) -> Iterator[tuple[str | None, tuple[str, ...]]]:
    """The role of each phrase after the verb, with the elements that a parse may show for it."""
    categories = [part.category for part in frame.syntax]
    after = frame.syntax[categories.index("VERB") + 1 :] if "VERB" in categories else ()
    for before, part in zip((None, *after), after, strict=False):
        forms = " ".join(form for form in part.forms if form.startswith("+"))
        # VerbNet writes many a predicative adjective or adverb as a noun phrase with a role.
        last = frame.description.rpartition(" ")[2] if part is after[-1] else ""
        if part.category == "ADJ" or last.startswith("ADJ"):
            yield None, ("AP",)
        elif part.category not in ("NP", "VP") or last.startswith("ADV") or "genitive" in forms:
            continue
        elif before and (before.category == "PREP" or before.words == ("as",)):
            yield part.role, tuple(PP + word for word in before.words if word.isalpha())
        elif "_inf" in forms or "to_be" in forms or (before and "be" in " ".join(before.words)):
            yield None, ("INF",)
        elif "_ing" in forms:
            yield None, ("ING",)
        elif any(mark in forms for mark in ("comp", "extract", "quotation", "sentential")):
            yield None, ("S",)
        else:
            yield part.role, ("NP",)


def _frame_names(frame: Frame) -> Iterator[str]:
    for elements in product(*(choices for _, choices in _complements(frame))):
        objects = ("NP2", "NP3")[: elements.count("NP")]
        yield "-".join([_BARE, *objects, *(one for one in elements if one != "NP")])


def _slots(frame: Frame) -> Iterator[tuple[str, tuple[str, ...]]]:
    complements = [(role, choices) for role, choices in _complements(frame) if role]
    objects = [role for role, choices in complements if choices == ("NP",)]
    if subject := frame.syntax[0].role:
        yield subject, (TRANSITIVE_SUBJECT if objects else INTRANSITIVE_SUBJECT,)
    yield from zip(reversed(objects), [(OBJECT,), (INDIRECT,)], strict=False)
    yield from (pair for pair in complements if pair[1] != ("NP",))
