"""`verbwise analyze`."""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from verbwise.cli.corpus import (
    ColumnOption,
    EncodingOption,
    JobsOption,
    SchedulerOption,
    open_corpus,
    warn,
)
from verbwise.cli.options import LexiconOption, ModelOption
from verbwise.errors import VerbwiseError

if TYPE_CHECKING:
    from verbwise.corpus import Shard
    from verbwise.corpus.job import Job

_PATH_LIKE = re.compile(r"[/\\*]|\.[A-Za-z]|(?:^| )-(?: |$)")


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    TSV = "tsv"
    CONLLU = "conllu"
    HTML = "html"


def analyze(
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PATH",
            help="Files, folders, globs or URLs, or - for standard input. "
            "Text, Markdown or CoNLL-U, plain or in gzip or xz.",
        ),
    ] = None,
    text: Annotated[
        str | None,
        typer.Option("--text", "-t", metavar="TEXT", help="Analyse this text, in place of files."),
    ] = None,
    output_format: Annotated[
        Format | None,
        typer.Option(
            "--format",
            "-f",
            metavar="NAME",
            help="table (the default), jsonl (the default with --out), tsv, conllu or html.",
        ),
    ] = None,
    classes: Annotated[
        list[str] | None,
        typer.Option(
            "--class",
            metavar="CLASS",
            help="Keep only the events of this class, by id, name or number. May be repeated.",
        ),
    ] = None,
    min_confidence: Annotated[
        float,
        typer.Option(
            min=0, max=1, metavar="P", help="Keep only the events whose class is this probable."
        ),
    ] = 0.0,
    explain: Annotated[
        bool,
        typer.Option("--explain", help="Show the classes that were weighed, and what each means."),
    ] = False,
    column: ColumnOption = None,
    encoding: EncodingOption = "utf-8",
    out: Annotated[
        str | None,
        typer.Option(
            metavar="DIR",
            help="Write numbered files into this folder. The same command resumes a stopped run.",
        ),
    ] = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    model: ModelOption = None,
    lexicon: LexiconOption = None,
) -> None:
    """Find every verb's class, roles, frame and predicates."""
    from verbwise.corpus import Setup
    from verbwise.corpus.job import Job
    from verbwise.corpus.parts import PART, write_parts
    from verbwise.corpus.reading import SHARD, shards_of
    from verbwise.corpus.sources import is_url
    from verbwise.formats.output import Output
    from verbwise.formats.prose import read_text
    from verbwise.formats.table import Terminal

    name = (output_format or (Format.JSONL if out else Format.TABLE)).value
    if explain and name not in (Format.TABLE, Format.JSONL):
        raise VerbwiseError("--explain needs --format table or jsonl")
    if text is not None and (paths or column):
        raise VerbwiseError("--text takes the place of files: leave out the paths and --column")
    if text is None and not paths and sys.stdin.isatty():
        raise VerbwiseError('give a file, or try: verbwise analyze --text "Ann gave Bob the key."')
    if paths and _are_words(paths):
        raise VerbwiseError(
            f"{' '.join(paths)}: no such file. To analyse these words, quote them and "
            "put --text first"
        )
    if out and Path(out).suffix[1:] in list(Format) and not (is_url(out) or Path(out).is_dir()):
        raise VerbwiseError(f"{out}: --out takes a folder. For one file, write > {out} instead")
    setup = Setup(model, tuple(lexicon or ()))
    shown = not out and sys.stdout.isatty()
    colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    terminal = Terminal(shutil.get_terminal_size().columns, colour) if shown else Terminal()
    with open_corpus(
        paths or (["-"] if text is None else []),
        encoding=encoding,
        column=column,
        exclude=out,
        progress=not shown,
    ) as corpus:
        missing = bool(corpus.failures)
        passages = corpus.passages() if text is None else read_text(text)
        shards = shards_of(passages, PART if out else SHARD)
        first = next(shards, [])
        if corpus.failures and not first:
            return
        if out and not (first or paths):
            raise VerbwiseError("there is no text for --out: name a file or a folder")
        carried = tuple(first[0].columns or () if first else ()) if column else None
        output = Output(name, terminal, carried)
        job = Job(setup, output, tuple(classes or ()), min_confidence, explain)
        if out or scheduler:
            setup = setup.absolute()
            job = replace(job, setup=setup, fingerprint=setup.fingerprint())
        shards = chain([first], shards)
        if not out:
            _print(job, shards, jobs, scheduler)
            return
        parts, reused, removed = write_parts(job, shards, out, jobs, scheduler, missing)
        kept = f", {reused:,} of them from an earlier run" if reused else ""
        gone = f"; removed {removed:,} that other input or options had made" if removed else ""
        warn(f"{out}: {parts:,} {name} file{'s' * (parts != 1)}{kept}{gone}")


def _are_words(paths: Sequence[str]) -> bool:
    text = " ".join(paths)
    return " " in text and not _PATH_LIKE.search(text) and not any(map(os.path.lexists, paths))


def _print(job: "Job", shards: Iterator["Shard"], jobs: int | None, scheduler: str | None) -> None:
    from verbwise.corpus import map_shards

    stream = sys.stdout.buffer
    # The opening waits for the first result, so that a bad model or class prints nothing here.
    opening = job.output.opening()
    with closing(map_shards(job, shards, jobs, scheduler)) as bodies:
        for body in bodies:
            stream.writelines([opening, body])
            stream.flush()
            opening = b""
    stream.write(job.output.closing())
    stream.flush()
