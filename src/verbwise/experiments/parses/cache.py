"""A folder of parsed shards, each named by its content, so that nothing is parsed twice."""

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import TypeVar

from verbwise.errors import VerbwiseError
from verbwise.experiments.parses.conllu_reader import read_conllu
from verbwise.experiments.parses.shard import FORMAT_VERSION, Shard
from verbwise.experiments.parses.spacy_parser import Sentence, SpacyParser
from verbwise.files import open_text

SHARD_SENTENCES = 5000
LONGEST_LINE = 20_000

T = TypeVar("T")


@dataclass(frozen=True)
class ParseCache:
    folder: Path
    parser: SpacyParser = field(default_factory=SpacyParser)

    def shards(
        self, sentences: Iterable[Sentence], *, only_cached: bool = False
    ) -> Iterator[Shard]:
        """The sentences' parses, in order. `only_cached` skips what is not yet parsed."""
        for batch in _batches(sentences):
            content = json.dumps([FORMAT_VERSION, self.parser.name, batch])
            path = self.folder / f"{hashlib.sha256(content.encode()).hexdigest()[:32]}.npz"
            if path.exists():
                yield Shard.load(path)
            elif not only_cached:
                shard = Shard.of(self.parser.parse(batch))
                shard.save(path)
                yield shard

    def corpus(self, paths: Iterable[Path], *, only_cached: bool = False) -> Iterator[Shard]:
        """The parses of CoNLL-U files, of text with one sentence a line, or of folders of them."""
        for path in files_in(paths, ".txt", ".conllu"):
            if kind_of(path) == ".conllu":
                yield from map(Shard.of, _batches(read_conllu(path)))
            else:
                yield from self.shards(_sentences(path), only_cached=only_cached)

    def selection(
        self, paths: Iterable[Path], select: Callable[[Iterator[str]], Iterable[str]]
    ) -> Iterator[Shard]:
        """The parses of those sentences of some text files that `select` lets through."""
        return self.shards(select(sentence for path in paths for sentence in _sentences(path)))


def default_cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "verbwise" / "parses"


def kind_of(path: Path) -> str:
    """A file's suffix, less that of its compression."""
    return Path(path.name.lower().removesuffix(".gz").removesuffix(".xz")).suffix


def files_in(paths: Iterable[Path], *kinds: str) -> list[Path]:
    """The files named, and for each folder the files of these kinds anywhere below it."""
    files = []
    for path in paths:
        if not path.exists():
            raise VerbwiseError(f"{path}: no such file or folder")
        below = [file for file in path.rglob("*") if kind_of(file) in kinds and file.is_file()]
        if path.is_dir() and not below:
            raise VerbwiseError(f"{path}: this folder holds no {' or '.join(kinds)} file")
        files += sorted(below) or [path]
    return files


def _sentences(path: Path) -> Iterator[str]:
    with open_text(path) as lines:
        for number, line in enumerate(lines, 1):
            if len(line) > LONGEST_LINE:
                raise VerbwiseError(
                    f"{path}, line {number}: longer than {LONGEST_LINE:,} characters. "
                    "A corpus has one sentence a line"
                )
            if words := line.split():
                yield " ".join(words)


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, SHARD_SENTENCES)):
        yield batch
