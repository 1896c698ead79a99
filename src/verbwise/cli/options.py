"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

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
