"""The `verbwise` command. Each subcommand is a module that imports its heavy parts when run."""

import sys
from typing import Annotated

import typer

from verbwise import __version__
from verbwise.cli import (
    analyze,
    audit,
    evaluate,
    experiment,
    experiment_verb_types,
    induce,
    lookup,
    serve,
    suggest,
    train,
)
from verbwise.errors import VerbwiseError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(analyze.analyze)
app.command()(lookup.lookup)
app.command()(induce.induce)
app.command()(evaluate.evaluate)
app.command()(train.train)
app.command()(suggest.suggest)
app.command()(audit.audit)
app.command()(serve.serve)
experiment.app.command()(experiment_verb_types.levin48)
experiment.app.command()(experiment_verb_types.joanis15)
experiment.app.command()(experiment_verb_types.classify)
app.add_typer(experiment.app, name="experiment")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"verbwise {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """For every English verb: its VerbNet class, who did what, and what follows."""


def main() -> None:
    try:
        app(prog_name="verbwise")
    except KeyboardInterrupt:  # before typer is listening for it
        sys.exit(130)
    except VerbwiseError as error:
        sys.exit(f"verbwise: {error}")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"verbwise: {place}{error.strerror or error}")
