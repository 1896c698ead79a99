"""The best system: a kernel for each kind of evidence, and their weights learnt from the verbs."""

from collections.abc import Sequence

import numpy as np
from scipy import linalg

from verbwise.experiments.verb_types.classifiers import around_training, one_hot
from verbwise.experiments.verb_types.paper import Classify, Learner
from verbwise.experiments.verb_types.tasks import Split
from verbwise.induction.neighbours import Matrix, Positions, inverse

RIDGE = 0.05
_ROUNDS = 10


def kernel_weights(kernels: Sequence[Matrix], rows: Positions, labels: Positions) -> Matrix:
    """Weights that add up to 1, and make these verbs' classes likely under a Gaussian process.

    Each round scales a weight by how much of the labels its kernel explains, over how much it
    would explain of noise: the fixed point of that is a maximum of the marginal likelihood.
    """
    targets = _targets(labels)
    noise = np.eye(len(rows), dtype=np.float32)
    flat = np.stack([*(kernel[rows].take(rows, 1) for kernel in kernels), noise])
    flat = flat.reshape(len(flat), -1)
    weights = np.full(len(flat), targets.var() / len(flat), np.float32)
    for _ in range(_ROUNDS):
        covariance = (weights @ flat).reshape(noise.shape) + 1e-3 * weights.sum() * noise
        precision = linalg.cho_solve(linalg.cho_factor(covariance), noise)
        dual = targets @ precision
        explained, expected = flat @ (dual.T @ dual).ravel(), flat @ precision.ravel()
        weights *= np.maximum(explained, 1e-9) / np.maximum(len(targets) * expected, 1e-6)
    return np.asarray(weights[:-1] / weights[:-1].sum())


def combined(kernels: Sequence[Matrix]) -> Learner:
    """Ridge regression on exp(cosine) in the weighted sum of the kernels: near verbs count most."""

    def learn(rows: Positions, labels: Positions) -> Classify:
        kernel = np.zeros_like(kernels[0])
        for weight, one in zip(kernel_weights(kernels, rows, labels), kernels, strict=True):
            kernel += weight * one
        scales = inverse(np.sqrt(kernel.diagonal()))
        kernel = np.exp(kernel * scales * scales[:, None])

        def classify(split: Split) -> Positions:
            inner, outer = around_training(kernel, split.train, split.test)
            inner[np.diag_indices_from(inner)] += RIDGE
            weights = linalg.cho_solve(linalg.cho_factor(inner), _targets(split.train_labels).T)
            return np.asarray((weights.T @ outer).argmax(0))

        return classify

    return learn


def _targets(labels: Positions) -> Matrix:
    targets = one_hot(labels)
    return np.asarray(targets - targets.mean(1, keepdims=True))
