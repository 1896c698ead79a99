"""`verbwise audit`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from verbwise.cli.adapt import learnable
from verbwise.cli.corpus import EncodingOption
from verbwise.cli.options import LexiconOption, ModelOption, VerbnetOption, load_analyzer
from verbwise.cli.tables import print_table

_COLUMNS = (
    "place",
    "verb",
    "label",
    "probability",
    "likelier class",
    "its probability",
    "sentence",
)
_ON_A_TERMINAL = 20


def audit(
    paths: Annotated[
        list[Path], typer.Argument(metavar="FILE", help="Labels, as tables or JSON Lines.")
    ],
    count: Annotated[
        int | None,
        typer.Option(
            "--count",
            "-n",
            min=1,
            metavar="N",
            help=f"How many to list. Default: {_ON_A_TERMINAL} on a terminal, or else all, as TSV.",
        ),
    ] = None,
    model: ModelOption = None,
    lexicon: LexiconOption = None,
    verbnet: VerbnetOption = None,
    encoding: EncodingOption = "utf-8",
) -> None:
    """Rank labels by how likely they are to be wrong, each with the likelier class."""
    from verbwise import Lexicon
    from verbwise.adaptation import audit
    from verbwise.adaptation.adapted import open_to
    from verbwise.adaptation.answers import read_answers, shown
    from verbwise.adaptation.sheet import marked
    from verbwise.formats.sheet import sheet_line

    analyzer = load_analyzer(model, lexicon)
    written_in = Lexicon.load(verbnet) if verbnet else None
    answers = read_answers(paths, analyzer.lexicon, written_in, encoding, may_conflict=True)
    # A model that was adapted on these labels would vouch for them all.
    unadapted = open_to(replace(analyzer.model, corrections={}), answers)
    suspects = audit.audit(learnable(analyzer, unadapted, answers))
    rows = [
        (
            label.use.place,
            label.lemma,
            shown(label.classes),
            f"{probability:.3f}",
            *((shown([rival]), f"{its:.3f}") if its > probability else ("", "")),
            marked(label.use.sentence, label.use.position),
        )
        for label, probability, rival, its in suspects
    ]
    if not sys.stdout.isatty():
        sys.stdout.writelines(f"{sheet_line(row)}\n" for row in (_COLUMNS, *rows[:count]))
        return
    print_table(
        ("label", "likelier class", "sentence"),
        [
            (f"{given} ({share})", rival and f"{rival} ({its})", f"{place}: {sentence}")
            for place, _, given, share, rival, its, sentence in rows[: count or _ON_A_TERMINAL]
        ],
    )
    doubted = sum(one.rival_probability > one.probability for one in suspects)
    print(f"\nAnother class is likelier for {doubted:,} of {len(suspects):,} labels.")
