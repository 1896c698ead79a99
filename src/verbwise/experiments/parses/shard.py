"""Many parses as integer arrays and a string table, in memory and on disk."""

import json
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, count, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from verbwise.errors import VerbwiseError
from verbwise.experiments.parses.parse import NO_HEAD, Parse
from verbwise.files import reading, replacing

FORMAT_VERSION = 1
COLUMNS = ("words", "lemmas", "upos", "tags", "deprels", "entities")


@dataclass(frozen=True, slots=True, eq=False)
class Shard:
    """Iterate for `Parse` values, or use the arrays, which run over all the sentences' words.

    `codes` has a row for each of `COLUMNS`, of indices into `strings`. Sentence `i` is the words
    from `bounds[i]` to `bounds[i + 1]`, and `heads` count from the start of their sentence.
    """

    strings: list[str]
    codes: NDArray[np.int32]
    heads: NDArray[np.int32]
    bounds: NDArray[np.int64]

    @classmethod
    def of(cls, parses: Iterable[Parse]) -> "Shard":
        sentences = list(parses)
        table: dict[str, int] = defaultdict(count().__next__)
        codes = [
            [table[value] for parse in sentences for value in getattr(parse, name)]
            for name in COLUMNS
        ]
        heads = np.fromiter(chain.from_iterable(parse.heads for parse in sentences), np.int32)
        bounds = np.cumsum([0, *map(len, sentences)], dtype=np.int64)
        return cls(list(table), np.array(codes, np.int32), heads, bounds)

    @classmethod
    def load(cls, path: Path) -> "Shard":
        try:
            with reading(path), path.open("rb") as file, np.load(file) as saved:
                if saved["version"] != FORMAT_VERSION:
                    raise ValueError(f"format {saved['version']}, not {FORMAT_VERSION}")
                strings = json.loads(saved["strings"].tobytes())
                return cls(strings, saved["codes"], saved["heads"], saved["bounds"])
        except (ValueError, KeyError, zipfile.BadZipFile) as error:
            raise VerbwiseError(
                f"{path}: not a readable shard of parses. Delete it, and it is parsed again"
            ) from error

    def save(self, path: Path) -> None:
        strings = np.frombuffer(json.dumps(self.strings).encode(), np.uint8)
        with replacing(path) as temporary, temporary.open("wb") as file:
            np.savez_compressed(
                file,
                version=FORMAT_VERSION,
                strings=strings,
                codes=self.codes,
                heads=self.heads,
                bounds=self.bounds,
            )

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def __iter__(self) -> Iterator[Parse]:
        columns = [*np.array(self.strings, object)[self.codes].tolist(), self.heads.tolist()]
        for start, end in pairwise(self.bounds.tolist()):
            yield Parse(*[column[start:end] for column in columns])

    def column(self, name: str) -> NDArray[np.int32]:
        """The codes of one of `COLUMNS`."""
        row: NDArray[np.int32] = self.codes[COLUMNS.index(name)]
        return row

    def where(self, name: str, *values: str) -> NDArray[np.bool_]:
        """For each word, whether its entry in a column is one of `values`."""
        wanted = [self.strings.index(value) for value in values if value in self.strings]
        return np.isin(self.column(name), wanted)

    def head_positions(self) -> NDArray[np.int64]:
        """Each word's head as a position in the shard's arrays. A root is its own head."""
        starts = np.repeat(self.bounds[:-1], np.diff(self.bounds))
        return np.where(self.heads == NO_HEAD, np.arange(len(starts)), starts + self.heads)
