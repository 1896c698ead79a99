"""`verbwise suggest`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from verbwise.cli.adapt import in_progress
from verbwise.cli.corpus import ColumnOption, EncodingOption, open_corpus, warn
from verbwise.cli.options import LexiconOption, ModelOption, check_free, load_analyzer
from verbwise.errors import VerbwiseError

_DEFAULT_OUT = Path("suggestions.csv")


def suggest(
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH", help="Your text: files, folders or globs.")
    ],
    count: Annotated[
        int, typer.Option("--count", "-n", min=1, metavar="N", help="How many uses to pick.")
    ] = 200,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="The CSV or TSV file to write. Default: standard output if it is redirected, "
            f"or else {_DEFAULT_OUT}.",
        ),
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace a table that is at --out.")
    ] = False,
    labelled: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", help="Answers that you have, not to be asked again. May be repeated."
        ),
    ] = None,
    model: ModelOption = None,
    lexicon: LexiconOption = None,
    encoding: EncodingOption = "utf-8",
    column: ColumnOption = None,
) -> None:
    """Pick the verb uses most worth labelling, and write a table for the answers."""
    from verbwise.adaptation import suggestion
    from verbwise.adaptation.answers import read_answers
    from verbwise.adaptation.sheet import COLUMNS, rows_of
    from verbwise.adaptation.uses import answered_uses, found_uses
    from verbwise.formats.sheet import sheet_line, write_sheet

    out = out or (_DEFAULT_OUT if sys.stdout.isatty() else None)
    if out and out.resolve() in map(Path.resolve, labelled or ()):
        raise VerbwiseError(f"{out}: it is also --labelled, and its answers would be lost")
    if out:
        check_free(out, overwrite)
    if out and out.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise VerbwiseError(f"{out}: name a .csv or .tsv file, which a spreadsheet opens too")
    analyzer = load_analyzer(model, lexicon)
    answers = read_answers(labelled, analyzer.lexicon) if labelled else []
    with open_corpus(paths, encoding=encoding, column=column) as corpus:
        sentences = suggestion.sampled_sentences(corpus.passages())
        if corpus.failures and not sentences:
            return
        uses = found_uses(analyzer, in_progress(sentences, len(sentences), "sentences"))
        chosen = suggestion.suggest(uses, count, list(answered_uses(analyzer, answers)))
        if not chosen:
            raise VerbwiseError(
                "nothing to label: the text has no new use of a verb of the lexicon"
            )
        if len(chosen) < count:
            warn(f"the text has no more uses to label than {len(chosen):,}")
        rows = rows_of(chosen, analyzer)
        if out is None:
            sys.stdout.writelines(f"{sheet_line(row, ',')}\n" for row in (COLUMNS, *rows))
            return
        write_sheet(out, COLUMNS, rows)
        # A model that has learnt the earlier labels would count them twice.
        start = ["default", *labelled] if labelled else [model or "default"]
        print(
            f'Wrote {out}. Put a candidate\'s letter under "answer", then run:\n'
            f"  verbwise train --from {' '.join(map(str, start))} {out} --out my-model"
            + " --overwrite" * bool(labelled)
            + "".join(f" --lexicon {path}" for path in lexicon or ())
        )
