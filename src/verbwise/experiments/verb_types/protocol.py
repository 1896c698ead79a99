"""The paper's trials: which verbs train, which are tested, and the mean recall."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import combinations
from math import comb

import numpy as np

from verbwise.experiments.verb_types.paper import Learner
from verbwise.experiments.verb_types.tasks import Split, recalls
from verbwise.induction.neighbours import Positions

TRIALS = 10
WAYS = (2, 5, 10, 20, 30, 40)
SAMPLED_TASKS, FULL_TASKS = 20, 100

Task = tuple[str, list[Positions]]
"""The name under which results are averaged, and the rows of each class's verbs."""


@dataclass(frozen=True, slots=True)
class Recall:
    """Means over the trials, in per cent. `error` is the standard error of `macro`."""

    macro: float
    micro: float
    error: float

    def __str__(self) -> str:
        return f"{self.macro:.1f}/{self.micro:.1f}"


@dataclass(frozen=True, eq=False)
class Trial:
    """`tuning` are the training verbs of the largest task that no task of the trial tests."""

    splits: list[tuple[str, Split]]
    tuning: tuple[Positions, Positions]

    def largest(self) -> "Trial":
        return Trial([_largest(self.splits)], self.tuning)


def many_way_tasks(classes: list[Positions], name: str, *, full: bool) -> list[Task]:
    """Tasks of 2 to 40 of the classes, and under `name` the one of all."""
    chance = np.random.default_rng(0)
    tasks = []
    for ways in (ways for ways in WAYS if ways < len(classes)):
        wanted = FULL_TASKS if full else SAMPLED_TASKS
        chosen: set[tuple[int, ...]] = set()
        if (full and ways == 2) or comb(len(classes), ways) <= wanted:
            chosen.update(combinations(range(len(classes)), ways))
        while len(chosen) < min(wanted, comb(len(classes), ways)):
            chosen.add(tuple(sorted(chance.choice(len(classes), ways, replace=False).tolist())))
        tasks += [(f"{ways}-way", [classes[at] for at in some]) for some in sorted(chosen)]
    return [*tasks, (name, classes)]


def trials_of(tasks: Sequence[Task], verbs: Sequence[str], size: int) -> Iterator[Trial]:
    """Ten draws of `size` training verbs a class. One order of the verbs serves every task.

    It goes by their checksums, so a verb that another corpus adds does not reshuffle the rest.
    """
    for seed in range(TRIALS):
        checksums = [sha256(f"{seed} {verb}".encode()).hexdigest() for verb in verbs]
        order = np.argsort(np.argsort(checksums))
        splits = [(name, Split.of(classes, order, size)) for name, classes in tasks]
        _, largest = _largest(splits)
        untested = ~np.isin(largest.train, np.concatenate([split.test for _, split in splits]))
        yield Trial(splits, (largest.train[untested], largest.train_labels[untested]))


def evaluate(learner: Learner, trials: Sequence[Trial], *, full: bool) -> Mapping[str, Recall]:
    """By task name. Settings are chosen once a trial or, if `full`, for each task in it."""
    scores: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for trial in trials:
        shared = None if full else learner(*trial.tuning)
        for name, split in trial.splits:
            classify = shared or learner(split.train, split.train_labels)
            scores[name].append(recalls(split.test_labels, classify(split)))
    results = {}
    for name, pairs in scores.items():
        macro, micro = np.reshape(pairs, (len(trials), -1, 2)).mean(1).T
        error = macro.std(ddof=1) / np.sqrt(len(trials))
        results[name] = Recall(float(macro.mean()), float(micro.mean()), float(error))
    return results


def _largest(splits: Sequence[tuple[str, Split]]) -> tuple[str, Split]:
    return max(splits, key=lambda named: named[1].train_labels.max())
