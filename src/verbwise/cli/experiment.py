"""`verbwise experiment`: published systems, rerun beside their published figures."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from verbwise.cli.options import ModelOption
from verbwise.errors import VerbwiseError, needs_extra

if TYPE_CHECKING:
    from verbwise.experiments.disambiguation.tables import Table

app = typer.Typer(no_args_is_help=True)

CacheOption = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", help="Where parses are kept.", show_default="~/.cache/verbwise/parses"
    ),
]


@app.callback()
def _experiment() -> None:
    """Rerun a published experiment, and print its tables beside the published ones."""


@app.command()
def disambiguation(
    train: Annotated[
        list[Path],
        typer.Argument(metavar="LABELS...", help="Labelled sentences: JSON Lines, or SemLink's."),
    ],
    corpus: Annotated[
        list[Path],
        typer.Option(
            metavar="PATH",
            help="Text with one sentence a line, CoNLL-U, or a folder of them, for the dynamic "
            "dependency neighbours. May be repeated.",
        ),
    ],
    test: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="LABELS", help="Score the SVMs and verbwise on these. May be repeated."
        ),
    ] = None,
    more: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="LABELS",
            help="Count these too for the most frequent class of a verb with no SVM. "
            "May be repeated.",
        ),
    ] = None,
    verbnet: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH", help="The VerbNet in which the labels are written, if not the built-in."
        ),
    ] = None,
    treebank: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The .mrg or .parse trees at which SemLink points."),
    ] = None,
    parses: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="PATH",
            help="CoNLL-U of the labelled sentences, in place of spaCy. May be repeated.",
        ),
    ] = None,
    tune: Annotated[
        Path | None,
        typer.Option(metavar="LABELS", help="Tune afresh, with these development labels."),
    ] = None,
    by_verb: Annotated[bool, typer.Option("--by-verb", help="Print each verb's result.")] = False,
    only_test: Annotated[
        bool, typer.Option("--only-test", help="Skip the replication: only score the --test files.")
    ] = False,
    model: ModelOption = None,
    cache: CacheOption = None,
) -> None:
    """The class disambiguator of Brown, Dligach and Palmer (2011): one SVM for each verb."""
    from rich.console import Console
    from rich.progress import track

    from verbwise import Analyzer, Lexicon

    with needs_extra("research"):
        from verbwise.experiments.disambiguation.features import FeatureExtractor
        from verbwise.experiments.disambiguation.materials import SentenceParses, read_labels
        from verbwise.experiments.disambiguation.neighbours import count_neighbours
        from verbwise.experiments.disambiguation.study import Study
        from verbwise.experiments.disambiguation.svm import TUNED
        from verbwise.experiments.disambiguation.tables import OTHER_CORPUS
        from verbwise.experiments.disambiguation.wordnet import WordNet
        from verbwise.experiments.parses import ParseCache, default_cache_folder

    # Whatever can fail does so before the corpus is parsed, which can take an hour.
    if only_test and not test:
        raise VerbwiseError("--only-test needs a file to score: give one with --test")
    lexicon = Lexicon.load(verbnet) if verbnet else Lexicon.default()
    train_labels, test_labels, more_labels, dev_labels = (
        [read_labels(path, treebank, lexicon) for path in paths or ()]
        for paths in (train, test, more, [tune] if tune else [])
    )
    analyzer = Analyzer(model) if test else None
    wordnet = WordNet()
    cache = cache or default_cache_folder()
    sentence_parses = SentenceParses(cache, parses or ())
    for labels in train_labels + test_labels + dev_labels:
        sentence_parses.of(labels)
        if labels.unplaced:
            print(f"{labels.path}: {labels.unplaced:,} labels conflict or fit no verb: left out.")

    shards = ParseCache(cache).corpus(corpus)
    errors = Console(stderr=True)
    neighbours = count_neighbours(
        track(shards, "Parsing", console=errors, transient=True, disable=not errors.is_terminal)
    )
    study = Study(train_labels, sentence_parses, FeatureExtractor(wordnet, neighbours))
    settings = study.tuned(dev_labels[0]) if dev_labels else TUNED
    print_parts([f"Neighbours from {neighbours.tokens:,} tokens. {settings}"])
    if not only_test:
        print_parts([OTHER_CORPUS])
        print_parts(study.replication(settings, by_verb=by_verb))
    if analyzer:
        systems = study.systems(settings, more_labels, lexicon)
        for labels in test_labels:
            print_parts(study.comparison(labels, systems, analyzer, lexicon))


def print_parts(parts: Iterable["Table | str"]) -> None:
    """Tables are drawn for a terminal, and are Markdown in a pipe."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    terminal = sys.stdout.isatty()
    console = Console(markup=False, emoji=False, highlight=False, width=None if terminal else 1000)
    for part in parts:
        console.print(part if isinstance(part, str) else part.title, end="\n\n")
        if not isinstance(part, str):
            first, *figures = part.header
            columns = (Column(name, justify="right") for name in figures)
            table = Table(first, *columns, box=box.SIMPLE_HEAD if terminal else box.MARKDOWN)
            table.show_edge = False
            for row in part.rows:
                table.add_row(*row)
            console.print(table, "")
