"""Features from the words around a verb, counted for a whole shard at once."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from verbwise.experiments.parses import Shard
from verbwise.experiments.verb_types.counts import Tally
from verbwise.induction.neighbours import NEARBY, Positions, neighbours
from verbwise.text.words import plain

LEFT, RIGHT = range(-4, 0), range(1, 5)
_WIDE = [*range(-12, 0), *range(1, 13)]
# The paper does not print its stop list. Closed word classes serve for any language.
_FUNCTION_WORDS = ("ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "PUNCT", "SCONJ", "SYM", "SPACE")


@dataclass(frozen=True, eq=False)
class Occurrences:
    """Places in a shard where a wanted lemma stands, and the lemma's row for each."""

    positions: Positions
    rows: Positions

    @classmethod
    def of(cls, shard: Shard, rows: Mapping[str, int], upos: str) -> "Occurrences":
        # As in a table of verbs, so that two encodings of one accent are one lemma.
        row_of = np.array([rows.get(plain(one).lower(), -1) for one in shard.strings], np.int64)
        found = row_of[shard.column("lemmas")]
        positions = np.flatnonzero((found >= 0) & shard.where("upos", upos))
        return cls(positions, found[positions])


def count_windows(
    shard: Shard, verbs: Occurrences, nouns: Occurrences, tallies: Mapping[str, Tally]
) -> None:
    """Adds to CO, ACO, NEAR, WIDE and NOUN. None of them looks at the tree."""
    lower = [string.lower() for string in shard.strings]
    content = ~shard.where("upos", *_FUNCTION_WORDS)
    verbal = shard.where("upos", "VERB", "AUX")
    anything = np.ones_like(content)

    def add(
        tally: Tally,
        around: Occurrences,
        offsets: Iterable[int],
        wanted: np.ndarray,
        column: str = "lemmas",
        strings: Sequence[str] = lower,
        prefix: str = "",
    ) -> None:
        uses, words = neighbours(around.positions, shard.bounds, offsets)
        kept = wanted[words]
        tally.add_coded(around.rows[uses[kept]], shard.column(column)[words[kept]], strings, prefix)

    add(tallies["CO"], verbs, [*LEFT, *RIGHT], content)
    add(tallies["ACO"], verbs, LEFT, shard.where("upos", "NOUN", "PROPN", "PRON"))
    add(tallies["ACO"], verbs, RIGHT, (content | shard.where("upos", "ADP")) & ~verbal)
    add(tallies["ACO"], verbs, RIGHT, verbal, "tags", shard.strings)
    add(tallies["WIDE"], verbs, _WIDE, content)
    for place, offsets in NEARBY.items():
        add(tallies["NEAR"], verbs, offsets, anything, "words", prefix=f"{place} ")
    for place in "<>":
        add(tallies["NOUN"], nouns, NEARBY[place], anything, "words", prefix=f"{place} ")
