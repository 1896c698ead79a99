"""Choosing the SVM's cost and the weight of each kind of feature."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from verbwise.experiments.disambiguation.features import KINDS
from verbwise.experiments.disambiguation.instances import Instance
from verbwise.experiments.disambiguation.protocol import (
    Verb,
    folds,
    is_held_out,
    pooled,
    score_verbs,
)
from verbwise.experiments.disambiguation.svm import Settings

START = Settings(cost=4, weights=dict.fromkeys(KINDS, 1))
ROUNDS = 3


def tune(train: Mapping[str, Sequence[Instance]], dev: Iterable[Instance]) -> Settings:
    """Doubles or halves one number at a time, and keeps what cross-validates better.

    The documents that Table 4 scores take no part.
    """
    kept = {
        lemma: [use for use in uses if not is_held_out(use.doc)] for lemma, uses in train.items()
    }
    for use in dev:
        if use.lemma in kept:
            kept[use.lemma].append(use)
    verbs = [Verb(uses) for uses in kept.values() if uses]

    def right(settings: Settings) -> int:
        return pooled(score_verbs(verbs, settings, folds)).right

    best, most = START, right(START)
    for _ in range(ROUNDS):
        before = best
        for number in (*KINDS, "cost"):
            for settings in _changed(best, number):
                if (found := right(settings)) > most:
                    best, most = settings, found
                    break
        if best == before:
            break
    return best


def _changed(settings: Settings, number: str) -> Iterator[Settings]:
    weights = settings.weights or {}
    for factor in (2, 0.5):
        if number in weights:
            yield replace(settings, weights={**weights, number: weights[number] * factor})
        else:
            yield replace(settings, cost=settings.cost * factor)
