"""A few uses of each verb, with the words around them, for an encoder to read."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from verbwise.experiments.parses import Shard
from verbwise.experiments.verb_types.windows import Occurrences

USES, BEFORE, AFTER = 16, 3, 4


class Context(NamedTuple):
    """Some words, and the place of the verb among them."""

    words: list[str]
    verb: int


def add_contexts(shard: Shard, uses: Occurrences, contexts: Sequence[list[Context]]) -> None:
    """Fills each verb's list with its first few different uses."""
    wanted = np.array([len(some) < USES for some in contexts])[uses.rows]
    positions, rows = uses.positions[wanted], uses.rows[wanted]
    following = np.searchsorted(shard.bounds, positions, side="right")
    starts = np.maximum(positions - BEFORE, shard.bounds[following - 1])
    ends = np.minimum(positions + AFTER + 1, shard.bounds[following])
    words = shard.column("words")
    for row, start, verb, end in np.column_stack([rows, starts, positions, ends]).tolist():
        if len(contexts[row]) < USES:
            context = Context([shard.strings[code] for code in words[start:end]], verb - start)
            if context not in contexts[row]:
                contexts[row].append(context)
