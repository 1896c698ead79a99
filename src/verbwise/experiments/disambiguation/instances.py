"""Labelled uses of verbs with their features, gathered verb by verb."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from verbwise.evaluation.labelled import LabelledSentence, LabelledVerb
from verbwise.evaluation.measures import ENOUGH_INSTANCES
from verbwise.experiments.disambiguation.features import FeatureExtractor, Features
from verbwise.experiments.parses import Parse

NO_CLASS = "no class"


@dataclass(frozen=True, slots=True)
class Instance:
    """Any one of `labels` is right. `source` says who gave them, as `class_source` does."""

    lemma: str
    labels: tuple[str, ...]
    source: str
    doc: str
    features: Features


def labels_of(verb: LabelledVerb) -> tuple[str, ...]:
    return verb.classes or (NO_CLASS,)


def source_of(verb: LabelledVerb) -> str:
    return verb.class_source or "human"


def instances(
    sentences: Sequence[LabelledSentence], parses: Sequence[Parse], extract: FeatureExtractor
) -> Iterator[Instance]:
    """One for each verb whose class is known. The sentences are in the order of their text."""
    for at, sentence in enumerate(sentences):
        beside = (other for other in (at - 1, at + 1) if 0 <= other < len(sentences))
        context = [parses[other] for other in beside if sentences[other].doc == sentence.doc]
        for verb in sentence.verbs:
            if verb.classes is not None:
                features = extract(parses[at], verb.index, context)
                yield Instance(verb.lemma, labels_of(verb), source_of(verb), sentence.doc, features)


def single_labels(uses: Sequence[Instance]) -> list[str]:
    """One label for each use of a verb: of several, the one that the verb has most often."""
    counts = Counter(label for use in uses for label in use.labels)
    return [max(sorted(use.labels), key=counts.__getitem__) for use in uses]


def ambiguous_verbs(uses: Iterable[Instance]) -> dict[str, list[Instance]]:
    """The verbs that get an SVM: two or more labels, and ten or more instances."""
    by_lemma = defaultdict(list)
    for use in uses:
        by_lemma[use.lemma].append(use)
    return {
        lemma: own
        for lemma, own in sorted(by_lemma.items())
        if len(own) >= ENOUGH_INSTANCES and len(set(single_labels(own))) > 1
    }
