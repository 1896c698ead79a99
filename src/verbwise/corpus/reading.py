"""A corpus: its files, streamed as passages and grouped into shards."""

import codecs
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO

from verbwise.corpus.sources import STANDARD_INPUT, Source, find, is_url, open_bytes, suffix
from verbwise.errors import VerbwiseError
from verbwise.files import StrPath, as_text, known_encoding, reading
from verbwise.formats.columns import read_json_column, read_sheet_column
from verbwise.formats.conllu import read_conllu
from verbwise.formats.manifest import PART_NAME
from verbwise.formats.passage import Passage
from verbwise.formats.prose import PASSAGE, read_prose

Shard = list[Passage]

SHARD = PASSAGE * 3 // 4  # characters, at least
PROSE = (".txt", ".text", ".md", ".markdown", ".rst", ".conllu", "")
JSON_LINES = (".jsonl", ".ndjson")
TABLES = (".csv", ".tsv", *JSON_LINES)


class Corpus:
    """Files, folders, globs and URLs, with "-" for standard input.

    What is wrong with a file goes to `failures` and `report`, and the other files are still read.
    `advance` is told of each further count of bytes read, out of `size`, which is 0 if unknown.
    Results are never input: neither the parts in the folder `exclude`, nor the file that standard
    output goes to.
    """

    def __init__(
        self,
        paths: Iterable[StrPath],
        *,
        encoding: str = "utf-8",
        column: str | None = None,
        exclude: StrPath | None = None,
        report: Callable[[str], None] = lambda message: None,
        advance: Callable[[int], None] = lambda count: None,
    ) -> None:
        self._encoding, self._column = known_encoding(encoding), column
        self._report, self._advance = report, advance
        self.failures: list[str] = []
        self.skipped: list[Source] = []
        sources: dict[str, Source] = {}
        is_result = partial(_is_result, folder=exclude and _identity(str(exclude)))
        for path in map(str, paths):
            try:
                wanted, others = find(path, TABLES if column else PROSE, self._fail)
            except VerbwiseError as error:
                self._fail(str(error))
                continue
            wanted = [one for one in wanted if not is_result(one.name)]
            if not wanted and not others:
                self._fail(f"{path}: not read, since the results go there")
            for source in wanted:
                sources.setdefault(_identity(source.name), source)
            self.skipped += [one for one in others if not is_result(one.name)]
        self.sources = list(sources.values())
        sizes = [source.size for source in self.sources]
        self.size = 0 if None in sizes else sum(filter(None, sizes))

    def shards(self, size: int = SHARD) -> Iterator[Shard]:
        """Passages in groups of `size` characters or a little more."""
        return shards_of(self.passages(), size)

    def passages(self) -> Iterator[Passage]:
        for source in self.sources:
            try:
                with reading(source.name), open_bytes(source.name) as raw:
                    yield from self._counted(source, raw)
            except VerbwiseError as error:
                undecodable = isinstance(error.__cause__, UnicodeError)
                hint = ". --encoding names another, such as cp1252 or utf-16" if undecodable else ""
                self._fail(f"{error}{hint}")

    def _fail(self, message: str) -> None:
        self.failures.append(message)
        self._report(message)

    def _counted(self, source: Source, raw: IO[bytes]) -> Iterator[Passage]:
        done = 0
        for passage in self._read(as_text(raw, source.name, self._encoding), source.name):
            now = raw.tell() if source.size else done + len(passage.text)
            self._advance(now - done)
            done = now
            yield passage

    def _read(self, file: IO[str], name: str) -> Iterator[Passage]:
        kind = suffix(name)
        if self._column:
            first = file.readline()
            is_json = kind in (".json", *JSON_LINES) or (kind not in TABLES and first[:1] == "{")
            read = read_json_column if is_json else read_sheet_column
            yield from read(chain([first], file), name, self._column)
        elif kind in (".json", *TABLES):
            raise VerbwiseError(f"{name}: it is a table: say with --column where its text is")
        elif kind == ".conllu" or (name == STANDARD_INPUT and _starts_as_conllu(file)):
            yield from read_conllu(file, name)
        else:
            yield from read_prose(file, name)


def shards_of(passages: Iterable[Passage], size: int = SHARD) -> Iterator[Shard]:
    shard: Shard = []
    filled = 0
    for passage in passages:
        shard.append(passage)
        # Other cells and empty rows take memory too.
        filled += len(passage.text) + (len(str(passage.columns)) // 8 if passage.columns else 0) + 8
        if filled >= size:
            yield shard
            shard, filled = [], 0
    if shard:
        yield shard


def _identity(name: str) -> str:
    return name.rstrip("/") if is_url(name) else os.path.abspath(name)  # noqa: PTH100


def _is_result(name: str, folder: StrPath | None) -> bool:
    if folder and PART_NAME.fullmatch(Path(name).name):
        return _identity(name)[: -len(Path(name).name) - 1] == folder
    try:  # `verbwise analyze . > events.txt` would never end
        return Path(name).is_file() and os.path.samestat(Path(name).stat(), os.fstat(1))
    except OSError:
        return False


def _starts_as_conllu(file: IO[str]) -> bool:
    """Standard input has no suffix to go by."""
    peek = getattr(getattr(file, "buffer", None), "peek", lambda: b"")
    start = peek().removeprefix(codecs.BOM_UTF8)
    lines = (line for line in start.splitlines() if line and not line.startswith(b"#"))
    first = next(lines, b"")
    return first.startswith((b"1\t", b"1-")) and first.count(b"\t") == 9
