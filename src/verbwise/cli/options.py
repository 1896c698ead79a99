"""Options that several commands share, and what is done with them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from verbwise.errors import VerbwiseError

if TYPE_CHECKING:
    from verbwise import Analyzer

ModelOption = Annotated[
    Path | None,
    typer.Option("--model", metavar="DIR", help="A model folder, in place of the shipped model."),
]
VerbnetOption = Annotated[
    Path | None,
    typer.Option(
        metavar="PATH", help="The VerbNet in which the labels are written, if not the one in use."
    ),
]
LexiconOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--lexicon",
        metavar="PATH",
        help="An XML file that extends the lexicon, or a folder or archive of a whole VerbNet "
        "to use in its place. May be repeated.",
    ),
]


def load_analyzer(model: Path | None, lexicon: Sequence[Path] | None) -> "Analyzer":
    """The analyzer that `--model` and `--lexicon` name."""
    from verbwise import Analyzer
    from verbwise.model.folder import read_lexicon

    return Analyzer(model, read_lexicon(model, lexicon or ()))


def check_free(out: Path, overwrite: bool) -> None:
    if out.exists() and not overwrite:
        raise VerbwiseError(f"{out}: already exists. Choose another --out, or add --overwrite")
