"""Refitting the class head: a correction for each sense of each labelled verb.

It is logistic regression on top of the model's own logits, with a Gaussian prior that holds the
corrections near zero. The vectors that verbs share stay as they are, so other verbs keep their
answers, and each verb is a small problem of its own.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from verbwise.adaptation.uses import Label, Odds, Use
from verbwise.model.classes import softmax
from verbwise.model.senses import Sense
from verbwise.model.tags import Scores

Corrections = Mapping[Sense, Scores]

# The prior's standard deviations, in logits: of a shift for all of a sense's uses, and of the
# part that depends on the context.
SHIFT, CONTEXT = 3.5, 5.0
# Shares of those. Labels of a new domain need the most. On text that the model knows, labels that
# it gets wrong are mostly exceptions, and following them would make it worse.
FREEDOMS = (1.0, 0.4, 0.15)
FOLDS = 10

_STEPS, _SETTLED = 100, 1e-3
_IMPOSSIBLE = -1e4


class CrossValidation(NamedTuple):
    """Each label's class probabilities, after a refit on the folds that it is not in."""

    freedom: float
    odds: Sequence[Odds]


def cross_validate(labels: Sequence[Label]) -> CrossValidation:
    """With the freedom under which the held-out labels are likeliest; in a tie, the most."""

    def likelihood(trial: CrossValidation) -> float:
        shares = map(Label.probability, labels, trial.odds)
        return sum(math.log(max(share, 1e-30)) for share in shares)

    trials = (CrossValidation(freedom, _out_of_fold(labels, freedom)) for freedom in FREEDOMS)
    return max(trials, key=likelihood)


def refit(labels: Sequence[Label], freedom: float) -> dict[Sense, Scores]:
    """What to add to the senses of the labelled verbs: a vector and, last, a prior."""
    corrections: dict[Sense, Scores] = {}
    for own in _by_lemma(labels):
        [fitted] = _fit([labels[number] for number in own], np.ones((1, len(own)), bool), freedom)
        corrections |= fitted
    return corrections


def corrected(use: Use, corrections: Corrections) -> Odds:
    """Each class's probability under the corrections, likeliest first."""
    logits = use.logits.copy()
    for number, sense in enumerate(use.senses):
        if (row := corrections.get(sense)) is not None:
            logits[number] += row[:-1] @ use.features + row[-1]
    return use.odds(logits)


def _out_of_fold(labels: Sequence[Label], freedom: float) -> list[Odds]:
    folds = np.zeros(len(labels), int)
    corrections: list[dict[Sense, Scores]] = [{} for _ in range(FOLDS)]
    dealt = 0
    for own in _by_lemma(labels):
        # Dealt in turn, so each fold leaves as many of a verb's labels to learn from as it can.
        folds[own] = np.arange(dealt, dealt + len(own)) % FOLDS
        dealt += len(own)
        kept = folds[own] != np.arange(FOLDS)[:, None]
        fitted = _fit([labels[number] for number in own], kept, freedom)
        for into, more in zip(corrections, fitted, strict=True):
            into |= more
    return [corrected(one.use, corrections[fold]) for one, fold in zip(labels, folds, strict=True)]


def _by_lemma(labels: Sequence[Label]) -> Iterator[list[int]]:
    numbers = defaultdict(list)
    for number, label in enumerate(labels):
        if len(label.use.senses) > 1:
            numbers[label.lemma].append(number)
    yield from numbers.values()


def _fit(
    labels: Sequence[Label], kept: NDArray[np.bool_], freedom: float
) -> list[dict[Sense, Scores]]:
    """One verb's corrections, fitted once for each row of `kept`, which says on which labels."""
    # "Give" competes with "give up", whose senses take part but are not corrected.
    senses = list(dict.fromkeys(sense for label in labels for sense in label.use.senses))
    free = np.array([lemma == labels[0].lemma for lemma, _ in senses])
    logits = np.full((len(labels), len(senses)), _IMPOSSIBLE, np.float32)
    for row, label in zip(logits, labels, strict=True):
        row[[senses.index(sense) for sense in label.use.senses]] = label.use.logits
    right = np.array([[class_id in label.classes for _, class_id in senses] for label in labels])

    features = np.array([label.use.features for label in labels])
    scale = CONTEXT / np.linalg.norm(features, axis=1).mean()
    scales = freedom * np.append(np.full(features.shape[1], scale), SHIFT).astype(np.float32)
    inputs = np.column_stack([features, np.ones(len(labels), np.float32)]) * scales
    left, sizes, axes = np.linalg.svd(inputs, full_matrices=False)
    weights = _minimum(left * sizes, sizes, logits, right, kept[:, :, None] & free)
    rows = weights.transpose(0, 2, 1) @ axes * scales
    return [
        {sense: row for sense, row, own in zip(senses, fold, free, strict=True) if own}
        for fold in rows
    ]


def _minimum(
    inputs: Scores,
    sizes: Scores,
    logits: Scores,
    right: NDArray[np.bool_],
    counted: NDArray[np.bool_],
) -> Scores:
    """Accelerated gradient descent on the log loss plus half the squared weights.

    The columns of `inputs` are orthogonal, with norms `sizes`. That bounds the curvature along
    each (Böhning 1992), so each has a safe step of its own and there is no line search.
    """
    steps = 1 / (1 + sizes[:, None] ** 2 / 2)
    weights = ahead = np.zeros((len(counted), len(sizes), logits.shape[1]), np.float32)
    for step in range(_STEPS):
        scores = logits + inputs @ ahead
        # Where several classes are right, it is their sum that is made likely.
        errors = softmax(scores) - softmax(np.where(right, scores, _IMPOSSIBLE))
        gradient = inputs.T @ (errors * counted) + ahead
        weights, before = ahead - steps * gradient, weights
        ahead = weights + step / (step + 3) * (weights - before)
        if np.abs(gradient).max() < _SETTLED:
            break
    return weights
