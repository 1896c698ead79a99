"""`verbwise train --from`, and the steps that it shares with `suggest` and `audit`."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from verbwise.cli.corpus import warn
from verbwise.cli.options import load_analyzer
from verbwise.errors import VerbwiseError

if TYPE_CHECKING:
    from verbwise.adaptation.uses import Answer, Label
    from verbwise.analysis.analyzer import Analyzer
    from verbwise.model.folder import Model

Item = TypeVar("Item")

_PLACES_SHOWN = 3


def adapt(
    base: Path,
    paths: Sequence[Path],
    out: Path,
    lexicon: Sequence[Path],
    verbnet: Path | None,
    encoding: str,
) -> None:
    from verbwise import Lexicon
    from verbwise.adaptation.adapted import (
        adapted,
        check_replaceable,
        held_out,
        open_to,
        write_adapted,
    )
    from verbwise.adaptation.answers import read_answers
    from verbwise.adaptation.refit import cross_validate

    check_replaceable(out)
    analyzer = load_analyzer(base, lexicon)
    written_in = Lexicon.load(verbnet) if verbnet else None
    answers = read_answers(paths, analyzer.lexicon, written_in, encoding)
    model = open_to(analyzer.model, answers)
    labels = learnable(analyzer, model, answers)
    print("Cross-validating", file=sys.stderr)
    freedom, odds = cross_validate(labels)
    report = held_out(labels, odds)
    print("Refitting on all the labels", file=sys.stderr)
    names = [path.resolve().name for path in lexicon]
    write_adapted(adapted(model, labels, freedom), analyzer.lexicon, names, report, out)
    print(report)
    if report.gain.high < 0:
        warn("these labels make the model worse. `verbwise audit` lists the least likely")
    print(f"Wrote {out}. Use it with: verbwise analyze --model {out}")


def learnable(analyzer: "Analyzer", model: "Model", answers: Sequence["Answer"]) -> list["Label"]:
    """The answers that the model could give. A warning counts the others."""
    from verbwise.adaptation.adapted import labels_of

    found = list(in_progress(labels_of(analyzer, model, answers), len(answers), "labels"))
    if left_out := [one.place for one, label in zip(answers, found, strict=True) if not label]:
        places = "; ".join(left_out[:_PLACES_SHOWN]) + "; …" * (len(left_out) > _PLACES_SHOWN)
        message = (
            f"left out {len(left_out):,} of the labels, whose class is no candidate: the lexicon "
            f"does not give it to the verb, or the model misses the verb's particle ({places})"
        )
        if not any(found):
            raise VerbwiseError(message)
        warn(message)
    return [label for label in found if label]


def in_progress(items: Iterable[Item], count: int, name: str) -> Iterator[Item]:
    """The items as the encoder reads them: with a bar on a terminal, and elsewhere one line."""
    from rich.console import Console
    from rich.progress import track

    title = f"Encoding {count:,} {name}"
    if sys.stderr.isatty():
        yield from track(items, title, count, console=Console(stderr=True))
    else:
        print(title, file=sys.stderr)
        yield from items
