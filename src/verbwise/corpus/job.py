"""The work of `verbwise analyze` on one shard: find, filter, explain and write."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from verbwise.corpus.explaining import explained
from verbwise.corpus.reading import Shard
from verbwise.corpus.setup import Setup, findings
from verbwise.formats.output import Output
from verbwise.formats.passage import Finding
from verbwise.lexicon import Lexicon


@dataclass(frozen=True)
class Job:
    """With a `fingerprint`, a worker whose own files give another refuses the job."""

    setup: Setup
    output: Output
    classes: tuple[str, ...] = ()
    min_confidence: float = 0.0
    explain: bool = False
    fingerprint: str | None = None

    def __call__(self, shard: Shard) -> bytes:
        analyzer = self.setup.analyzer(self.fingerprint)
        found: Iterable[Finding] = findings(analyzer, shard)
        if self.classes or self.min_confidence:
            found = self._filtered(found, subclass_ids(analyzer.lexicon, self.classes))
        if self.explain:
            found = (explained(analyzer, one) for one in found)
        return self.output.body(found)

    def _filtered(self, found: Iterable[Finding], wanted: set[str]) -> Iterator[Finding]:
        for finding in found:
            events = [
                event
                for event in finding.events
                if event.confidence >= self.min_confidence
                and (not wanted or event.subclass_id in wanted)
            ]
            if events or self.output.format == "conllu":  # a treebank stays whole
                yield finding._replace(events=events)


def subclass_ids(lexicon: Lexicon, queries: Iterable[str]) -> set[str]:
    """The classes with these ids, names or numbers, and all below them."""
    found = [one for query in queries for one in lexicon.find(query) or [lexicon.verb_class(query)]]
    return {part.id for one in found for part in one.walk()}
