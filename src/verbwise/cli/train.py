"""`verbwise train`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from verbwise.cli.adapt import adapt
from verbwise.cli.corpus import EncodingOption
from verbwise.cli.options import LexiconOption, VerbnetOption, check_free
from verbwise.errors import VerbwiseError, needs_extra

_ANEW = "Training a new model (needs the train extra)"


def _path_option(metavar: str, text: str) -> object:
    return typer.Option(metavar=metavar, help=text, rich_help_panel=_ANEW, exists=True)


def train(
    labels: Annotated[list[Path], typer.Argument(metavar="FILE", help="Labelled sentences.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The model folder to write.")],
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace a model that is at --out.")
    ] = False,
    base: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="MODEL",
            help='Adapt this model folder, or "default", in place of training a new one.',
        ),
    ] = None,
    lexicon: LexiconOption = None,
    encoding: EncodingOption = "utf-8",
    verbnet: VerbnetOption = None,
    trees: Annotated[
        Path | None,
        _path_option("PATH", "CoNLL-U trees of the labelled sentences, for voice and particles."),
    ] = None,
    corpus: Annotated[
        Path | None,
        _path_option(
            "PATH", "Plain text for a large teacher to label: hours more, and more accurate."
        ),
    ] = None,
    withhold: Annotated[
        Path | None, _path_option("FILE", "A table of verbs whose classes must not be learnt.")
    ] = None,
    dev: Annotated[
        Path | None, _path_option("FILE", "Held-out labels on which confidence is calibrated.")
    ] = None,
    test: Annotated[
        Path | None, _path_option("FILE", "Held-out labels for the model card's figures.")
    ] = None,
    work: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Where checkpoints are kept.",
            show_default="--out with .work added",
            rich_help_panel=_ANEW,
        ),
    ] = None,
) -> None:
    """Adapt a model to your labels with --from, or train a new one, which resumes if stopped."""
    if out.is_file():
        raise VerbwiseError(f"{out}: it is a file, and --out takes a folder")
    if not out.is_dir() or any(out.iterdir()):
        check_free(out, overwrite)
    if base:
        if any((trees, corpus, withhold, dev, test, work)):
            raise VerbwiseError("--from takes none of the options for training a new model")
        return adapt(base, labels, out, lexicon or [], verbnet, encoding)
    if lexicon or any({".csv", ".tsv"} & {*map(str.lower, one.suffixes)} for one in labels):
        raise VerbwiseError("a table or --lexicon is for adapting a model: add --from default")
    with needs_extra("train"):
        from verbwise.training import pipeline
        from verbwise.training.recipe import Recipe
        from verbwise.training.sources import Sources
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    logging.getLogger("verbwise").setLevel(logging.INFO)
    sources = Sources(labels, verbnet, trees, corpus, withhold, dev, test)
    pipeline.train(sources, Recipe(), work or Path(f"{out}.work"), out)
    print(f"Wrote {out}. Use it with: verbwise analyze --model {out}")
