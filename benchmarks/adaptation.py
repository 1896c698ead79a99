"""Adapting the model to a new domain: suggested against random labels, drift, time, and the audit.

The domain's own labels play the user. They never say "no class", so that is ruled out in scoring.
"""

import argparse
import random
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from matplotlib.figure import Figure
from timing import machine, pin

from verbwise import Analyzer, Lexicon
from verbwise.adaptation.answers import read_answers, shown
from verbwise.adaptation.audit import audit
from verbwise.adaptation.refit import corrected, cross_validate, refit
from verbwise.adaptation.sheet import COLUMNS, UNSURE, rows_of
from verbwise.adaptation.suggestion import suggest
from verbwise.adaptation.uses import Label, Use, answered_uses, found_uses
from verbwise.evaluation.bootstrap import difference_interval
from verbwise.evaluation.labelled import LabelledSentence, read_labelled, write_labelled
from verbwise.evaluation.measures import accuracy, error_cut
from verbwise.formats.sheet import write_sheet

SIZES = (25, 50, 100, 175, 250, 375, 500)
SIZES_SHOWN = (100, 250, 500)
SWAPPED = 0.05

Key = Mapping[Use, frozenset[str | None]]
"""The right classes of each use."""
Curves = Mapping[str, Sequence[Mapping[int, float]]]
"""For each way of choosing labels and each seed, the share of errors removed at each size."""


def key_of(
    sentences: Sequence[LabelledSentence], analyzer: Analyzer, written_in: Lexicon | None
) -> Key:
    with TemporaryDirectory() as folder:
        write_labelled(path := Path(folder, "labels.jsonl"), sentences)
        answers = read_answers([path], analyzer.lexicon, written_in, may_conflict=True)
    uses = answered_uses(analyzer, answers)
    return {use: answer.classes for use, answer in zip(uses, answers, strict=True)}


def labels_of(uses: Sequence[Use], key: Key) -> list[Label]:
    """An answer that the model could never give costs a label, and teaches nothing."""
    return [label for use in uses if (label := Label.of(use, key[use]))]


class Exam:
    """The test labels. A verb that the model does not find is wrong, before and after."""

    def __init__(self, key: Key, analyzer: Analyzer) -> None:
        self._key = key
        sentences = {use.sentence.text: use.sentence for use in key}
        self._found = {(use.place, use.position) for use in found_uses(analyzer, sentences.items())}
        self.before = self.right([])

    def right(self, labels: Sequence[Label]) -> list[bool]:
        corrections = refit(labels, cross_validate(labels).freedom)
        return [
            (use.sentence.text, use.position) in self._found
            and next(filter(None, corrected(use, corrections)), "") in classes
            for use, classes in self._key.items()
        ]

    def curve(self, chosen: Sequence[Use], pool: Key) -> dict[int, float]:
        return {
            size: error_cut(
                accuracy(self.right(labels_of(chosen[:size], pool))), accuracy(self.before)
            )
            for size in SIZES
        }


def adapt(chosen: Sequence[Use], pool: Key, analyzer: Analyzer, out: Path) -> float:
    """Fills in the table of `suggest`, and returns the seconds that `verbwise train` takes."""
    labels = (Label.of(use, pool[use]) for use in chosen)
    answers = [shown(label.classes) if label else UNSURE for label in labels]
    rows = zip(rows_of(chosen, analyzer), answers, strict=True)
    table = out.with_suffix(".csv")
    write_sheet(table, COLUMNS, [(*row[:-1], answer) for row, answer in rows])
    command = ["verbwise", "train", "--from", analyzer.model.folder, table, "--out", out]
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", *command], check=True, stdout=sys.stderr)
    return time.perf_counter() - start


def drift(texts: Sequence[str], before: Analyzer, after: Analyzer) -> tuple[int, int]:
    """How many events of verbs with no label change their class, and how many there are."""
    covered = {lemma for lemma, _ in after.model.corrections}
    changed = [
        old.class_id != new.class_id
        for analyses in zip(before.analyze_many(texts), after.analyze_many(texts), strict=True)
        for old, new in zip(*(one.events for one in analyses), strict=True)
        if old.lemma not in covered
    ]
    return sum(changed), len(changed)


