"""The replication, and the comparison with verbwise's own model, from labelled files to tables."""

from collections.abc import Iterator, Sequence

from verbwise.analysis.analyzer import Analyzer
from verbwise.errors import VerbwiseError
from verbwise.evaluation.comparison import compare
from verbwise.evaluation.measures import most_frequent_classes
from verbwise.experiments.disambiguation import protocol, tables
from verbwise.experiments.disambiguation.features import FeatureExtractor
from verbwise.experiments.disambiguation.instances import Instance, ambiguous_verbs, instances
from verbwise.experiments.disambiguation.materials import Labels, SentenceParses
from verbwise.experiments.disambiguation.svm import PLAIN, Settings
from verbwise.experiments.disambiguation.system import Disambiguator, fallback_classes
from verbwise.experiments.disambiguation.tuning import tune
from verbwise.lexicon import Lexicon


class Study:
    """Labels of different sources follow different conventions, so no SVM is trained on a mix."""

    def __init__(
        self, train: Sequence[Labels], parses: SentenceParses, extract: FeatureExtractor
    ) -> None:
        self._parses, self.extract = parses, extract
        self._sentences = [sentence for labels in train for sentence in labels.sentences]
        uses = [use for labels in train for use in self._instances(labels)]
        sources = sorted({use.source for use in uses}, key=lambda one: (one != "human", one))
        self._ambiguous = {
            source: ambiguous_verbs(use for use in uses if use.source == source)
            for source in sources
        }
        if not any(self._ambiguous.values()):
            raise VerbwiseError(
                f"{', '.join(str(labels.path) for labels in train)}: no verb has two or more "
                "different labels and ten or more instances"
            )

    def _verbs(self, source: str) -> list[protocol.Verb]:
        return list(map(protocol.Verb, self._ambiguous.get(source, {}).values()))

    def tuned(self, dev: Labels) -> Settings:
        """On the human labels, or where no verb has enough of those, on the first source."""
        source = next(source for source, verbs in self._ambiguous.items() if verbs)
        own = [use for use in self._instances(dev) if use.source == source]
        return tune(self._ambiguous[source], own)

    def replication(self, settings: Settings, *, by_verb: bool) -> Iterator[tables.Table | str]:
        for source in self._ambiguous:
            verbs = self._verbs(source)
            name = "Human labels" if source == "human" else f"Labels mapped from {source}"
            scores = protocol.score_verbs(verbs, settings, protocol.folds)
            if not scores:
                yield f"{name}: no verb with enough instances occurs in two or more documents."
                continue
            plain = protocol.score_verbs(verbs, PLAIN, protocol.folds)
            yield tables.cross_validation_table(name, {"tuned": scores, "untuned": plain})
            sets = {
                features: protocol.score_verbs(verbs, settings.only(kinds), protocol.seventy_thirty)
                for features, kinds in protocol.FEATURE_SETS.items()
            }
            if all(sets.values()):
                yield tables.feature_set_table(name, sets)
                yield tables.significance_table(name, sets)
            else:
                yield f"{name}: too few documents for Table 4's 70/30 split."
            if by_verb:
                yield tables.verb_table(name, verbs, scores)

    def systems(
        self, settings: Settings, more: Sequence[Labels], lexicon: Lexicon
    ) -> dict[str, Disambiguator]:
        """The SVMs of the human labels, with each of two ways to count other verbs' classes."""
        sentences = self._sentences + [one for labels in more for one in labels.sentences]
        verbs = self._verbs("human")
        return {
            name: Disambiguator(
                verbs, settings, fallback_classes(sentences, human_first=first), lexicon
            )
            for name, first in (("SVM", False), ("SVM, human labels first", True))
        }

    def comparison(
        self, test: Labels, systems: dict[str, Disambiguator], analyzer: Analyzer, lexicon: Lexicon
    ) -> Iterator[tables.Table | str]:
        trained_on = {(one.doc, one.text) for one in self._sentences}
        if seen := sum((one.doc, one.text) in trained_on for one in test.sentences):
            yield f"{test.path}: the SVMs were trained on {seen:,} of these sentences."
        uses = self._instances(test)
        outcomes = compare(analyzer, test.sentences, lexicon).outcomes
        labelled = (one for one in outcomes if one.verb.classes is not None)
        human = [pair for pair in zip(uses, labelled, strict=True) if pair[0].source == "human"]
        if not human:
            raise VerbwiseError(f"{test.path}: it has no human class labels to score")
        right = {
            name: [system.classify(use.lemma, use.features.copy) in use.labels for use, _ in human]
            for name, system in systems.items()
        }
        right["verbwise"] = [outcome.class_is_right for _, outcome in human]
        baseline = most_frequent_classes(self._sentences)
        yield tables.comparison_table(test.path.name, [use for use, _ in human], baseline, right)

    def _instances(self, labels: Labels) -> list[Instance]:
        return list(instances(labels.sentences, self._parses.of(labels), self.extract))
