"""From counts to vectors: which features to keep, and how to weigh them."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from verbwise.induction.neighbours import Matrix, Positions, correlation, inverse

SIZES = (100, 300, *range(500, 5001, 500), *range(6000, 10_001, 1000))


def _frequency(counts: sparse.csr_array) -> Matrix:
    return np.asarray(counts.sum(0))


def _variance(counts: sparse.csr_array) -> Matrix:
    wide = counts.astype(np.float64)
    return np.asarray(wide.power(2).mean(0) - wide.mean(0) ** 2)


SELECTIONS = {"frequency": _frequency, "variance": _variance}

NORMALISATIONS: dict[str, Callable[[Matrix], Matrix]] = {
    "correlation": correlation,
    "row": lambda counts: np.sqrt(counts * inverse(counts.sum(1, keepdims=True))),
    "column": lambda counts: np.sqrt(counts * inverse(counts.sum(0, keepdims=True))),
    "length": lambda counts: np.sqrt(counts * inverse(np.linalg.norm(counts, axis=1)[:, None])),
}


def ranked(counts: sparse.csr_array, selection: str) -> Positions:
    """The columns that hold anything, best first."""
    order = np.argsort(-SELECTIONS[selection](counts), kind="stable")
    return order[_frequency(counts)[order] > 0]


def centred(vectors: Matrix) -> Matrix:
    """Around the origin, with a mean square length of 1, so one prior suits every weighting."""
    result: Matrix = vectors - vectors.mean(0)
    result /= np.sqrt(np.einsum("ij,ij->i", result, result).mean()) or 1
    return result
