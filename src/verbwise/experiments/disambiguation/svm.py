"""One verb's support vector machine, and the vectors that it reads."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.svm import LinearSVC

from verbwise.experiments.disambiguation.features import KINDS, Features

Columns = Mapping[tuple[str, str], int]


@dataclass(frozen=True, slots=True)
class Settings:
    """With `weights`, each kind of feature has a fixed share of the vector's squared length.

    That keeps fifty neighbours from drowning one preposition. Without, a feature is 0 or 1.
    """

    cost: float
    weights: Mapping[str, float] | None = None
    kinds: tuple[str, ...] = KINDS

    def only(self, kinds: tuple[str, ...]) -> "Settings":
        return replace(self, kinds=kinds)

    def __str__(self) -> str:
        weights = "".join(f", {kind} {weight:g}" for kind, weight in (self.weights or {}).items())
        return f"Settings: cost {self.cost:g}{weights}."


PLAIN = Settings(cost=1)
# What `--tune` finds on EWT's human labels: docs/disambiguation.md has the command.
TUNED = Settings(
    cost=4,
    weights=dict.fromkeys(KINDS, 1.0)
    | dict.fromkeys(("sentence", "window", "hypernyms", "subject_neighbours"), 2.0)
    | dict.fromkeys(("dependents", "heads"), 0.5),
)


class Vectors:
    """Uses of one verb, encoded once, so that trying other settings costs one multiplication."""

    def __init__(self, uses: Sequence[Features], columns: Columns | None = None) -> None:
        if columns is None:
            seen = {(kind, name) for use in uses for kind in KINDS for name in use[kind]}
            columns = {feature: column for column, feature in enumerate(sorted(seen))}
        self.columns = columns
        cells = [
            (row, column, number, len(use[kind]))
            for row, use in enumerate(uses)
            for number, kind in enumerate(KINDS)
            for name in use[kind]
            if (column := columns.get((kind, name))) is not None
        ]
        rows, *rest = np.array(sorted(cells), np.int32).reshape(-1, 4).T.copy()
        self._indices, self._kinds, self._sizes = rest
        self._bounds = np.searchsorted(rows, range(len(uses) + 1)).astype(np.int32)

    def matrix(self, settings: Settings) -> Any:
        weights = settings.weights or dict.fromkeys(KINDS, 1)
        shares = np.array([weights[kind] * (kind in settings.kinds) for kind in KINDS], float)
        values = shares[self._kinds]
        if settings.weights:
            values = np.sqrt(values / (shares.sum() * self._sizes))
        shape = len(self._bounds) - 1, len(self.columns)
        return csr_array((values, self._indices, self._bounds), shape)


@dataclass(frozen=True, slots=True)
class Svm:
    """Linear, each label against the rest."""

    labels: NDArray[np.str_]
    weights: NDArray[np.float64]
    biases: NDArray[np.float64]

    @classmethod
    def fit(cls, matrix: Any, labels: Iterable[str], cost: float) -> "Svm":
        names, targets = np.unique(list(labels), return_inverse=True)
        if len(names) == 1:  # A fold can hold every use of the verb's other classes.
            return cls(names, np.zeros((matrix.shape[1], 1)), np.zeros(1))
        svm = LinearSVC(
            C=cost, loss="hinge", intercept_scaling=0.3, tol=0.01, max_iter=100_000, random_state=0
        ).fit(matrix, targets)
        weights, biases = svm.coef_, svm.intercept_
        if len(names) == 2:
            weights, biases = np.vstack([-weights, weights]), np.hstack([-biases, biases])
        return cls(names, np.ascontiguousarray(weights.T), biases)

    def predict(self, matrix: Any) -> list[str]:
        return list(self.labels[(matrix @ self.weights + self.biases).argmax(axis=1)].tolist())
