"""Finds the lexicon's verbs in a large corpus by their spelling, for `fit_induction.py`.

Tagging thirty million words would take half an hour. Nothing here depends on the network.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from verbwise import Lexicon
from verbwise.files import open_text, replacing, write_text
from verbwise.induction.neighbours import Positions
from verbwise.text.lemmas import Lemmatizer
from verbwise.text.words import plain, word_spans

FORMAT = 1
MATCHES = 1000  # of a verb, at most
SENTENCES = {"withheld": 300, "member": 16}
SHORT = 16  # words: a member's sentences are the short ones, since time goes by the word

_BEFORE_NOUN = "a an the my your his her its our their very of no"
_BEFORE_S = "he she it who which that also often then never always usually"
_BEFORE_BASE = (
    "to can could may might must shall should will would 'll 'd not n't never i you we they who "
    "also often then always"
)


class Selection(NamedTuple):
    """`words` numbers the corpus by `vocabulary`; sentence i runs from `bounds[i]`.

    `verbs` has the positions where a lemma looks like a verb, and `sentences` a sample of them.
    """

    vocabulary: list[str]
    words: Positions
    bounds: Positions
    verbs: dict[str, Positions]
    sentences: dict[str, list[str]]


def select(paths: Sequence[Path], withheld: Collection[str], cache: Path) -> Selection:
    key = [FORMAT, [[path.name, path.stat().st_size] for path in paths], sorted(withheld)]
    index, arrays = cache / "selection.json", cache / "selection.npz"
    if not index.exists() or json.loads(index.read_bytes())["key"] != key:
        found = _select(paths, withheld)
        verbs = {f"verb {lemma}": places for lemma, places in found.verbs.items()}
        with replacing(arrays) as temporary:
            np.savez(temporary, words=found.words, bounds=found.bounds, **verbs)
        with write_text(index) as file:
            kept = {"key": key, "vocabulary": found.vocabulary, "sentences": found.sentences}
            file.write(json.dumps(kept))
        return found
    kept = json.loads(index.read_bytes())
    with np.load(arrays) as stored:
        verbs = {lemma: stored[f"verb {lemma}"] for lemma in kept["sentences"]}
        return Selection(
            kept["vocabulary"], stored["words"], stored["bounds"], verbs, kept["sentences"]
        )


def _select(paths: Sequence[Path], withheld: Collection[str]) -> Selection:
    lines, vocabulary, words, bounds = _numbered(paths)
    lemmas = sorted(lemma for lemma in Lexicon.default().lemmas if lemma.isalpha())
    numbers, lemmatizer = {lemma: n for n, lemma in enumerate(lemmas)}, Lemmatizer(lemmas)
    starts = {lemma[:3] for lemma in lemmas}
    frequent = np.bincount(words) > 50  # "went" starts like no lemma
    lemma_of = np.array(
        [
            numbers.get(lemmatizer.lemmas(word)[0], -1)
            if word.isalpha() and (common or word[:3] in starts)
            else -1
            for word, common in zip(vocabulary, frequent.tolist(), strict=True)
        ],
        np.int16,
    )

    def among(some: Collection[str]) -> np.ndarray:
        return np.array([word in some for word in vocabulary])

    places = np.flatnonzero(lemma_of[words] >= 0)
    form, before = words[places], words[places - 1]
    in_s = np.array([word.endswith("s") for word in vocabulary])
    cued = np.select(
        [among(numbers)[form], in_s[form]],
        [among(set(_BEFORE_BASE.split()))[before], among(set(_BEFORE_S.split()))[before]],
        ~among(set(_BEFORE_NOUN.split()))[before],
    )
    # By lemma; within one, the verb-like matches first, and in the corpus's order.
    order = np.lexsort((~cued, lemma_of[form]))
    edges = np.searchsorted(lemma_of[form][order], np.arange(len(lemmas) + 1))
    lengths, verbs, sentences = np.diff(bounds), {}, {}
    for number, lemma in enumerate(lemmas):
        own = order[edges[number] : edges[number + 1]][:MATCHES]
        verbs[lemma] = places[own[cued[own]]]
        kind = "withheld" if lemma in withheld else "member"
        rows = np.searchsorted(bounds, places[own] if lemma in withheld else verbs[lemma], "right")
        rows = list(dict.fromkeys((rows - 1).tolist()))
        if kind == "member":
            rows.sort(key=lambda row: max(lengths[row], SHORT))
        sentences[lemma] = [lines[row] for row in rows[: SENTENCES[kind]]]
    return Selection(vocabulary, words, bounds, verbs, sentences)


def _numbered(paths: Sequence[Path]) -> tuple[list[str], list[str], Positions, Positions]:
    """What stands between spaces is split into words only the first time that it is seen."""
    chunks: dict[str, int] = defaultdict(count().__next__)
    lines, numbered, sizes = [], [], [0]
    for path in paths:
        with open_text(path) as file:
            text = file.read()
        lines += (own := text.splitlines())
        sizes += [len(line.split()) for line in own]
        numbered.append(np.fromiter(map(chunks.__getitem__, text.split()), np.int32))
    vocabulary: dict[str, int] = defaultdict(count().__next__)
    parts, edges = [], [0]
    for chunk in chunks:
        parts += [
            vocabulary[plain(chunk[a:b]).lower()] for a, b in word_spans(chunk, 0, len(chunk))
        ]
        edges.append(len(parts))
    corpus = np.concatenate(numbered)
    firsts, widths = np.array(edges, np.int32)[corpus], np.diff(edges).astype(np.int32)[corpus]
    ends = np.concatenate([[0], np.cumsum(widths)])
    places = np.repeat(firsts - ends[:-1], widths) + np.arange(ends[-1])
    return lines, list(vocabulary), np.array(parts, np.int32)[places], ends[np.cumsum(sizes)]
