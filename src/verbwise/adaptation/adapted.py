"""From answers to an adapted model, and its folder."""

import shutil
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from verbwise.adaptation.refit import FOLDS, refit
from verbwise.adaptation.uses import SOFTENING, Answer, Label, Odds, answered_uses
from verbwise.analysis.analyzer import Analyzer
from verbwise.analysis.events import EventBuilder
from verbwise.errors import VerbwiseError
from verbwise.evaluation.bootstrap import Interval, accuracy_interval, difference_interval
from verbwise.files import write_text
from verbwise.lexicon import Lexicon
from verbwise.lexicon.table import write_table
from verbwise.model.folder import (
    CARD,
    DEFAULT,
    LEXICON,
    NETWORK,
    TOKENIZER,
    Model,
    write_heads,
)
from verbwise.model.senses import Sense


class HeldOut(NamedTuple):
    """Class accuracy on the labels, each scored by a refit that did not see it."""

    labels: int
    verbs: int
    before: Interval
    after: Interval
    gain: Interval

    def __str__(self) -> str:
        return (
            f"Held-out accuracy on {self.labels:,} label{'s' * (self.labels > 1)} "
            f"of {self.verbs:,} verb{'s' * (self.verbs > 1)} "
            f"({FOLDS}-fold cross-validation, 95% intervals):\n"
            f"  before  {self.before}\n  after   {self.after}\n  gain    {self.gain}"
        )


def open_to(model: Model, answers: Iterable[Answer]) -> Model:
    """The model, with "no class" among the candidates of every verb that has it as an answer.

    A verb from a lexicon extension starts without it.
    """
    unclassed: list[Sense] = [(one.lemma, None) for one in answers if None in one.classes]
    return replace(model, priors={**dict.fromkeys(unclassed, 0.0), **model.priors})


def labels_of(
    analyzer: Analyzer, model: Model, answers: Sequence[Answer]
) -> Iterable[Label | None]:
    """Each answer's label under the model's head, or None if that could never give its class."""
    uses = answered_uses(analyzer, answers, EventBuilder(model, analyzer.lexicon))
    return (Label.of(use, one.classes) for use, one in zip(uses, answers, strict=True))


def held_out(labels: Sequence[Label], out_of_fold: Sequence[Odds]) -> HeldOut:
    before, after = (
        [next(iter(odds)) in label.classes for label, odds in zip(labels, all_odds, strict=True)]
        for all_odds in ([label.use.odds() for label in labels], out_of_fold)
    )
    return HeldOut(
        len(labels),
        len({label.lemma for label in labels}),
        accuracy_interval(before),
        accuracy_interval(after),
        difference_interval(after, before),
    )


def adapted(model: Model, labels: Sequence[Label], freedom: float) -> Model:
    """The model refitted on the labels, on top of any corrections that it has."""
    corrections = {
        sense: row + model.corrections.get(sense, 0)
        for sense, row in refit(labels, freedom).items()
    }
    return replace(model, corrections={**model.corrections, **corrections}, softening=SOFTENING)


def check_replaceable(out: Path) -> None:
    """Only a model, and never the shipped one, may be written over."""
    if out.resolve() == DEFAULT.resolve():
        raise VerbwiseError(f"{out}: is the shipped model. Choose another --out")
    if out.exists() and any(out.iterdir()) and not (out / NETWORK).is_file():
        raise VerbwiseError(f"{out}: holds files and no model. Choose another --out")


def write_adapted(
    model: Model, lexicon: Lexicon, additions: Sequence[str], report: HeldOut, out: Path
) -> None:
    """Writes a folder that needs nothing else. `additions` name the lexicon's new sources."""
    check_replaceable(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".verbwise-", dir=out if out.exists() else out.parent) as place:
        folder = Path(place, "model")
        folder.mkdir()
        for name in (NETWORK, TOKENIZER):
            shutil.copyfile(model.folder / name, folder / name)
        own = lexicon is not Lexicon.default()
        if own:
            write_table(folder / LEXICON, lexicon)
        name = ", then ".join([model.lexicon, *additions])
        write_heads(replace(model, folder=folder, lexicon=name, has_own_lexicon=own))
        _write_card(folder / CARD, model.folder, name, report)
        if not out.exists():
            folder.rename(out)
            return
        for file in sorted(folder.iterdir()):  # whatever else the user keeps there stays
            file.replace(out / file.name)


def _write_card(path: Path, base: Path, lexicon: str, report: HeldOut) -> None:
    with write_text(path) as file:
        file.write(
            f"# An adapted verbwise model\n\nThe class head of `{base.resolve().name}`, refitted "
            f"by `verbwise train --from`.\n\nLexicon: {lexicon}.\n\n```\n{report}\n```\n"
        )
        if (base / CARD).is_file():  # it credits the data that the network was trained on
            card = (base / CARD).read_text(encoding="utf-8")
            file.write(f"\nThe card of the model that it was adapted from follows.\n\n{card}")
