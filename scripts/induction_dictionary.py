"""Scores the classes of WordNet's verbs by their entries, for `fit_induction.py`."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import pairwise

import numpy as np
from nltk.corpus import wordnet
from nltk.corpus.reader import Lemma
from scipy import linalg, sparse

from verbwise import Lexicon
from verbwise.induction.fitted import Dictionary
from verbwise.induction.neighbours import inverse
from verbwise.lexicon import lemma_key

RIDGE = 0.7
# What share of two entries' similarity comes from their relatives, their kind, and their words.
SHARES = (0.4, 0.2, 0.4)

Entry = tuple[Counter[Hashable], Counter[Hashable], Counter[Hashable]]


def fit_dictionary(lexicon: Lexicon) -> Dictionary:
    """Ridge regression from the members' senses to their classes, applied to all other verbs."""
    senses: dict[str, list[tuple[str, float, Entry]]] = {}
    counts = _tagged_counts()
    for name in sorted(wordnet.all_lemma_names("v")):
        own = wordnet.lemmas(name, "v")
        senses[lemma_key(name)] = [
            (one.key().rstrip(":"), (1 + counts[one.key()]) ** 0.3 / rank**0.5, _entry(one))
            for rank, one in enumerate(own, 1)
        ]

    def entry(lemma: str, keys: Sequence[str] = ()) -> Entry:
        """Of the senses that the lexicon names, or else of all."""
        total: Entry = Counter(), Counter(), Counter()
        for _, weight, sense in [one for one in senses[lemma] if one[0] in keys] or senses[lemma]:
            for whole, part in zip(total, sense, strict=True):
                whole.update({feature: weight * value for feature, value in part.items()})
        return total

    entries, columns = [], []
    for column, verb_class in enumerate(lexicon):
        for lemma in sorted(verb_class.lemmas & senses.keys()):
            member = lexicon.member(lemma, verb_class.id)
            entries.append(entry(lemma, [key.lstrip("?") for key in member.wordnet]))
            columns.append(column)
    others = [lemma for lemma in senses if lemma not in lexicon.lemmas]
    entries += map(entry, others)
    parts = [
        _weighted([one[part] for one in entries], len(columns)) * np.float32(share**0.5)
        for part, share in enumerate(SHARES)
    ]
    vectors = sparse.hstack(parts, format="csr")
    known = vectors[: len(columns)]
    kernel = (known @ known.T).toarray()
    kernel[np.diag_indices_from(kernel)] += RIDGE
    targets = np.eye(len(lexicon), dtype=np.float32)[columns]
    dual = linalg.cho_solve(linalg.cho_factor(kernel, overwrite_a=True), targets)
    scores = vectors[len(columns) :] @ (known.T @ dual)
    return Dictionary.of(others, [one.id for one in lexicon], scores)


def _tagged_counts() -> Counter[str]:
    """How often each sense was tagged in SemCor. `Lemma.count` would search the file each time."""
    with wordnet.open("cntlist.rev") as file:
        rows = [line.split() for line in file.read().splitlines()]
    return Counter({key: int(count) for key, _, count in rows})


def _entry(lemma: Lemma) -> Entry:
    synset = lemma.synset()
    relatives: Counter[Hashable] = Counter([synset.name()])
    above = [synset]
    for weight in (0.8, 0.5, 0.3):
        above = [higher for one in above for higher in one.hypernyms()]
        relatives.update({one.name(): weight for one in above})
    linked = [*synset.verb_groups(), *synset.causes(), *synset.entailments()]
    linked += [one.synset() for one in (*lemma.antonyms(), *lemma.also_sees())]
    relatives.update({one.name(): 0.5 for one in linked})
    kind: Counter[Hashable] = Counter({synset.lexname(): 1.5})
    kind.update(dict.fromkeys(lemma.frame_ids(), 0.6))
    for noun in lemma.derivationally_related_forms():
        # "To stucco" is told by what stucco is.
        same = noun.name() == lemma.name()
        kind[same, noun.synset().lexname()] += 0.5
        if same:
            relatives.update({one.name(): 0.4 for one in noun.synset().hypernyms()})
    gloss = re.findall("[a-z]+", synset.definition().lower())
    words: Counter[Hashable] = Counter(sorted({*gloss, *synset.lemma_names()}))
    words.update({("first", *gloss[:1]): 1, **dict.fromkeys(pairwise(gloss[:3]), 0.7)})
    return relatives, kind, words


def _weighted(rows: Sequence[Counter[Hashable]], known: int) -> sparse.csr_array:
    """Unit rows, with each feature weighted by its rarity in the first `known` of them."""
    numbers: dict[Hashable, int] = {}
    columns = np.array([numbers.setdefault(one, len(numbers)) for row in rows for one in row])
    starts = np.cumsum([0, *map(len, rows)])
    values = np.array([value for row in rows for value in row.values()])
    values *= np.log(known / (1 + np.bincount(columns[: starts[known]], minlength=len(numbers))))[
        columns
    ]
    values *= np.repeat(inverse(np.sqrt(np.add.reduceat(values**2, starts[:-1]))), np.diff(starts))
    return sparse.csr_array((values.astype(np.float32), columns, starts))
