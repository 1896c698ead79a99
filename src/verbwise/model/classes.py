"""The class head: which of its senses a verb has, under any lexicon."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from verbwise.lexicon import Lexicon, VerbClass
from verbwise.model.folder import Model
from verbwise.model.senses import Readings, Sense, Senses
from verbwise.model.tagger import TaggedVerb
from verbwise.model.tags import PARTICLE, Scores, TaggedSpan

_SHARE = itemgetter(1)


class Candidates(NamedTuple):
    """The senses' logits are `vectors @ features + offsets`."""

    senses: tuple[Sense, ...]
    vectors: Scores
    offsets: Scores


class ClassHead:
    def __init__(self, model: Model, lexicon: Lexicon) -> None:
        self._model, self._lexicon = model, lexicon
        self._rows = {class_id: row for row, class_id in enumerate(model.class_ids)}
        self.senses = Senses(
            {lemma: [one.id for one in lexicon.classes(lemma)] for lemma in lexicon.lemmas}
        )
        self._adapted = {lemma for lemma, _ in model.corrections}
        self.candidates = lru_cache(4096)(self._candidates)
        self._parameters = lru_cache(None)(self._class_parameters)
        self.model_id = lru_cache(None)(self._model_id)

    def readings(self, words: Sequence[str], verb: TaggedVerb) -> Readings:
        return self.senses.readings(words, verb.position, particles_of(words, verb.spans))

    def weigh(
        self, readings: Readings, features: Scores, handicaps: Scores | None = None
    ) -> list[tuple[Sense, float]]:
        """The senses with their probabilities, likeliest first, one for each class.

        `handicaps` are taken from the logits of the candidates.
        """
        senses, vectors, offsets = self.candidates(readings)
        if len(senses) == 1:
            return [(senses[0], 1.0)]
        if handicaps is not None:
            offsets = offsets - handicaps / (
                self._model.softening if self.is_adapted(readings) else 1
            )
        logits = (vectors.dot(features) + offsets).tolist()
        top = max(logits)
        odds = [math.exp(logit - top) for logit in logits]
        total = sum(odds)
        weighed = [(sense, own / total) for sense, own in zip(senses, odds, strict=True)]
        weighed.sort(key=_SHARE, reverse=True)
        if len(readings) == 1:
            return weighed
        # "Find" and "find out" can share a class: its odds add up, under the likelier lemma.
        shares: dict[str | None, tuple[Sense, float]] = {}
        for sense, share in weighed:
            first, before = shares.get(sense[1]) or (sense, 0.0)
            shares[sense[1]] = first, before + share
        return sorted(shares.values(), key=_SHARE, reverse=True)

    def open_odds(self, features: Scores) -> Scores:
        """The probability of each class of the lexicon, in its order, whatever the verb."""
        vectors, biases = self._all_classes
        return softmax(features @ vectors.T + biases)

    def guess(self, features: Scores, count: int) -> list[tuple[str, float]]:
        """The likeliest classes for a verb that the lexicon lacks."""
        odds = self.open_odds(features)
        return [
            (self._class_ids[n], float(odds[n])) for n in np.argsort(-odds, kind="stable")[:count]
        ]

    @cached_property
    def _class_ids(self) -> list[str]:
        return [one.id for one in self._lexicon]

    @cached_property
    def _all_classes(self) -> tuple[Scores, Scores]:
        vectors, biases = zip(*map(self._parameters, self._class_ids), strict=True)
        return np.array(vectors), np.array(biases, np.float32)

    def _candidates(self, readings: Readings) -> Candidates:
        senses, vectors, offsets = [], [], []
        for (lemma, class_id), head_start in self.senses.of(readings):
            prior = self._model.priors.get((lemma, class_id and self.model_id(class_id)))
            # A verb that users add to the lexicon is taken at their word: it has a class.
            if class_id is None and prior is None and self.senses.lists(lemma):
                continue
            vector, bias = self._parameters(class_id)
            senses.append((lemma, class_id))
            vectors.append(vector)
            offsets.append(bias + head_start + (prior or 0.0))
        found = Candidates(tuple(senses), np.array(vectors), np.array(offsets, np.float32))
        return self._corrected(found) if self.is_adapted(readings) else found

    def is_adapted(self, readings: Readings) -> bool:
        return any(lemma in self._adapted for lemma, _ in readings)

    def _corrected(self, candidates: Candidates) -> Candidates:
        senses, vectors, offsets = candidates
        corrections, softening = self._model.corrections, self._model.softening
        rows = np.column_stack([vectors, offsets]) / softening
        for row, (lemma, class_id) in zip(rows, senses, strict=True):
            # Under another version of VerbNet than the model's, the class may have another id.
            renamed = corrections.get((lemma, class_id and self.model_id(class_id)), 0)
            row += corrections.get((lemma, class_id), renamed)
        return Candidates(senses, rows[:, :-1].copy(), rows[:, -1].copy())

    def _model_id(self, class_id: str) -> str:
        """The model's name for a class of the lexicon, or the id itself if it has none."""
        if class_id in self._rows:
            return class_id
        return self._lexicon.translate(class_id, Lexicon.default()) or class_id

    def _class_parameters(self, class_id: str | None) -> tuple[Scores, float]:
        row = self._rows.get(class_id and self.model_id(class_id))
        rows = (
            [row]
            if row is not None
            else self._kindred_rows(self._lexicon.verb_class(class_id or ""))
        )
        return self._model.vectors[rows].mean(axis=0), float(self._model.biases[rows].mean())

    def _kindred_rows(self, new: VerbClass) -> list[int]:
        """A class that the model never saw is placed among those with its roles and members."""
        roles = {role.name for role in new.roles}

        def kinship(known: VerbClass) -> float:
            theirs = {role.name for role in known.roles}
            shared = len(new.lemmas & known.lemmas) / max(len(new.lemmas), 1)
            return shared + len(roles & theirs) / max(len(roles | theirs), 1)

        known = [one for one in Lexicon.default() if one.id in self._rows]
        return [self._rows[one.id] for one in sorted(known, key=kinship)[-3:]]


def softmax(logits: Scores) -> Scores:
    odds: Scores = np.exp(logits - logits.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


def particles_of(words: Sequence[str], spans: Sequence[TaggedSpan]) -> list[str]:
    return [words[start].lower() for label, start, _ in spans if label == PARTICLE]
