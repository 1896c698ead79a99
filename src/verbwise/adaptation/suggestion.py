"""Choosing the uses most worth labelling, by uncertainty and variety.

A label settles some of the model's doubt about each use of the same verb: the more, the more
alike the two are. The next use chosen is the one that settles most of the doubt that is left.
"""

import heapq
import random
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TypeVar

import numpy as np

from verbwise.adaptation.uses import Use, sentence_of
from verbwise.analysis.events import Sentence
from verbwise.files import line_breaks
from verbwise.formats.passage import Passage
from verbwise.text.sentences import sentence_spans

MAX_SENTENCES = 20_000  # drawn from a larger corpus: a verb that they miss is too rare to matter
MAX_LENGTH = 1_000  # characters of a sentence that a person is asked to read
MAX_USES = 500  # of one verb, which then stand for all of its uses

_UNSEEN_DOUBT = 2.0  # in new text, the model is also wrong where it is sure
_NO_CLASS_SHARE = 0.3  # whether any class fits matters less than which one
_SAME_VERB, _SAME_CONTEXT = 0.45, 0.5  # the shares of a use's doubt that a label settles

Item = TypeVar("Item")


def sample(items: Iterable[Item], count: int, seed: int = 0) -> list[Item]:
    """A uniform sample in the items' order, in one pass that holds only `count` of them."""
    draw = random.Random(seed).random
    drawn = heapq.nsmallest(count, enumerate(items), key=lambda _: draw())
    return [item for _, item in sorted(drawn, key=lambda one: one[0])]


def sampled_sentences(passages: Iterable[Passage]) -> list[tuple[str, Sentence]]:
    """The sentences to choose among, each with its place."""
    return [(place, sentence_of(text)) for place, text in sample(_texts(passages), MAX_SENTENCES)]


def _texts(passages: Iterable[Passage]) -> Iterator[tuple[str, str]]:
    for passage in passages:
        text, line, counted = passage.text, passage.line, 0
        for start, end in [(0, len(text))] if passage.words else sentence_spans(text):
            if passage.offset is not None:
                line, counted = line + line_breaks(text, counted, start), start
            if end - start <= MAX_LENGTH:
                yield f"{passage.file}:{line}", " ".join(text[start:end].split())


def suggest(
    uses: Iterable[Use], count: int, labelled: Collection[Use] = (), seed: int = 0
) -> list[Use]:
    """The most useful first, so any top part is the best of its size. None is in `labelled`."""
    known = {_identity(use) for use in labelled}
    by_verb, settled = defaultdict(list), defaultdict(list)
    for identity, use in {_identity(use): use for use in uses}.items():
        if len(use.senses) > 1 and identity not in known:
            by_verb[use.senses].append(use)
    for use in labelled:
        settled[use.senses].append(use)
    verbs = [_Verb(own, settled[senses], seed) for senses, own in by_verb.items()]
    queue = [(-verb.gains.max(), number) for number, verb in enumerate(verbs)]
    heapq.heapify(queue)
    chosen: list[Use] = []
    while queue and len(chosen) < count:
        _, number = heapq.heappop(queue)
        chosen.append(verbs[number].take_best())
        if (gain := verbs[number].gains.max()) >= 0:
            heapq.heappush(queue, (-gain, number))
    return chosen


class _Verb:
    """The uses that have the same candidates, with the gain from labelling each next."""

    def __init__(self, uses: Sequence[Use], labelled: Sequence[Use], seed: int) -> None:
        self._uses = sample(uses, MAX_USES, seed)
        self._doubt = np.array(list(map(_doubt, self._uses))) * len(uses) / len(self._uses)
        if labelled:
            self._doubt *= (1 - _settles(labelled, self._uses)).prod(axis=0)
        self._settles = _settles(self._uses, self._uses)
        self.gains = self._settles @ self._doubt

    def take_best(self) -> Use:
        best = int(self.gains.argmax())
        self._doubt *= 1 - self._settles[best]
        self._doubt[best], self.gains[best] = 0, -1
        self.gains = np.where(self.gains < 0, -1, self._settles @ self._doubt)
        return self._uses[best]


def _identity(use: Use) -> tuple[int, tuple[str, ...]]:
    return use.position, tuple(use.sentence.words)


def _doubt(use: Use) -> float:
    odds = use.odds()
    classes = [share for class_id, share in odds.items() if class_id]
    between = 1 - classes[0] / max(sum(classes), 1e-9) + _UNSEEN_DOUBT if len(classes) > 1 else 0
    return (1 - _NO_CLASS_SHARE) * between + _NO_CLASS_SHARE * (1 - max(odds.values()))


def _settles(labelled: Sequence[Use], others: Sequence[Use]) -> np.ndarray:
    """For each labelled use, the share that it settles of the doubt about each of the others."""
    rows, columns = (np.array([use.features for use in uses]) for uses in (labelled, others))
    norms = np.outer(np.linalg.norm(rows, axis=1), np.linalg.norm(columns, axis=1))
    likeness = np.maximum(rows @ columns.T / norms, 0) ** 2
    return np.asarray(_SAME_VERB + _SAME_CONTEXT * likeness)
