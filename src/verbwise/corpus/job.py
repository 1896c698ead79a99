"""The work of `verbwise analyze` on one shard: find, filter, explain and write."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from verbwise.analysis.values import Event
from verbwise.corpus.reading import Shard
from verbwise.corpus.setup import Setup, findings
from verbwise.errors import VerbwiseError
from verbwise.formats.output import Output
from verbwise.formats.passage import Finding, Weighed
from verbwise.lexicon import Lexicon

if TYPE_CHECKING:
    from verbwise.analysis.analyzer import Analyzer

FELLOW_MEMBERS = 8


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
        if self.fingerprint and self.setup.fingerprint() != self.fingerprint:
            raise VerbwiseError(
                "a worker has another model, lexicon or version of verbwise than the job "
                "began with. Every machine needs the same, at the same paths"
            )
        analyzer = self.setup.analyzer()
        found: Iterable[Finding] = findings(analyzer, shard)
        if self.classes or self.min_confidence:
            found = self._filtered(found, subclass_ids(analyzer.lexicon, self.classes))
        if self.explain:
            found = (_explained(analyzer, one) for one in found)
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


def _explained(analyzer: "Analyzer", finding: Finding) -> Finding:
    from verbwise.analysis.events import Sentence

    span, words = finding.sentence, finding.words
    sentence = Sentence.of(finding.passage.text, span.start, span.end, words)
    positions = {end: position for position, (_, end) in enumerate(words)}

    def weighed(event: Event) -> Iterator[Weighed]:
        for class_id, probability, guess in event.alternatives:
            if class_id is None:
                yield Weighed(class_id, probability, guess)
                continue
            other = analyzer.event_as(sentence, positions[event.verb.end], class_id)
            members = _fellow_members(analyzer, class_id, other.lemma)
            yield Weighed(class_id, probability, guess, other, members)

    return finding._replace(explanations=[list(weighed(event)) for event in finding.events])


def _fellow_members(analyzer: "Analyzer", class_id: str, lemma: str) -> list[str]:
    """The members that tell most: the namesake, then those whose usual sense the class is."""
    verb_class, priors = analyzer.lexicon.verb_class(class_id), analyzer.model.priors
    ranked = sorted(
        verb_class.lemmas - {lemma},
        key=lambda one: (one != verb_class.name, -priors.get((one, class_id), 0), len(one), one),
    )
    return [one.replace("_", " ") for one in ranked[:FELLOW_MEMBERS]]
