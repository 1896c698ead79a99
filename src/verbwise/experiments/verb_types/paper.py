"""The paper's system: select, normalise and classify, with settings chosen on training verbs."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import numpy as np

from verbwise.experiments.verb_types.classifiers import (
    around_training,
    fit_gaussian,
    fit_laplace,
    svm_labels,
)
from verbwise.experiments.verb_types.counts import Counts
from verbwise.experiments.verb_types.tasks import Split, folds
from verbwise.experiments.verb_types.weighting import NORMALISATIONS, SIZES, centred, ranked
from verbwise.induction.neighbours import Matrix, Positions

Classify = Callable[[Split], Positions]
"""Learns from a split's training verbs, and labels its test verbs."""

Learner = Callable[[Positions, Positions], Classify]
"""Chooses a system's settings from some verbs and their labels."""

_FULL_GRID = list(product(2.0 ** np.arange(-5, 16, 2), 2.0 ** np.arange(-15, 4, 2))), 10
_SHORT_GRID = [(2.0, 2.0**-1), (2.0**3, 2.0**-3), (2.0**7, 2.0**-7)], 3


@dataclass(frozen=True)
class Setting:
    features: str
    selection: str = "frequency"
    normalisation: str = "correlation"
    classifier: str = "BMR"


class Space:
    """The verbs as vectors of their best n features, for each n that is tried.

    A plain matrix, as JOANIS07's, holds shares and not counts: it is kept whole, under a root.
    """

    def __init__(
        self, values: Counts | Matrix, selection: str, normalisation: str, parts: int
    ) -> None:
        self._normalise: Callable[[Matrix], Matrix] = np.sqrt
        if isinstance(values, Counts):
            self._normalise = NORMALISATIONS[normalisation]
            best = ranked(values.matrix, selection)[: SIZES[-1]]
            self._values = values.matrix[:, best].toarray()
            self._sizes = sorted({min(size, len(best)) for size in SIZES})
        else:
            self._values, self._sizes = values, [values.shape[1]]
        self._parts = parts
        self._kernels: dict[int, Matrix] = {}
        self._curves: dict[bytes, dict[int, float]] = {}

    def curve(self, rows: Positions, labels: Positions) -> dict[int, float]:
        """For each n, BMR's cross-validated accuracy on these verbs, in per cent."""
        key = rows.tobytes() + labels.tobytes()
        if key not in self._curves:
            right = dict.fromkeys(self._sizes, 0)
            for fold in folds(rows, labels, self._parts):
                weights = None  # The last n's solution is a good start for the next.
                for size in self._sizes:
                    inner, outer = around_training(self._kernel(size), fold.train, fold.test)
                    weights = fit_gaussian(inner, fold.train_labels, weights)
                    right[size] += int(((weights @ outer).argmax(0) == fold.test_labels).sum())
            self._curves[key] = {size: 100 * count / len(rows) for size, count in right.items()}
        return self._curves[key]

    def learner(
        self, classifier: str, *, sized_by: "Space | None" = None, full: bool = False
    ) -> Learner:
        """Takes the n that is best for BMR, here or in `sized_by`. `full` is the SVM's grid."""

        def learn(rows: Positions, labels: Positions) -> Classify:
            curve = (sized_by or self).curve(rows, labels)
            size = max(curve, key=curve.__getitem__)
            if classifier == "Laplace":
                return _laplace(self._vectors(size))
            if classifier == "SVM":
                grid, parts = _FULL_GRID if full else _SHORT_GRID
                return _svm(self._kernel(size), grid, folds(rows, labels, parts))
            return _gaussian(self._kernel(size))

        return learn

    def _vectors(self, size: int) -> Matrix:
        return centred(self._normalise(self._values[:, :size]))

    def _kernel(self, size: int) -> Matrix:
        if size not in self._kernels:
            vectors = self._vectors(size)
            self._kernels[size] = vectors @ vectors.T
        return self._kernels[size]


def _gaussian(kernel: Matrix) -> Classify:
    def classify(split: Split) -> Positions:
        inner, outer = around_training(kernel, split.train, split.test)
        return np.asarray((fit_gaussian(inner, split.train_labels) @ outer).argmax(0))

    return classify


def _laplace(vectors: Matrix) -> Classify:
    def classify(split: Split) -> Positions:
        origin = vectors[split.train].mean(0)
        weights = fit_laplace(vectors[split.train] - origin, split.train_labels)
        return np.asarray((weights @ (vectors[split.test] - origin).T).argmax(0))

    return classify


def _svm(kernel: Matrix, grid: list[tuple[float, float]], trials: list[Split]) -> Classify:
    def labels(split: Split, point: tuple[float, float]) -> Positions:
        return svm_labels(kernel, split.train, split.train_labels, split.test, *point)

    def right(point: tuple[float, float]) -> int:
        return sum(int((labels(fold, point) == fold.test_labels).sum()) for fold in trials)

    best = max(grid, key=right)
    return lambda split: labels(split, best)
