"""Tables of verbs and their classes, and their splits into training and test verbs."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from verbwise.errors import VerbwiseError
from verbwise.formats.sheet import read_sheet
from verbwise.induction.neighbours import Positions
from verbwise.text.words import plain

FEWEST_USES = 20
MOST_VERBS = 5000

Classes = dict[str, str]
"""Each verb's class, or "" where it is not known."""


def read_tasks(path: Path, column: str) -> dict[str, Classes]:
    """The classes in one column of a table of verbs, by its column `task` if it has one."""
    tasks: dict[str, Classes] = defaultdict(dict)
    spellings: dict[str, str] = {}
    for line, cells in read_sheet(path, ["verb", column], ["task"]):
        verb, name, task = (
            " ".join(plain(cells.get(key, "")).split()) for key in ("verb", column, "task")
        )
        verb, name = verb.lower(), spellings.setdefault(name.casefold(), name)
        if not verb:
            raise VerbwiseError(f"{path}, line {line}: this row has no verb")
        if not (verb + name + task).isprintable():
            raise VerbwiseError(f"{path}, line {line}: this row holds a control character")
        classes = tasks[task]
        if classes.setdefault(verb, name) != name:
            raise VerbwiseError(
                f'{path}, line {line}: "{verb}" is listed as "{classes[verb]}" and as "{name}". '
                "A verb has one class here: keep one of the rows"
            )
        if len(classes) > MOST_VERBS:
            raise VerbwiseError(f"{path}, line {line}: more than {MOST_VERBS:,} verbs")
    if not tasks:
        raise VerbwiseError(f"{path}: no verbs below the header")
    return dict(tasks)


def read_classes(path: Path, column: str = "class") -> Classes:
    """A table that holds a single task."""
    first, *others = read_tasks(path, column).values()
    if others:
        raise VerbwiseError(f"{path}: its column task names {len(others) + 1} tasks. Keep one")
    return first


def usable(classes: Classes, frequent: Collection[str], place: str) -> dict[str, list[str]]:
    """The frequent verbs by class, less any class without one to train on and one to test."""
    members: dict[str, list[str]] = defaultdict(list)
    for verb, name in sorted(classes.items()):
        if name and verb in frequent:
            members[name].append(verb)
    kept = {name: verbs for name, verbs in sorted(members.items()) if len(verbs) > 1}
    if len(kept) < 2:
        raise VerbwiseError(
            f"{place}: only {sum(map(len, members.values()))} of its classed verbs have "
            f"{FEWEST_USES} uses in the corpus, and it takes two classes of two such verbs. "
            "Give the verbs as lemmas, and a larger corpus in their language"
        )
    return kept


@dataclass(frozen=True, eq=False)
class Split:
    """Verbs as rows of the evidence, and their classes counted from 0."""

    train: Positions
    train_labels: Positions
    test: Positions
    test_labels: Positions

    @classmethod
    def of(cls, members: Sequence[Positions], order: Positions, size: int) -> "Split":
        """Each class trains on the `size` verbs that `order` ranks first, or on all but one."""
        shuffled = [rows[np.argsort(order[rows])] for rows in members]
        train = [rows[: min(size, len(rows) - 1)] for rows in shuffled]
        test = [rows[len(taken) :] for rows, taken in zip(shuffled, train, strict=True)]
        return cls(*labelled(train), *labelled(test))


def folds(rows: Positions, labels: Positions, number: int) -> list[Split]:
    """Stratified: the verbs of each class are dealt out in turn. A class's only verb stays in."""
    number = min(number, len(rows))
    fold = np.argsort(np.argsort(labels, kind="stable")) % number
    fold[np.bincount(labels)[labels] == 1] = -1
    held = (fold == one for one in range(number))
    return [Split(rows[~out], labels[~out], rows[out], labels[out]) for out in held if out.any()]


def rows_by_class(members: Mapping[str, Sequence[str]], verbs: Sequence[str]) -> list[Positions]:
    row_of = {verb: row for row, verb in enumerate(verbs)}
    return [np.array([row_of[verb] for verb in some]) for some in members.values()]


def labelled(members: Sequence[Positions]) -> tuple[Positions, Positions]:
    return np.concatenate(members), np.repeat(np.arange(len(members)), list(map(len, members)))


def recalls(true: Positions, found: Positions) -> tuple[float, float]:
    """Macro- and micro-averaged recall, in per cent."""
    sizes = np.bincount(true)
    right = np.bincount(true, true == found)
    return 100 * float(np.mean(right[sizes > 0] / sizes[sizes > 0])), 100 * right.sum() / len(true)