def swaps_found(labels: Sequence[Label], seed: int) -> float:
    """The share of the labels, swapped to another class of their verb, in the audit's top tenth."""
    chance = random.Random(seed)
    others = {
        label: sorted(own - label.classes - {None})
        for label in labels
        if (own := {class_id for lemma, class_id in label.use.senses if lemma == label.lemma})
    }
    drawn = chance.sample([one for one in labels if others[one]], round(SWAPPED * len(labels)))
    swapped = {
        one: Label(one.use, one.lemma, frozenset([chance.choice(others[one])])) for one in drawn
    }
    ranked = audit([swapped.get(label, label) for label in labels])
    top = {suspect.label for suspect in ranked[: len(labels) // 10]}
    return accuracy([label in top for label in swapped.values()])


def plot(curves: Curves, path: Path) -> None:
    figure = Figure(figsize=(6, 3.6), layout="constrained")
    axes = figure.subplots()
    for name, seeds in curves.items():
        points = [[0.0], *([curve[size] for curve in seeds] for size in SIZES)]
        axes.plot((0, *SIZES), list(map(fmean, points)), marker="o", label=name)
        axes.fill_between((0, *SIZES), list(map(min, points)), list(map(max, points)), alpha=0.2)
    axes.set(xlabel="labels", ylabel="test errors removed (%)")
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=130)


def spread(figures: Sequence[float]) -> str:
    return f"{fmean(figures):.1f}% ({min(figures):.1f} to {max(figures):.1f})"


def rows(options: argparse.Namespace) -> Iterator[tuple[str, str]]:
    analyzer, seeds = Analyzer(options.model), range(options.seeds)
    written_in = Lexicon.load(options.verbnet) if options.verbnet else None
    domain = read_labelled(options.domain)
    in_pool = list(dict.fromkeys(one.doc for one in domain))[: options.pool]
    pool = key_of([one for one in domain if one.doc in in_pool], analyzer, written_in)
    test = key_of([one for one in domain if one.doc not in in_pool], analyzer, written_in)
    exam, uses = Exam(test, analyzer), list(pool)
    yield "labels in the pool, and in the test", f"{len(pool):,} and {len(test):,}"

    suggested = [suggest(uses, SIZES[-1], seed=seed) for seed in seeds]
    after = exam.right(labels_of(suggested[0], pool))
    yield "accuracy before", f"{accuracy(exam.before):.1f}"
    yield f"accuracy after {SIZES[-1]} suggested labels", f"{accuracy(after):.1f}"
    yield "gain, with its 95% interval", str(difference_interval(after, exam.before))
    curves = {
        "suggested": [exam.curve(chosen, pool) for chosen in suggested],
        "random": [exam.curve(random.Random(seed).sample(uses, SIZES[-1]), pool) for seed in seeds],
    }
    for size in SIZES_SHOWN:
        for name, own in curves.items():
            yield f"errors removed by {size} {name} labels", spread([one[size] for one in own])
    if options.plot:
        plot(curves, options.plot)

    with TemporaryDirectory() as folder:
        seconds = adapt(suggested[0], pool, analyzer, out := Path(folder, "model"))
        texts = [one.text for one in read_labelled(options.other)]
        changed, events = drift(texts, analyzer, Analyzer(out))
    yield f"time to adapt on {SIZES[-1]} labels, start-up included", f"{seconds:.1f} s"
    yield (
        f"answers changed in {options.other.name}, for verbs with no label",
        f"{100 * changed / events:.2f}% ({changed:,} of {events:,})",
    )
    found = [swaps_found(labels_of(uses, pool), seed) for seed in seeds]
    yield "swapped labels in the top tenth of the audit", spread(found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("domain", type=Path, help="labelled sentences of the new domain")
    parser.add_argument("other", type=Path, help="labelled sentences of the model's own domain")
    parser.add_argument("--pool", type=int, default=69, help="documents to label; the rest test")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--verbnet", type=Path, help="the VerbNet in which the labels are written")
    parser.add_argument("--model", type=Path, help="a model folder, in place of the shipped one")
    parser.add_argument("--plot", type=Path, help="the image file for the curves")
    options = parser.parse_args()
    pin()
    table = [f"| {measure} | {value} |" for measure, value in rows(options)]
    print(f"Mean of {options.seeds} seeds (lowest to highest); {machine()}\n")
    print("| measure | result |", "| --- | ---: |", *table, sep="\n")


if __name__ == "__main__":
    main()
