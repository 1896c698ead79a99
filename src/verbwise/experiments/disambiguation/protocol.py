"""The paper's experiments: cross-validation, and the feature sets of its Table 4."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.stats import wilcoxon
from sklearn.model_selection import GroupKFold

from verbwise.experiments.disambiguation.features import DDN, KINDS, LEXICAL, SEMANTIC, SYNTACTIC
from verbwise.experiments.disambiguation.instances import Instance, single_labels
from verbwise.experiments.disambiguation.svm import Settings, Svm, Vectors

FOLDS = 5
FEATURE_SETS = {
    "lexical": LEXICAL,
    "lexical + syntactic": LEXICAL + SYNTACTIC,
    "lexical + semantic": LEXICAL + SEMANTIC + DDN,
    "all but DDN": LEXICAL + SYNTACTIC + SEMANTIC,
    "lexical + syntactic + DDN": LEXICAL + SYNTACTIC + DDN,
    "all features": KINDS,
}

Split = tuple[NDArray[np.intp], NDArray[np.intp]]
"""The positions of the instances to train on, and of those to score."""


class Verb:
    """One verb's instances, ready for any number of experiments."""

    def __init__(self, uses: Sequence[Instance]) -> None:
        self.uses = uses
        self.lemma = uses[0].lemma
        self.labels = np.array(single_labels(uses))
        self.vectors = Vectors([use.features for use in uses])
        # As in the paper, the baseline has seen every instance, the scored ones too.
        self.most_frequent = Counter(self.labels.tolist()).most_common(1)[0][0]


@dataclass(frozen=True, slots=True)
class Score:
    """Counts over the instances that were scored."""

    instances: int
    baseline: int
    right: int

    @property
    def accuracy(self) -> float:
        return 100 * self.right / self.instances

    @property
    def baseline_accuracy(self) -> float:
        return 100 * self.baseline / self.instances


def pooled(scores: Mapping[str, Score]) -> Score:
    return Score(
        sum(one.instances for one in scores.values()),
        sum(one.baseline for one in scores.values()),
        sum(one.right for one in scores.values()),
    )


def folds(verb: Verb) -> Iterator[Split]:
    """A document is never in two folds, since it tends to keep to one sense of a verb."""
    documents = [use.doc for use in verb.uses]
    if (count := len(set(documents))) > 1:
        yield from GroupKFold(min(FOLDS, count)).split(documents, groups=documents)


def is_held_out(document: str) -> bool:
    """True of three documents in ten, by their name alone."""
    return int(hashlib.sha256(document.encode()).hexdigest(), 16) % 10 < 3


def seventy_thirty(verb: Verb) -> Iterator[Split]:
    held_out = np.array([is_held_out(use.doc) for use in verb.uses])
    if held_out.any() and not held_out.all():
        yield np.flatnonzero(~held_out), np.flatnonzero(held_out)


def score_verbs(
    verbs: Iterable[Verb], settings: Settings, splits: Callable[[Verb], Iterable[Split]]
) -> dict[str, Score]:
    """By lemma. A verb that cannot be split is left out."""
    scores = {}
    for verb in verbs:
        matrix = verb.vectors.matrix(settings)
        answers = []
        for train, test in splits(verb):
            guesses = Svm.fit(matrix[train], verb.labels[train], settings.cost).predict(
                matrix[test]
            )
            answers += [
                (guess, verb.uses[at].labels) for guess, at in zip(guesses, test, strict=True)
            ]
        if answers:
            scores[verb.lemma] = Score(
                len(answers),
                sum(verb.most_frequent in labels for _, labels in answers),
                sum(guess in labels for guess, labels in answers),
            )
    return scores


def signed_rank_p(first: Mapping[str, Score], second: Mapping[str, Score]) -> float:
    """Wilcoxon's two-sided test, on each verb's pair of accuracies."""
    gains = [(second[lemma].right - one.right) / one.instances for lemma, one in first.items()]
    return float(wilcoxon(gains).pvalue) if any(gains) else 1.0
