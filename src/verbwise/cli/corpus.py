"""What the commands that read a corpus share: options, progress, and reports of bad files."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from verbwise.files import StrPath

if TYPE_CHECKING:
    from rich.progress import Progress

    from verbwise.corpus import Corpus

JobsOption = Annotated[
    int | None,
    typer.Option(
        "--jobs", "-j", min=1, metavar="N", help="How many processes work. Default: one a core."
    ),
]
SchedulerOption = Annotated[
    str | None,
    typer.Option(
        "--scheduler", metavar="ADDRESS", help="Run on the workers of this Dask scheduler."
    ),
]
EncodingOption = Annotated[
    str, typer.Option("--encoding", metavar="NAME", help="The input's encoding, such as cp1252.")
]
ColumnOption = Annotated[
    str | None,
    typer.Option(
        "--column", metavar="NAME", help="Read the text from this column of CSV, TSV or JSON Lines."
    ),
]

_PATIENCE = 0.5  # seconds before a progress bar is worth showing


@contextmanager
def open_corpus(
    paths: Sequence[StrPath],
    *,
    encoding: str = "utf-8",
    column: str | None = None,
    exclude: StrPath | None = None,
    progress: bool = True,
) -> Iterator["Corpus"]:
    """A corpus whose reading shows on a terminal. Each bad file gets a line as it is met.

    The block runs to its end all the same, and the command then exits with status 1.
    """
    from verbwise.corpus import Corpus

    bar = _Bar(progress and sys.stderr.isatty())
    corpus = Corpus(
        paths, encoding=encoding, column=column, exclude=exclude, report=warn, advance=bar.advance
    )
    bar.total = corpus.size
    if corpus.skipped:
        warn(
            f"skipped {len(corpus.skipped):,} of the files for their suffix, such as "
            f"{corpus.skipped[0].name}. To read those, name them or give a glob"
        )
    try:
        yield corpus
    finally:
        bar.stop()
    if corpus.failures:
        raise typer.Exit(1)


def warn(message: str) -> None:
    print(f"verbwise: {message}", file=sys.stderr)


class _Bar:
    def __init__(self, wanted: bool) -> None:
        self.total = self._done = 0
        self._due = time.monotonic() + _PATIENCE if wanted else float("inf")
        self._progress: Progress | None = None

    def advance(self, count: int) -> None:
        self._done += count
        if self.total and self._done >= self.total:  # the command may print from here on
            self.stop()
        elif self._progress:
            self._progress.update(self._progress.task_ids[0], completed=self._done)
        elif time.monotonic() > self._due:
            self._start()

    def stop(self) -> None:
        self._due = float("inf")
        if self._progress:
            self._progress.stop()

    def _start(self) -> None:
        from rich import progress
        from rich.console import Console

        self._progress = progress.Progress(
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.DownloadColumn(),
            progress.TimeRemainingColumn(),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            refresh_per_second=4,
        )
        self._progress.add_task("", total=self.total or None, completed=self._done)
        self._progress.start()
