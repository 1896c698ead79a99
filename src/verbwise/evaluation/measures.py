"""Arithmetic of the measures. All are percentages but the calibration error."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence, Set
from typing import NamedTuple

from verbwise.evaluation.labelled import LabelledSentence
from verbwise.lexicon import lemma_key

ENOUGH_INSTANCES = 10
_BINS = 10


class F1(NamedTuple):
    right: int
    found: int
    wanted: int

    @staticmethod
    def of(found: Set[Hashable], wanted: Set[Hashable]) -> "F1":
        return F1(len(found & wanted), len(found), len(wanted))

    @property
    def score(self) -> float:
        return 200 * self.right / max(self.found + self.wanted, 1)


def accuracy(outcomes: Collection[bool]) -> float:
    return 100 * sum(outcomes) / max(len(outcomes), 1)


def error_cut(reached: float, baseline: float) -> float:
    """The share of the baseline's errors that are gone."""
    return 100 * (reached - baseline) / (100 - baseline) if baseline < 100 else 0.0


def most_frequent_classes(training: Iterable[LabelledSentence]) -> dict[str, str | None]:
    """The baseline, for the lemmas with two or more human labels and enough instances."""
    counts: dict[str, Counter[str | None]] = defaultdict(Counter)
    for sentence in training:
        for verb in sentence.verbs:
            if verb.class_source == "human" and verb.classes is not None:
                counts[lemma_key(verb.lemma)][verb.classes[0] if verb.classes else None] += 1
    return {
        lemma: own.most_common(1)[0][0]
        for lemma, own in counts.items()
        if len(own) > 1 and own.total() >= ENOUGH_INSTANCES
    }


def calibration_error(confidences: Sequence[float], outcomes: Sequence[bool]) -> float:
    """The mean gap between confidence and accuracy, over ten bins of equal width."""
    gaps = [0.0] * _BINS
    for confidence, right in zip(confidences, outcomes, strict=True):
        gaps[min(int(confidence * _BINS), _BINS - 1)] += confidence - right
    return sum(map(abs, gaps)) / max(len(outcomes), 1)
