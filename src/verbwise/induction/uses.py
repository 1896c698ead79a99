"""Finding the uses of verbs in a shard: those that the lexicon lacks, or those asked for."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from verbwise.analysis.analyzer import Analyzer
from verbwise.analysis.events import Sentence
from verbwise.corpus import Setup, Shard, passage_sentences
from verbwise.files import line_breaks
from verbwise.induction.neighbours import REACH, Matrix
from verbwise.lexicon import lemma_key
from verbwise.model.classes import particles_of
from verbwise.model.senses import Senses
from verbwise.model.tagger import TaggedVerb
from verbwise.text.lemmas import Lemmatizer, spelling_key

_EXAMPLE_REACH = 25  # words on each side of the verb
_EXAMPLE_LENGTH = 400  # characters on each side
_LONGEST_WORD = 40


class Example(NamedTuple):
    """A sentence, or the part of a long one that is around the verb."""

    text: str
    file: str | None
    line: int


class Use(NamedTuple):
    """`window` is the lower-case verb with REACH words on each side, "" beyond the sentence.

    `state` is the network's class features, and `odds` its probability of each class.
    `checksum` is the same wherever the sentence is repeated.
    """

    lemma: str
    window: tuple[str, ...]
    state: Matrix
    odds: Matrix
    checksum: int
    example: Example


@dataclass(frozen=True)
class Search:
    """The work on one shard. With a `fingerprint`, a worker that has another refuses it."""

    setup: Setup
    verbs: tuple[str, ...] = ()
    fingerprint: str | None = None

    def __call__(self, shard: Shard) -> list[Use]:
        return list(_finder(self.setup.analyzer(self.fingerprint), self.verbs).uses(shard))


class Finder:
    """Finds the uses of `verbs`, or with none given, of every verb that the lexicon lacks."""

    def __init__(self, analyzer: Analyzer, verbs: Sequence[str] = ()) -> None:
        self._analyzer, self._head = analyzer, analyzer.builder.classes
        self._asked = {lemma_key(verb): verb for verb in verbs}
        self._senses = Senses(dict.fromkeys(self._asked, ()))
        # A compound such as "stir-fry" inflects its last word, and a phrasal verb its first.
        stems = {stem for key in self._asked for stem in key.split("_")}
        lemmas, keys = Lemmatizer(stems).lemmas, set(map(spelling_key, stems))
        self._may_be_asked = lru_cache(50_000)(
            lambda word: any(
                spelling_key(part) in keys for one in lemmas(word) for part in one.split("-")
            )
        )

    def uses(self, shard: Shard) -> Iterator[Use]:
        for passage in shard:
            sentences = passage_sentences(passage)
            if self._asked:
                sentences = [one for one in sentences if any(map(self._may_be_asked, one.words))]
            line, counted = passage.line, 0
            for sentence, verbs in zip(sentences, self._analyzer.tag(sentences), strict=True):
                words = [word.lower() for word in sentence.words]
                for verb in verbs:
                    if not (lemma := self._lemma(words, verb)):
                        continue
                    if passage.offset is not None:
                        start = sentence.offsets[verb.position][0]
                        line, counted = line + line_breaks(passage.text, counted, start), start
                    example = Example(_excerpt(sentence, verb.position), passage.file, line)
                    yield self._use(lemma, words, verb, example)

    def _lemma(self, words: Sequence[str], verb: TaggedVerb) -> str | None:
        """The verb's lemma, if its uses are wanted."""
        head = self._head
        lemma = head.weigh(head.readings(words, verb), verb.features)[0][0][0]
        listed = head.senses.lists(lemma)
        if not self._asked:
            is_word = 1 < len(lemma) <= _LONGEST_WORD and lemma.replace("-", "").isalpha()
            return lemma if is_word and not listed else None
        # The lexicon cannot know that "yeeted" is of "yeet", or that "log in" is one verb.
        readings = self._senses.readings(words, verb.position, particles_of(words, verb.spans))
        for key, _ in reversed(readings):
            if key in self._asked and not head.senses.lists(key) and ("_" in key or not listed):
                return self._asked[key]
        return self._asked.get(lemma_key(self._senses.spelt(lemma)))

    def _use(self, lemma: str, words: Sequence[str], verb: TaggedVerb, example: Example) -> Use:
        at = verb.position
        near = range(at - REACH, at + REACH + 1)
        window = tuple(words[n][:_LONGEST_WORD] if 0 <= n < len(words) else "" for n in near)
        before, after = words[max(at - _EXAMPLE_REACH, 0) : at], words[at : at + _EXAMPLE_REACH]
        checksum = zlib.crc32(" ".join([*before, "", *after]).encode())
        odds = self._head.open_odds(verb.features)
        return Use(lemma, window, verb.features, odds, checksum, example)


_finder = lru_cache(2)(Finder)


def _excerpt(sentence: Sentence, position: int) -> str:
    offsets, first, last = sentence.offsets, position - _EXAMPLE_REACH, position + _EXAMPLE_REACH
    start = offsets[first][0] if first > 0 else sentence.span.start
    end = offsets[last][1] if last < len(offsets) - 1 else sentence.span.end
    start = max(start, offsets[position][0] - _EXAMPLE_LENGTH)
    end = min(end, offsets[position][0] + _EXAMPLE_LENGTH)
    text = " ".join(sentence.text[start:end].split())
    return "… " * (start > sentence.span.start) + text + " …" * (end < sentence.span.end)
