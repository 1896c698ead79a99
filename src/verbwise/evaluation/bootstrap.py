"""Percentile bootstrap intervals for an accuracy, and for the difference of two."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from verbwise.errors import VerbwiseError

RESAMPLES = 10_000
LEVEL = 0.95


@dataclass(frozen=True, slots=True)
class Interval:
    """A figure in percentage points, with its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1f} ({self.low:.1f} to {self.high:.1f})"


def accuracy_interval(right: ArrayLike, documents: Sequence[Hashable] | None = None) -> Interval:
    """`right` says for each item whether the system got it.

    Items of one document are not independent, so given each item's document, whole documents
    are resampled. The same input always gives the same interval.
    """
    scores = 100 * np.asarray(right, float)
    if not len(scores):
        raise VerbwiseError("there is nothing to score")
    numbers: dict[Hashable, int] = {}
    units = range(len(scores)) if documents is None else documents
    unit_of = [numbers.setdefault(unit, len(numbers)) for unit in units]
    totals = np.column_stack([np.bincount(unit_of, scores), np.bincount(unit_of)])
    # Units with the same score and size are interchangeable, so a resample is a count of each kind.
    kinds, counts = np.unique(totals, axis=0, return_counts=True)
    draws = np.random.default_rng(0).multinomial(len(totals), counts / len(totals), RESAMPLES)
    sums, sizes = (draws @ kinds).T
    low, high = np.quantile(sums / sizes, [(1 - LEVEL) / 2, (1 + LEVEL) / 2])
    return Interval(float(scores.mean()), float(low), float(high))


def difference_interval(
    right: ArrayLike, other_right: ArrayLike, documents: Sequence[Hashable] | None = None
) -> Interval:
    """How far the first system is ahead of the other on the same items, resampled in pairs."""
    first, second = np.asarray(right, float), np.asarray(other_right, float)
    if first.shape != second.shape:
        raise ValueError("the two systems must be scored on the same items")
    return accuracy_interval(first - second, documents)
