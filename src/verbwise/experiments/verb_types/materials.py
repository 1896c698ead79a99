"""From a corpus on disk to the features of the verbs that it uses often enough."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from verbwise.analysis.analyzer import Analyzer
from verbwise.errors import VerbwiseError
from verbwise.experiments.parses import ParseCache, Shard, files_in, kind_of
from verbwise.experiments.verb_types import store
from verbwise.experiments.verb_types.arguments import count_arguments
from verbwise.experiments.verb_types.evidence import Evidence, gather
from verbwise.experiments.verb_types.features import Features
from verbwise.experiments.verb_types.rare import with_rare_verbs
from verbwise.experiments.verb_types.tasks import FEWEST_USES
from verbwise.experiments.verb_types.windows import Occurrences
from verbwise.induction.neighbours import Matrix

if TYPE_CHECKING:
    from verbwise.experiments.verb_types.encoder import Encoder

Progress = Callable[[str], None]
"""Is told what is being done."""

_REPORT_EVERY = 25_000  # sentences


@dataclass(frozen=True)
class Materials:
    """`corpus` is parsed whole, and of `more` only what its rare verbs need.

    Counts and encoder states are kept under `cache`, beside the parses.
    """

    corpus: Sequence[Path]
    more: Sequence[Path]
    cache: Path
    encoders: Sequence["Encoder"]
    progress: Progress
    analyzer: Analyzer | None = None

    def evidence(self, verbs: Iterable[str]) -> Evidence:
        """Of those of the verbs that have enough uses."""
        wanted = sorted(set(verbs))
        files, more = files_in(self.corpus, ".txt", ".conllu"), self._more()
        parsed = all(kind_of(file) == ".conllu" for file in files + more)
        path = self._path(
            wanted, None if parsed else ParseCache(self.cache).parser.name, files, more
        )
        self.progress("Counting the uses of the verbs")
        found = store.cached_evidence(path, lambda: gather(self._shards(wanted), wanted))
        enough = zip(wanted, found.uses >= FEWEST_USES, strict=True)
        return found.of([verb for verb, frequent in enough if frequent])

    def features(self, evidence: Evidence) -> Features:
        states = [self._states(encoder, evidence) for encoder in self.encoders]
        verbs, arguments = evidence.verbs, None
        if self.analyzer:
            arguments = count_arguments(self._shards(verbs), verbs, self.analyzer)
        return Features(evidence, states, arguments)

    def _states(self, encoder: "Encoder", evidence: Evidence) -> Matrix:
        self.progress(f"Encoding the verbs with {encoder.name}")
        return store.cached_rows(self._path(encoder.identity), evidence.contexts, encoder.states)

    def _shards(self, verbs: Sequence[str]) -> Iterator[Shard]:
        parses = ParseCache(self.cache)
        rows = {verb: row for row, verb in enumerate(verbs)}
        uses = np.zeros(len(verbs), np.int64)
        read = 0
        for shard in parses.corpus(self.corpus):
            yield shard
            uses += np.bincount(Occurrences.of(shard, rows, "VERB").rows, minlength=len(verbs))
            read += len(shard)
            if read % _REPORT_EVERY < len(shard):
                self.progress(f"Read {read:,} sentences")
        if more := self._more():
            self.progress("Looking for more uses of the rare verbs")
            counted = dict(zip(verbs, uses.tolist(), strict=True))
            yield from parses.selection(more, lambda sentences: with_rare_verbs(sentences, counted))

    def _more(self) -> list[Path]:
        """Less the corpus's own files, so that one folder can be given for both."""
        whole = {file.resolve() for file in files_in(self.corpus, ".txt", ".conllu")}
        files = [file for file in files_in(self.more, ".txt") if file.resolve() not in whole]
        for file in files:
            if kind_of(file) == ".conllu":
                raise VerbwiseError(f"{file}: it is parsed already: give it as --corpus")
        return files

    def _path(self, *parts: object) -> Path:
        return self.cache / "verb-types" / f"{store.digest(*parts)}.npz"
