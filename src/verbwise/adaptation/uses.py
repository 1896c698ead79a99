"""Uses of verbs as the class head sees them: candidate senses, their logits, and features."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from verbwise.analysis.analyzer import Analyzer
from verbwise.analysis.clause import read_clause
from verbwise.analysis.events import EventBuilder, Sentence
from verbwise.model.classes import softmax
from verbwise.model.senses import Sense
from verbwise.model.tagger import TaggedVerb
from verbwise.model.tags import Scores
from verbwise.text.words import word_spans

# On new text a model is surer than it is right, so its logits are divided by this.
SOFTENING = 2.5

Odds = dict[str | None, float]


@dataclass(frozen=True, slots=True)
class Answer:
    """Word `position` is the verb `lemma`, in one of `classes`, where None is "no class"."""

    place: str
    sentence: Sentence
    position: int
    lemma: str
    classes: frozenset[str | None]


@dataclass(frozen=True, slots=True, eq=False)
class Use:
    """`logits` are softened. `place` names the file and line that the sentence came from."""

    place: str
    sentence: Sentence
    position: int
    senses: tuple[Sense, ...]
    logits: Scores
    features: Scores

    def odds(self, logits: Scores | None = None) -> Odds:
        """Each class's probability, likeliest first, by the use's own logits or by others."""
        shares = softmax(self.logits if logits is None else logits).tolist()
        odds: Odds = {}
        for (_, class_id), share in zip(self.senses, shares, strict=True):
            odds[class_id] = odds.get(class_id, 0.0) + share
        return dict(sorted(odds.items(), key=lambda one: -one[1]))

    def lemma_in(self, classes: Collection[str | None]) -> str:
        """The likeliest lemma, given that the use is of one of these classes."""
        fitting = [number for number, sense in enumerate(self.senses) if sense[1] in classes]
        return self.senses[max(fitting, key=self.logits.__getitem__)][0]


@dataclass(frozen=True, slots=True, eq=False)
class Label:
    """A use with its answer: those of its candidate classes that are right."""

    use: Use
    lemma: str
    classes: frozenset[str | None]

    @staticmethod
    def of(use: Use, classes: Iterable[str | None]) -> "Label | None":
        """None if the model could not give the use any of the classes."""
        right = frozenset(classes).intersection(class_id for _, class_id in use.senses)
        return Label(use, use.lemma_in(right), right) if right else None

    def probability(self, odds: Odds) -> float:
        return sum(odds[class_id] for class_id in self.classes)


def sentence_of(text: str) -> Sentence:
    return Sentence.of(text, 0, len(text), word_spans(text, 0, len(text)))


def found_uses(analyzer: Analyzer, sentences: Iterable[tuple[str, Sentence]]) -> Iterator[Use]:
    """Every verb that the model finds in the sentences, each of which comes with its place."""
    for place, sentence in sentences:
        verbs = {verb.position: verb for verb in analyzer.tagger.tag(sentence.words)}
        for position in verbs:
            yield _use(analyzer.builder, place, sentence, verbs, position)


def answered_uses(
    analyzer: Analyzer, answers: Iterable[Answer], builder: EventBuilder | None = None
) -> Iterator[Use]:
    """The use of each answer, in order, whether or not the model takes its word for a verb."""
    for words, group in groupby(answers, key=lambda one: one.sentence.words):
        own = list(group)
        tagged = analyzer.tagger.tag(words, [one.position for one in own])
        verbs = {verb.position: verb for verb in tagged}
        for one in own:
            yield _use(builder or analyzer.builder, one.place, one.sentence, verbs, one.position)


def _use(
    builder: EventBuilder,
    place: str,
    sentence: Sentence,
    verbs: Mapping[int, TaggedVerb],
    position: int,
) -> Use:
    head, verb, lowered = builder.classes, verbs[position], list(map(str.lower, sentence.words))
    readings = head.readings(lowered, verb)
    senses, vectors, offsets = head.candidates(readings)
    logits = vectors @ verb.features + offsets
    clause, _, _ = read_clause(lowered, position, verb.passive, verb.spans, verbs)
    if not head.is_adapted(readings):
        logits /= SOFTENING
    if (handicaps := builder.handicaps(readings, clause)) is not None:
        logits -= handicaps / SOFTENING
    return Use(place, sentence, position, senses, logits, verb.features)
