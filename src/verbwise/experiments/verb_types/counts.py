"""Sparse counts of verbs by features, gathered piece by piece."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

_SMALLEST_BACKLOG = 1_000_000


@dataclass(frozen=True, eq=False)
class Counts:
    """A sparse matrix with a row for each verb and a column for each of `features`."""

    matrix: sparse.csr_array
    features: list[str]

    def of_verb(self, row: int) -> dict[str, float]:
        found = self.matrix[[row]]
        return {self.features[at]: n for at, n in zip(found.indices, found.data, strict=True)}

    def rows(self, rows: Sequence[int]) -> "Counts":
        return Counts(self.matrix[np.asarray(rows, np.int64)], self.features)

    def beside(self, other: "Counts") -> "Counts":
        matrix = sparse.hstack([self.matrix, other.matrix], format="csr")
        return Counts(matrix, self.features + other.features)

    def regrouped(self, group: Callable[[str], str | None]) -> "Counts":
        """With the features of one group added up, and those of none left out."""
        groups = [group(feature) for feature in self.features]
        kept = [at for at, name in enumerate(groups) if name is not None]
        tally = Tally(self.matrix.shape[0])
        tally.merge(Counts(self.matrix[:, kept], [name for name in groups if name is not None]))
        return tally.counts()


class Tally:
    """Counts in the making. Memory grows with the different pairs, not with the corpus."""

    def __init__(self, verbs: int) -> None:
        self._columns: dict[str, int] = defaultdict(count().__next__)
        self._total = sparse.csr_array((verbs, 0), dtype=np.float32)
        self._backlog: list[tuple[NDArray[Any], ...]] = []
        self._waiting = 0

    def add(self, rows: ArrayLike, features: Iterable[str]) -> None:
        """One occurrence of each feature with the verb beside it."""
        self._put(rows, self._ids(features), 1)

    def add_coded(
        self, rows: ArrayLike, codes: ArrayLike, strings: Sequence[str], prefix: str = ""
    ) -> None:
        """The same for features that are indices into `strings`."""
        used, places = np.unique(codes, return_inverse=True)
        self._put(rows, self._ids(prefix + strings[code] for code in used.tolist())[places], 1)

    def merge(self, other: Counts) -> None:
        """Adds counts of the same verbs that were made elsewhere."""
        entries = other.matrix.tocoo()
        self._put(entries.row, self._ids(other.features)[entries.col], entries.data)

    def counts(self) -> Counts:
        """The features are in alphabetical order, whatever the order of the shards."""
        self._settle()
        features = sorted(self._columns)
        return Counts(self._total[:, self._ids(features)], features)

    def _ids(self, features: Iterable[str]) -> NDArray[np.int32]:
        return np.fromiter(map(self._columns.__getitem__, features), np.int32)

    def _put(self, rows: ArrayLike, columns: NDArray[np.int32], values: ArrayLike) -> None:
        amounts = np.broadcast_to(np.asarray(values, np.float32), columns.shape)
        self._backlog.append((np.asarray(rows, np.int32), columns, amounts))
        self._waiting += len(columns)
        # Waiting until the backlog is as large as the total keeps the whole job linear.
        if self._waiting > max(_SMALLEST_BACKLOG, self._total.nnz):
            self._settle()

    def _settle(self) -> None:
        if self._backlog:
            rows, columns, values = map(np.concatenate, zip(*self._backlog, strict=True))
            self._total.resize((self._total.shape[0], len(self._columns)))
            self._total += sparse.csr_array((values, (rows, columns)), self._total.shape)
            self._backlog, self._waiting = [], 0
