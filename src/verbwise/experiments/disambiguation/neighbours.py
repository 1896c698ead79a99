"""Dynamic dependency neighbours: the verbs that most often take a noun as object or subject."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from verbwise.errors import VerbwiseError
from verbwise.experiments.parses import Shard

NEIGHBOURS = 50


@dataclass(frozen=True, slots=True)
class Neighbours:
    """Verbs by noun, most frequent first, and the size of the corpus that they come from."""

    of_object: Mapping[str, list[str]]
    of_subject: Mapping[str, list[str]]
    tokens: int


def count_neighbours(shards: Iterable[Shard]) -> Neighbours:
    objects: Counter[tuple[str, str]] = Counter()
    subjects: Counter[tuple[str, str]] = Counter()
    tokens = 0
    for shard in shards:
        objects.update(_pairs(shard, "dobj", "obj"))
        subjects.update(_pairs(shard, "nsubj"))
        tokens += len(shard.heads)
    if not objects:
        raise VerbwiseError(
            "no verb of the corpus has an object: it is empty, or not English prose"
        )
    return Neighbours(_most_frequent(objects), _most_frequent(subjects), tokens)


def _pairs(shard: Shard, *relations: str) -> Iterable[tuple[str, str]]:
    heads = shard.head_positions()
    nouns = np.flatnonzero(
        shard.where("deprels", *relations)
        & shard.where("upos", "NOUN", "PROPN", "PRON")
        & shard.where("upos", "VERB")[heads]
    )
    lemmas = np.array([string.lower() for string in shard.strings], object)[shard.column("lemmas")]
    return zip(lemmas[nouns], lemmas[heads[nouns]], strict=True)


def _most_frequent(pairs: Counter[tuple[str, str]]) -> dict[str, list[str]]:
    ranked = defaultdict(list)
    for (noun, verb), count in pairs.items():
        ranked[noun].append((-count, verb))
    return {
        noun: [verb for _, verb in sorted(verbs)[:NEIGHBOURS]] for noun, verbs in ranked.items()
    }
