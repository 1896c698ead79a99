"""The whole disambiguator: an SVM for each ambiguous verb, a most frequent class for the rest."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping

from verbwise.evaluation.labelled import LabelledSentence
from verbwise.experiments.disambiguation.features import Features
from verbwise.experiments.disambiguation.instances import NO_CLASS, labels_of, source_of
from verbwise.experiments.disambiguation.protocol import Verb
from verbwise.experiments.disambiguation.svm import Columns, Settings, Svm, Vectors
from verbwise.lexicon import Lexicon, lemma_key


class Disambiguator:
    def __init__(
        self,
        verbs: Iterable[Verb],
        settings: Settings,
        most_frequent: Mapping[str, str],
        lexicon: Lexicon,
    ) -> None:
        self._settings = settings
        self._most_frequent = most_frequent
        self._lexicon = lexicon
        self._svms: dict[str, tuple[Columns, Svm]] = {
            lemma_key(verb.lemma): (
                verb.vectors.columns,
                Svm.fit(verb.vectors.matrix(settings), verb.labels, settings.cost),
            )
            for verb in verbs
        }

    def classify(self, lemma: str, features: Callable[[], Features]) -> str:
        """A class id or `NO_CLASS`. Only a verb that has an SVM is asked for its features."""
        key = lemma_key(lemma)
        if key in self._svms:
            columns, svm = self._svms[key]
            return svm.predict(Vectors([features()], columns).matrix(self._settings))[0]
        if key in self._most_frequent:
            return self._most_frequent[key]
        return next((one.id for one in self._lexicon.classes(lemma)), NO_CLASS)


def fallback_classes(
    sentences: Iterable[LabelledSentence], *, human_first: bool = False
) -> dict[str, str]:
    """Each lemma's most frequent class. With `human_first`, mapped labels only break ties."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    human: Counter[tuple[str, str]] = Counter()
    for sentence in sentences:
        for verb in sentence.verbs:
            if verb.classes is not None:
                lemma = lemma_key(verb.lemma)
                votes[lemma].update(labels_of(verb))
                if human_first and source_of(verb) == "human":
                    human.update((lemma, label) for label in labels_of(verb))
    return {
        lemma: max((human[lemma, label], count, label) for label, count in counts.items())[-1]
        for lemma, counts in votes.items()
    }
