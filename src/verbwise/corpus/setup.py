"""The analyzer of a job, named so that any process can load it, and its findings in a shard."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from verbwise.analysis.values import Span
from verbwise.corpus.reading import Shard
from verbwise.errors import VerbwiseError
from verbwise.files import files_below, line_breaks, reading
from verbwise.formats.passage import Finding, Passage

if TYPE_CHECKING:
    from verbwise.analysis.analyzer import Analyzer
    from verbwise.analysis.events import Sentence

# The parts of the package on which a result depends, the shipped model and lexicon among them.
_DECISIVE = ("analysis", "corpus", "formats", "lexicon", "model", "text")


@dataclass(frozen=True)
class Setup:
    """The paths that `--model` and `--lexicon` give."""

    model: Path | None = None
    lexicon: tuple[Path, ...] = ()

    def analyzer(self, fingerprint: str | None = None) -> "Analyzer":
        """Loaded once in each process, and again if the files change."""
        if fingerprint and self.fingerprint() != fingerprint:
            raise VerbwiseError(
                "a worker has another model, lexicon or version of verbwise than the job "
                "began with. Every machine needs the same, at the same paths"
            )
        return _analyzer(self, self._stamps())

    def fingerprint(self) -> str:
        """A digest of the model, the lexicon and the code, as this process first saw them."""
        return _fingerprint(self, self._stamps())

    def absolute(self) -> "Setup":
        """For a worker with a current directory of its own."""
        model = self.model.absolute() if self.model and str(self.model) != "default" else None
        return Setup(model, tuple(path.absolute() for path in self.lexicon))

    def paths(self) -> list[Path]:
        return [*filter(None, [self.model]), *self.lexicon]

    def _stamps(self) -> tuple[tuple[int, int], ...]:
        return tuple((one.st_mtime_ns, one.st_size) for one in map(Path.stat, _files(self.paths())))


@lru_cache(2)
def _fingerprint(setup: Setup, stamps: object) -> str:
    package = Path(__file__).parents[1]
    digest = hashlib.sha256()
    for file in _files([*(package / part for part in _DECISIVE), *setup.paths()]):
        with reading(file), file.open("rb") as content:
            digest.update(hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()


def _files(paths: list[Path]) -> list[Path]:
    below = (one for path in paths for one in files_below(path))
    return [one for one in below if one.is_file() and ".pyc" not in one.suffixes]


@lru_cache(2)
def _analyzer(setup: Setup, stamps: object) -> "Analyzer":
    # A process that only hands out shards never needs the network's libraries.
    from verbwise.analysis.analyzer import Analyzer
    from verbwise.model.folder import read_lexicon

    return Analyzer(setup.model, read_lexicon(setup.model, setup.lexicon))


def passage_sentences(passage: Passage) -> list["Sentence"]:
    """Its sentences and words: those that it came with, or else as `analyze` splits them."""
    from verbwise.analysis.analyzer import split
    from verbwise.analysis.events import Sentence

    if passage.words is None:
        return split(passage.text)
    return [Sentence.of(passage.text, 0, len(passage.text), passage.words)]


def findings(analyzer: "Analyzer", shard: Shard) -> Iterator[Finding]:
    """Each sentence of a shard, with its place and its events."""
    split = list(map(passage_sentences, shard))
    tagged = analyzer.tag(list(chain.from_iterable(split)))
    for passage, sentences in zip(shard, split, strict=True):
        line, counted = passage.line, 0
        for sentence, verbs in zip(sentences, tagged, strict=False):
            span, events = sentence.span, analyzer.builder.events(sentence, verbs)
            if passage.offset is not None:
                line, counted = line + line_breaks(passage.text, counted, span.start), span.start
            yield Finding(passage, line, span, sentence.offsets, events, sentence.words, verbs)
        if not sentences and passage.columns is not None:  # a row with no text is still a row
            yield Finding(passage, line, Span("", 0, 0), (), ())
