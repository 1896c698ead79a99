"""Bayesian multinomial regression with either prior, and the RBF support vector machine.

Labels count from 0. There are far fewer verbs than features, so what can be is done on the
verbs' dot products, the kernel: a run makes tens of thousands of fits.
"""

import numpy as np
from sklearn import config_context
from sklearn.svm import SVC

from verbwise.induction.neighbours import Matrix, Positions

GAUSSIAN_VARIANCE = 30.0
LAPLACE_RATE = 0.01
_MOST_STEPS = 500
_LONGEST_STEP = 2.0


def one_hot(labels: Positions) -> Matrix:
    """A row a class, and a column a verb."""
    return np.asarray(np.arange(labels.max() + 1)[:, None] == labels, np.float32)


def softmax(scores: Matrix) -> Matrix:
    powers: Matrix = np.exp(scores - scores.max(0))
    powers /= powers.sum(0)
    return powers


def around_training(kernel: Matrix, train: Positions, test: Positions) -> tuple[Matrix, Matrix]:
    """Training by training verbs and training by test verbs, with the origin at the former's mean.

    That takes the place of an intercept.
    """
    rows = kernel[train]
    inner, outer = rows.take(train, 1), rows.take(test, 1)
    means = inner.mean(0)
    shift = (means - means.mean())[:, None]
    return inner - means - shift, outer - outer.mean(0) - shift


def fit_gaussian(
    kernel: Matrix, labels: Positions, start: Matrix | None = None, tolerance: float = 0.02
) -> Matrix:
    """The posterior mode as weights of the training verbs: `weights @ kernel` are the logits.

    Conjugate gradients in the kernel's own metric, at one matrix product a step.
    """
    targets = one_hot(labels)
    precision = 1 / GAUSSIAN_VARIANCE
    weights = np.zeros_like(targets) if start is None else start.copy()
    scores = weights @ kernel
    direction = change = previous = np.zeros_like(targets)
    size = 1.0
    for _ in range(_MOST_STEPS):
        chances = softmax(scores)
        gradient = chances - targets + precision * weights
        image = gradient @ kernel
        size, former = float(np.vdot(gradient, image)), size
        if size <= tolerance**2 * len(labels) * precision:
            break
        carried = max((size - float(np.vdot(previous, image))) / former, 0)
        direction, change = carried * direction - gradient, carried * change - image
        weighted = chances * change
        curvature = np.vdot(weighted, change) - np.square(weighted.sum(0)).sum()
        curvature += precision * np.vdot(direction, change)
        # Newton's step along the direction, held short where the curvature may not last.
        longest = _LONGEST_STEP / np.abs(change).max()
        step = np.clip(-np.vdot(gradient, change) / curvature, -longest, longest)
        weights += step * direction
        scores += step * change
        previous = gradient
    return weights


def fit_laplace(vectors: Matrix, labels: Positions, tolerance: float = 0.2) -> Matrix:
    """The posterior mode, a row a class, by accelerated proximal gradients. Most of it is 0.

    It stops when no weight's gradient is off by more than `tolerance` times the prior's pull.
    """
    targets = one_hot(labels)
    weights: Matrix = np.zeros((len(targets), vectors.shape[1]), np.float32)
    scores: Matrix = np.zeros_like(targets)
    ahead, ahead_scores = weights, scores
    step = 1.0
    for number in range(_MOST_STEPS):
        chances = softmax(ahead_scores)
        gradient = (chances - targets) @ vectors
        # The safe step is far too short for many classes, so it is sought each time.
        step *= 1.2
        while True:
            moved = np.asarray(ahead - step * gradient, np.float32)
            moved -= np.clip(moved, -step * LAPLACE_RATE, step * LAPLACE_RATE)
            move, moved_scores = moved - ahead, moved @ vectors.T
            if np.abs(move).max(initial=0) <= tolerance * step * LAPLACE_RATE:
                return moved
            bend = np.vdot(softmax(moved_scores) - chances, moved_scores - ahead_scores)
            if step * bend <= np.vdot(move, move):
                break
            step /= 2
        momentum = np.float32(number / (number + 3))
        weights, ahead = moved, moved + momentum * (moved - weights)
        scores, ahead_scores = moved_scores, moved_scores + momentum * (moved_scores - scores)
    return weights


def svm_labels(
    kernel: Matrix, train: Positions, labels: Positions, test: Positions, cost: float, gamma: float
) -> Positions:
    """LIBSVM's labels for the test verbs. `kernel` holds the plain dot products."""

    def radial(rows: Positions) -> Matrix:
        lengths = kernel.diagonal().astype(np.float64)
        distances = lengths[rows, None] + lengths[train] - 2 * kernel[np.ix_(rows, train)]
        return np.asarray(np.exp(-gamma * distances))

    with config_context(assume_finite=True, skip_parameter_validation=True):
        machine = SVC(C=cost, kernel="precomputed").fit(radial(train), labels)
        return np.asarray(machine.predict(radial(test)))
