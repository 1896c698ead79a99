"""`verbwise experiment levin48`, `joanis15` and `classify`: the classes of verb types."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from verbwise.cli.experiment import CacheOption, print_parts
from verbwise.errors import VerbwiseError, needs_extra

if TYPE_CHECKING:
    from verbwise.experiments.verb_types.materials import Materials

ENCODERS = (
    "sentence-transformers/all-mpnet-base-v2",
    "FacebookAI/roberta-base",
    "google-bert/bert-base-uncased",
)

Tasks = Annotated[
    Path,
    typer.Argument(metavar="DIR", help="Holds levin48.tsv and joanis15_task_verbs.tsv."),
]
Corpus = Annotated[
    list[Path],
    typer.Option(
        metavar="PATH",
        help="English text with one sentence a line, CoNLL-U, or a folder of them. "
        "May be repeated.",
    ),
]
More = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="PATH",
        help="More English text, of which only the sentences with rare verbs are parsed. "
        "May be repeated.",
    ),
]
Full = Annotated[
    bool,
    typer.Option("--full", help="The paper's protocol: all its tasks, each tuned on its own."),
]
Encoders = Annotated[
    bool,
    typer.Option(help="Whether the best system has three pretrained encoders (a 1.4 GB download)."),
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="Where plots and lists of verbs go.")]


class Selection(StrEnum):
    frequency = "frequency"
    variance = "variance"


class Normalisation(StrEnum):
    correlation = "correlation"
    row = "row"
    column = "column"
    length = "length"


class Classifier(StrEnum):
    BMR = "BMR"
    Laplace = "Laplace"
    SVM = "SVM"


def _published(name: str, summary: str) -> Callable[..., None]:
    """The command for one of the paper's two sets of tasks."""

    def command(
        tasks: Tasks,
        corpus: Corpus,
        more: More = None,
        full: Full = False,
        encoders: Encoders = True,
        out: Out = Path("verb-types"),
        cache: CacheOption = None,
    ) -> None:
        with needs_extra("research"):
            from verbwise.experiments.verb_types import experiments

        materials = _materials(corpus, more, cache, ENCODERS if encoders else ())
        print_parts(getattr(experiments, name)(tasks, materials, out, full=full))

    command.__name__ = name
    command.__doc__ = f"Li, Baker and Brew (2011): {summary}, from a corpus."
    return command


levin48 = _published("levin48", "verbs into 2 to 48 of Levin's classes")
joanis15 = _published("joanis15", "the eleven tasks of Joanis and others")


def classify(
    table: Annotated[
        Path,
        typer.Argument(
            metavar="TABLE",
            help="CSV or TSV with the columns verb and class. An empty class is proposed.",
        ),
    ],
    corpus: Corpus,
    more: More = None,
    encoder: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="A Hugging Face encoder or its folder, for the corpus's language. "
            "May be repeated.",
        ),
    ] = None,
    arguments: Annotated[
        bool, typer.Option("--arguments", help="Add the arguments that analyze finds (English).")
    ] = False,
    selection: Annotated[
        Selection, typer.Option(case_sensitive=False, help="Which features are kept.")
    ] = Selection.frequency,
    normalisation: Annotated[
        Normalisation, typer.Option(case_sensitive=False, help="How counts are weighed.")
    ] = Normalisation.correlation,
    classifier: Annotated[
        Classifier,
        typer.Option(case_sensitive=False, help="BMR has a Gaussian prior, and Laplace the other."),
    ] = Classifier.BMR,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write each verb's proposed class here.")
    ] = None,
    cache: CacheOption = None,
) -> None:
    """Train the verb classifiers on your own classes, and CoNLL-U of any language."""
    with needs_extra("research"):
        from verbwise.experiments.verb_types.own_table import classify_table
        from verbwise.experiments.verb_types.paper import Setting

    if out and out.exists() and (out.is_dir() or out.samefile(table)):
        raise VerbwiseError(f"{out}: --out needs a file of its own, not the table or a folder")
    setting = Setting("", selection, normalisation, classifier)
    materials = _materials(corpus, more, cache, encoder or (), arguments=arguments)
    print_parts(classify_table(table, materials, setting, out))


def _materials(
    corpus: Sequence[Path],
    more: Sequence[Path] | None,
    cache: Path | None,
    encoders: Sequence[str],
    *,
    arguments: bool = False,
) -> "Materials":
    from verbwise import Analyzer
    from verbwise.experiments.parses import default_cache_folder
    from verbwise.experiments.verb_types.materials import Materials

    if encoders:
        with needs_extra("train"):
            from verbwise.experiments.verb_types.encoder import Encoder

    return Materials(
        corpus,
        more or (),
        cache or default_cache_folder(),
        # A missing encoder shows now, not after an hour of parsing.
        [Encoder(name) for name in encoders],
        partial(typer.echo, err=True),
        Analyzer() if arguments else None,
    )
