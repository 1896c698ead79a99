"""A corpus: its files, streamed as passages and grouped into shards."""

import codecs
import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import IO

from verbwise.corpus.sources import STANDARD_INPUT, Source, find, is_url, open_bytes, suffix
from verbwise.errors import VerbwiseError
from verbwise.files import StrPath, as_text, reading
from verbwise.formats.columns import read_json_column, read_sheet_column
from verbwise.formats.conllu import read_conllu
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
    `advance` is told of each further count of bytes read, out of `size`.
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
        self._encoding, self._column = _codec(encoding), column
        self._report, self._advance = report, advance
        self.failures: list[str] = []
        self.skipped: list[Source] = []
        sources: dict[str, Source] = {}
        excluded = _identity(str(exclude)) + os.sep if exclude else ()
        for path in map(str, paths):
            try:
                wanted, others = find(path, TABLES if column else PROSE, self._fail)
            except VerbwiseError as error:
                self._fail(str(error))
                continue
            if _identity(path) + os.sep == excluded:
                raise VerbwiseError(f"{path}: the results cannot go into the input's own folder")
            for source in wanted:
                if source.name == path or not _identity(source.name).startswith(excluded):
                    sources.setdefault(_identity(source.name), source)
            self.skipped += [one for one in others if not _identity(one.name).startswith(excluded)]
        self.sources = list(sources.values())
        self.size = sum(source.size for source in self.sources)

    def shards(self, size: int = SHARD) -> Iterator[Shard]:
        """Passages in groups of `size` characters or a little more."""
        return shards_of(self.passages(), size)

    def passages(self) -> Iterator[Passage]:
        for source in self.sources:
            try:
                with reading(source.name), open_bytes(source.name) as raw:
                    yield from self._checked(source, raw)
            except VerbwiseError as error:
                undecodable = isinstance(error.__cause__, UnicodeError)
                hint = ". --encoding names another, such as cp1252 or utf-16" if undecodable else ""
                self._fail(f"{error}{hint}".replace("utf-8-sig", "utf-8"))
            except UnicodeError as error:
                self._fail(f"{source.name}: not {self._encoding} text: {error}")

    def _fail(self, message: str) -> None:
        self.failures.append(message)
        self._report(message)

    def _checked(self, source: Source, raw: IO[bytes]) -> Iterator[Passage]:
        done = 0
        for passage in self._read(as_text(raw, source.name, self._encoding), source.name):
            if "\0" in passage.text and passage.columns is None:
                raise VerbwiseError(
                    f"{source.name}: not text, for it holds NUL bytes: it is binary, "
                    "or needs an --encoding such as utf-16-le"
                )
            if _is_misread_utf8(passage.text, self._encoding):
                raise VerbwiseError(
                    f"{source.name}: it is UTF-8, which {self._encoding} would garble. "
                    "Leave out --encoding"
                )
            if source.size:
                self._advance(raw.tell() - done)
                done = raw.tell()
            yield passage

    def _read(self, file: IO[str], name: str) -> Iterator[Passage]:
        kind = suffix(name)
        if self._column:
            first = file.readline()
            is_json = kind in JSON_LINES or (kind not in TABLES and first.startswith("{"))
            read = read_json_column if is_json else read_sheet_column
            yield from read(chain([first], file), name, self._column)
        elif kind in TABLES:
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
    return name.rstrip("/") if is_url(name) else str(Path(name).absolute())


def _codec(encoding: str) -> str:
    try:
        "a".encode(encoding)
    except (LookupError, UnicodeError) as error:
        raise VerbwiseError(
            f'"{encoding}" is no encoding. Common ones are utf-8, cp1252, latin-1 and utf-16'
        ) from error
    return "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding


def _is_misread_utf8(text: str, encoding: str) -> bool:
    """A one-byte encoding accepts nearly any bytes, so its decoder cannot tell that it is wrong."""
    if encoding == "utf-8-sig" or text.isascii():
        return False
    try:
        return len(text.encode(encoding).decode()) < len(text)
    except UnicodeError:
        return False


def _starts_as_conllu(file: IO[str]) -> bool:
    """Standard input has no suffix to go by."""
    peek = getattr(getattr(file, "buffer", None), "peek", lambda: b"")
    lines = (line for line in peek().splitlines() if line and not line.startswith(b"#"))
    first = next(lines, b"")
    return first.startswith((b"1\t", b"1-")) and first.count(b"\t") == 9
