"""The words near a verb, and how much each says about it."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Positions = NDArray[np.int64]
Matrix = NDArray[np.float32]

NEARBY = {"-1": (-1,), "+1": (1,), "+2": (2,), "<": (-4, -3, -2, -1), ">": (1, 2, 3, 4)}
"""The places in which a word is counted apart, with their offsets from the verb."""
REACH = 4  # the largest of those offsets


def neighbours(
    verbs: Positions, bounds: Positions, offsets: Iterable[int]
) -> tuple[Positions, Positions]:
    """The words at these offsets from each verb and in its sentence.

    Positions run over the words of many sentences, of which number `i` lies from `bounds[i]` to
    `bounds[i + 1]`. Gives two arrays of one length: indices into `verbs`, and positions.
    """
    following = np.searchsorted(bounds, verbs, side="right")
    words = verbs[:, None] + np.fromiter(offsets, np.int64)
    inside = (words >= bounds[following - 1, None]) & (words < bounds[following, None])
    return np.nonzero(inside)[0], words[inside]


def correlation(counts: Matrix) -> Matrix:
    """The root of each verb's correlation with each feature, and 0 where that is negative.

    `counts` has a row a verb. The weighting is that of Rohde, Gonnerman and Plaut (2004).
    """
    total = counts.sum(dtype=np.float64) or 1.0
    verbs = (counts.sum(1, keepdims=True, dtype=np.float64) / total).astype(np.float32)
    features = (counts.sum(0, keepdims=True, dtype=np.float64) / total).astype(np.float32)
    weights: Matrix = counts / np.float32(total)
    weights -= verbs * features
    weights *= inverse(np.sqrt(verbs * (1 - verbs)))
    weights *= inverse(np.sqrt(features * (1 - features)))
    return np.sqrt(np.maximum(weights, 0, out=weights), out=weights)


def unit_rows(vectors: Matrix) -> Matrix:
    """Each row at length 1, so that a rare verb counts as much as a common one."""
    return vectors * inverse(np.linalg.norm(vectors, axis=1, keepdims=True))


def inverse(values: Matrix) -> Matrix:
    """1 / x, and 0 for 0: what was never seen stays at nothing."""
    result: Matrix = np.divide(1, values, out=np.zeros_like(values), where=values != 0)
    return result
