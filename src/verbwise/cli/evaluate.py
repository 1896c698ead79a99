"""`verbwise evaluate`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from verbwise.cli.options import LexiconOption, ModelOption
from verbwise.errors import VerbwiseError, needs_extra


def evaluate(
    labelled: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", help="Labelled sentences, as JSON Lines."),
    ] = None,
    verbnet: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH",
            help="The VerbNet in which the labels are written, if not the one in use.",
        ),
    ] = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The training labels, for the error cut.")
    ] = None,
    trees: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="Gold CoNLL-U trees, for argument F1 by construction."),
    ] = None,
    examples: Annotated[
        bool,
        typer.Option(
            "--examples", help="Also score rare senses and frames on the examples of --verbnet."
        ),
    ] = False,
    model: ModelOption = None,
    lexicon: LexiconOption = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print JSON in place of a table.")
    ] = False,
) -> None:
    """Score a model on labelled sentences."""
    from rich.console import Console
    from rich.table import Column, Table

    from verbwise import Analyzer, Lexicon
    from verbwise.evaluation.comparison import compare
    from verbwise.evaluation.labelled import read_labelled
    from verbwise.evaluation.measures import most_frequent_classes
    from verbwise.evaluation.report import example_figures, labelled_figures

    if examples and not verbnet:
        raise VerbwiseError("--examples needs --verbnet: the built-in lexicon has no examples")
    if not labelled and not examples:
        raise VerbwiseError("give a file of labelled sentences, or --examples with --verbnet")
    sentences = [sentence for path in labelled or () for sentence in read_labelled(path)]
    gold_trees = {}
    if trees:
        with needs_extra("research"):
            from verbwise.evaluation.trees import read_trees
        gold_trees = read_trees(trees)
    analyzer = Analyzer(model, Lexicon.of(lexicon or ()))
    labels_lexicon = Lexicon.load(verbnet) if verbnet else analyzer.lexicon
    comparison = compare(analyzer, sentences, labels_lexicon)
    most_frequent = most_frequent_classes(read_labelled(baseline)) if baseline else {}
    figures = labelled_figures(comparison, most_frequent, gold_trees)
    if examples:
        figures += example_figures(analyzer, labels_lexicon)
    if not figures:
        raise VerbwiseError('nothing to score: no verb has a "class_source" or a "roleset"')
    if as_json:
        print(
            json.dumps(
                {one.measure: {"value": one.value, "labels": one.size} for one in figures}, indent=2
            )
        )
        return
    table = Table(
        "measure",
        Column("value", justify="right"),
        "95% interval",
        Column("labels", justify="right"),
        box=None,
    )
    for one in figures:
        interval = f"{one.interval.low:.1f} to {one.interval.high:.1f}" if one.interval else ""
        table.add_row(one.measure, one.text, interval, f"{one.size:,}")
    Console().print(table)
