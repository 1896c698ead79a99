"""A folder of parsed shards, each named by its content, so that nothing is parsed twice."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import TypeVar

from verbwise.experiments.parses.shard import FORMAT_VERSION, Shard
from verbwise.experiments.parses.sources import Sentence, SpacyParser
from verbwise.files import open_text

SHARD_SENTENCES = 5000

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
        """The parses of text files with one sentence a line."""
        for path in paths:
            yield from self.shards(_sentences(path), only_cached=only_cached)


def _sentences(path: Path) -> Iterator[str]:
    with open_text(path) as lines:
        yield from filter(None, (" ".join(line.split()) for line in lines))


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, SHARD_SENTENCES)):
        yield batch
