"""VerbNet's own example sentences as a test of rare senses and of frames."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

from verbwise.analysis.analyzer import Analyzer
from verbwise.analysis.events import Sentence
from verbwise.evaluation.comparison import Translation
from verbwise.lexicon import Frame, Lexicon
from verbwise.text.lemmas import Lemmatizer
from verbwise.text.words import word_spans


class FrameExample(NamedTuple):
    """An example in which just one word, not the first, is a form of a member of the class."""

    sentence: Sentence
    position: int
    class_id: str
    frame: Frame
    ambiguous: bool

    @property
    def for_tuning(self) -> bool:
        return int(sha256(self.class_id.encode()).hexdigest(), 16) % 2 == 0


def frame_examples(lexicon: Lexicon) -> Iterator[FrameExample]:
    lemmatizer = Lemmatizer(lexicon.lemmas)
    for top in lexicon:
        for frame in (frame for part in top.walk() for frame in part.own_frames):
            for text in frame.examples:
                sentence = Sentence.of(text, 0, len(text), word_spans(text, 0, len(text)))
                members = {
                    position: lemma
                    for position, word in enumerate(sentence.words)
                    for lemma in reversed(lemmatizer.lemmas(word))
                    if lemma in top.lemmas
                }
                if len(members) == 1 and 0 not in members:
                    [(position, lemma)] = members.items()
                    yield FrameExample(
                        sentence, position, top.id, frame, len(lexicon.classes(lemma)) > 1
                    )


def sense_outcomes(
    analyzer: Analyzer, examples: Sequence[FrameExample], lexicon: Lexicon
) -> list[bool]:
    """Whether each example's verb is found, from raw text, and given the example's class."""
    translation = Translation(analyzer.lexicon, lexicon)
    analyses = analyzer.analyze_many(example.sentence.text for example in examples)
    return [
        any(
            event.verb.end == example.sentence.offsets[example.position][1]
            and translation.class_id(event.class_id) == example.class_id
            for event in analysis.events
        )
        for example, analysis in zip(examples, analyses, strict=True)
    ]


def frame_outcomes(
    analyzer: Analyzer, examples: Sequence[FrameExample], lexicon: Lexicon
) -> list[bool]:
    """Whether, given the class, the chosen frame has the example's sequence of roles."""
    translation = Translation(lexicon, analyzer.lexicon)
    outcomes = []
    for example in examples:
        class_id, names = (
            translation.class_id(example.class_id),
            translation.roles(example.class_id),
        )
        known = class_id in analyzer.lexicon
        frame = (
            analyzer.event_as(example.sentence, example.position, class_id).frame if known else None
        )
        wanted = tuple(names.get(role, role) for role in example.frame.roles)
        outcomes.append(frame is not None and frame.roles == wanted)
    return outcomes
