"""`verbwise evaluate`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from verbwise.cli.corpus import EncodingOption
from verbwise.cli.options import LexiconOption, ModelOption, VerbnetOption, load_analyzer
from verbwise.cli.tables import print_table
from verbwise.errors import VerbwiseError, needs_extra


def evaluate(
    labelled: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FILE", help="Labelled sentences, as JSON Lines or a table."),
    ] = None,
    verbnet: VerbnetOption = None,
    baseline: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The training labels, as JSON Lines, for the error cut."),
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
    top: Annotated[
        int, typer.Option(min=0, metavar="N", help="How many verbs and confusions to show.")
    ] = 10,
    model: ModelOption = None,
    lexicon: LexiconOption = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print JSON in place of a table.")
    ] = False,
    encoding: EncodingOption = "utf-8",
) -> None:
    """Score a model on labelled sentences."""
    from verbwise import Lexicon
    from verbwise.adaptation.answers import as_labelled, is_table, read_answers
    from verbwise.evaluation.by_verb import by_verb, confusions
    from verbwise.evaluation.comparison import compare
    from verbwise.evaluation.labelled import read_labelled
    from verbwise.evaluation.measures import most_frequent_classes
    from verbwise.evaluation.report import example_figures, labelled_figures

    if examples and not verbnet:
        raise VerbwiseError("--examples needs --verbnet: the built-in lexicon has no examples")
    if not labelled and not examples:
        raise VerbwiseError("give a file of labelled sentences, or --examples with --verbnet")
    tables = list(filter(is_table, labelled or ()))
    sentences = [
        one for path in labelled or () if path not in tables for one in read_labelled(path)
    ]
    gold_trees = {}
    if trees:
        with needs_extra("research"):
            from verbwise.evaluation.trees import read_trees
        gold_trees = read_trees(trees)
    analyzer = load_analyzer(model, lexicon)
    labels_lexicon = Lexicon.load(verbnet) if verbnet else analyzer.lexicon
    if tables:
        sentences += map(as_labelled, read_answers(tables, labels_lexicon, encoding=encoding))
    comparison = compare(analyzer, sentences, labels_lexicon)
    most_frequent = most_frequent_classes(read_labelled(baseline)) if baseline else {}
    figures = labelled_figures(comparison, most_frequent, gold_trees)
    if examples:
        figures += example_figures(analyzer, labels_lexicon)
    if not figures:
        raise VerbwiseError('nothing to score: no verb has "classes" or a "roleset"')
    scored = comparison.human() or comparison.mapped()
    verbs, confused = by_verb(scored), confusions(scored)
    if as_json:
        measures = {one.measure: {"value": one.value, "labels": one.size} for one in figures}
        lists = {
            "by verb": [one._asdict() for one in verbs],
            "confusions": [one._asdict() for one in confused],
        }
        print(json.dumps(measures | lists if scored else measures, indent=2))
        return
    print_table(
        ("measure", ">value", "95% interval", ">labels"),
        [
            (
                one.measure,
                one.text,
                f"{one.interval.low:.1f} to {one.interval.high:.1f}" if one.interval else "",
                f"{one.size:,}",
            )
            for one in figures
        ],
    )
    source = "human" if comparison.human() else "mapped"
    print_table(
        ("verb", ">labels", ">errors", ">accuracy"),
        [(*one[:3], f"{one.accuracy:.1f}") for one in verbs[:top]],
        f"The verbs with most errors, on {source} labels",
    )
    print_table(
        ("labelled", "given", ">errors", "verbs"),
        [(*one[:3], ", ".join(one.verbs[:4])) for one in confused[:top]],
        "The commonest confusions",
    )
