"""A verb's profiles: unit vectors that lie near those of the verbs that behave as it does."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from verbwise.induction.neighbours import NEARBY, REACH, Matrix, Positions, unit_rows

# A feature is a word in a place: the word's number times the count of places, plus the place's.
_COLUMNS = [REACH + offset for offsets in NEARBY.values() for offset in offsets]
_PLACES = np.array([place for place, offsets in enumerate(NEARBY.values()) for _ in offsets])


def nearby_features(windows: Positions) -> tuple[Positions, Positions]:
    """The features of the windows, each of which is a row of word numbers, and their counts."""
    features, counts = np.unique(windows[:, _COLUMNS] * len(NEARBY) + _PLACES, return_counts=True)
    return features, counts


@dataclass(frozen=True, eq=False)
class NearbyWords:
    """The words that count, numbered from 1, and the features that do, in rising order.

    `shares` says how much of all verbs' counts each feature has.
    """

    words: list[str]
    features: Positions
    shares: Matrix

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words, 1)}

    def weighted(self, windows: Positions) -> tuple[Positions, Matrix]:
        """A sparse unit vector: positive mutual information, times the log of the count."""
        features, counts = nearby_features(windows)
        rows = np.searchsorted(self.features, features).clip(max=len(self.features) - 1)
        known = self.features[rows] == features
        rows, counts = rows[known], counts[known]
        information = np.log(counts / max(counts.sum(), 1) / self.shares[rows]).clip(min=0)
        return rows, unit_rows((information * np.log1p(counts)).astype(np.float32)[None])[0]


@dataclass(frozen=True, eq=False)
class Space:
    """A profile is a vector times `axes`, less `origin`, at length 1.

    `members` has the profile of each known verb.
    """

    axes: Matrix
    origin: Matrix
    members: Matrix

    def profile(self, values: Matrix, rows: Positions | slice = slice(None)) -> Matrix:
        """Of the vector that has `values` in `rows`."""
        return np.asarray(unit_rows((values @ self.axes[rows] - self.origin)[None])[0])
