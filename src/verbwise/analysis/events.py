"""From a sentence's tagged verbs to its events."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from verbwise.analysis.assertion import assertions
from verbwise.analysis.clause import Clause, Phrase, read_clause
from verbwise.analysis.frames import best_frame, has_two_objects, takes_two_objects
from verbwise.analysis.roles import RoleDecoder
from verbwise.analysis.values import Alternative, Argument, Event, Span
from verbwise.lexicon import Frame, Lexicon
from verbwise.model.classes import ClassHead
from verbwise.model.folder import Model
from verbwise.model.senses import Readings, Sense
from verbwise.model.tagger import TaggedVerb
from verbwise.model.tags import PARTICLE, Scores
from verbwise.text.cleaning import spelling

GUESSES = 3

_NO_SUCH_FRAME = 2.3  # in logits: no veto, since spans can be wrong and VerbNet lacks some frames

_MODALS = {
    "ca": "can",
    "wo": "will",
    "'ll": "will",
    "ll": "will",
    "sha": "shall",
    "'d": "would",
    "gon": "going",
}


class Sentence(NamedTuple):
    """A sentence of `text`, with the offsets and the plain spelling of its words."""

    text: str
    span: Span
    offsets: Sequence[tuple[int, int]]
    words: Sequence[str]

    @staticmethod
    def of(text: str, start: int, end: int, offsets: Sequence[tuple[int, int]]) -> "Sentence":
        span = Span(text[start:end], start, end)
        words = [text[a:b] for a, b in offsets]
        if not (span.text.isascii() and span.text.isprintable()):
            words = list(map(spelling, words))
        return Sentence(text, span, offsets, words)

    def cut(self, first: int, after: int) -> Span:
        """The span of the words from `first` up to `after`."""
        start, end = self.offsets[first][0], self.offsets[after - 1][1]
        return Span(self.text[start:end], start, end)


class Reading(NamedTuple):
    """A clause under one class."""

    subclass_id: str | None = None
    roles: Sequence[str | None] = ()
    frame: Frame | None = None


class EventBuilder:
    def __init__(self, model: Model, lexicon: Lexicon) -> None:
        self.classes = ClassHead(model, lexicon)
        self._lexicon = lexicon
        self._roles = RoleDecoder(model.role_weights, lexicon)
        self._subclass = lru_cache(4096)(lexicon.subclass)

    def events(self, sentence: Sentence, verbs: Sequence[TaggedVerb]) -> list[Event]:
        lowered = [word.lower() for word in sentence.words]
        asserted = assertions(lowered, verbs)
        events = [self.event(sentence, lowered, verb, asserted) for verb in verbs]
        # The "stir" of "stir-fried" is no event of its own.
        whole = [one for one, then in pairwise(events) if one.verb.end <= then.verb.start]
        return whole + events[-1:]

    def event(
        self,
        sentence: Sentence,
        lowered: Sequence[str],
        verb: TaggedVerb,
        asserted: Mapping[int, bool],
        given: str | None = None,
    ) -> Event:
        """The verb's event, in its likeliest class or else in the class or subclass `given`.

        `asserted` has an entry for every verb of the sentence, by position.
        """
        clause, phrases, heads = read_clause(
            lowered, verb.position, verb.passive, verb.spans, asserted
        )
        readings = self.classes.readings(lowered, verb)
        weighed = self.classes.weigh(readings, verb.features, self.handicaps(readings, clause))
        (lemma, class_id), confidence = weighed[0]
        alternatives = [Alternative(sense[1], round(share, 4)) for sense, share in weighed]
        if given:
            class_id = self._lexicon.verb_class(given).top_id
            (lemma, _), confidence = next(
                (one for one in weighed if one[0][1] == class_id), (weighed[0][0], 0.0)
            )
        elif not self.classes.senses.lists(lemma):
            guesses = self.classes.guess(verb.features, GUESSES)
            alternatives = [Alternative(guess, round(share, 4), True) for guess, share in guesses]
        reading = Reading()
        if class_id:
            subclass = self._subclass(lemma, given or class_id)
            roles = self._roles.roles(subclass, lemma, clause, [verb.roles[n] for n in heads])
            reading = Reading(subclass.id, roles, best_frame(subclass, clause, roles))
        arguments, particle, negated, modal = [], None, False, None
        for phrase in phrases:
            if phrase.label == PARTICLE:
                particle = sentence.cut(phrase.start, phrase.end)
                continue
            if phrase.label == "ARGM-NEG":
                negated = True
            elif phrase.label == "ARGM-MOD":
                modal = modal or _MODALS.get(lowered[phrase.start], lowered[phrase.start])
            role = reading.roles[phrase.slot] if reading.roles and phrase.slot is not None else None
            arguments.append(_argument(sentence, phrase, role))
        # A verb of the lexicon such as "stir-fry" has been split at its hyphen.
        first = verb.position
        if (
            "_" in lemma
            and first > 1
            and lowered[first - 1] == "-"
            and lemma.startswith(lowered[first - 2] + "_")
        ):
            first -= 2
            inner = sentence.offsets[first][0], sentence.offsets[verb.position][1]
            arguments = [one for one in arguments if not inner[0] <= one.start < inner[1]]
        return Event(
            sentence.cut(first, verb.position + 1),
            sentence.span,
            lemma,
            class_id,
            reading.subclass_id,
            round(confidence, 4),
            tuple(alternatives),
            tuple(arguments),
            particle,
            verb.passive,
            negated,
            modal,
            asserted[verb.position],
            reading.frame,
        )

    def handicaps(self, readings: Readings, clause: Clause) -> Scores | None:
        """If some of a verb's classes have a frame with two objects, the others are unlikely."""
        if len(clause.slots) < 2 or not has_two_objects(clause):
            return None
        senses = self.classes.candidates(readings).senses
        fits: dict[Sense, bool] = {
            (lemma, class_id): takes_two_objects(self._subclass(lemma, class_id))
            for lemma, class_id in senses
            if class_id
        }
        if not any(fits.values()):
            return None
        return np.array([_NO_SUCH_FRAME * (not fits.get(one, True)) for one in senses], np.float32)


def _argument(sentence: Sentence, phrase: Phrase, role: str | None) -> Argument:
    whole = sentence.cut(phrase.start, phrase.end)
    filler = whole if phrase.filler == phrase.start else sentence.cut(phrase.filler, phrase.end)
    return Argument(
        whole.text, whole.start, whole.end, phrase.label, role, phrase.preposition, filler
    )
