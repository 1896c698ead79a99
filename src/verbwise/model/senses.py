"""The senses that a verb may have where it stands: each a lemma and a class."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from verbwise.lexicon import lemma_key
from verbwise.lexicon.index import EXISTENTIAL
from verbwise.text.lemmas import Lemmatizer

Sense = tuple[str, str | None]
Readings = tuple[tuple[str, float], ...]

COPULA = "seem-109"
# Head starts, in logits, for a verb of several words over its first word alone.
_NEXT_TO_VERB, _TAGGED_PARTICLE = 1.0, 3.0


class Senses:
    """Training and analysis both ask here, so the network chooses among what it learnt on."""

    def __init__(self, classes: Mapping[str, Sequence[str]]) -> None:
        self._classes = dict(classes)
        # "Be" is also listed for "the dove is peace", which no label tells from the copula.
        if COPULA in self._classes.get("be", ()):
            self._classes["be"] = [one for one in classes["be"] if not one.startswith("represent")]
        self._lemmatizer = Lemmatizer(classes)
        # Verbs of several words, by their first two.
        self._phrasal: dict[tuple[str, str], list[tuple[list[str], str]]] = defaultdict(list)
        for lemma in classes:
            head, *rest = lemma.split("_")
            if rest:
                self._phrasal[head, rest[0]].append((rest, lemma))
        self._lemmas = lru_cache(8192)(self._spelt_lemmas)

    def readings(self, words: Sequence[str], index: int, particles: Collection[str]) -> Readings:
        """The lemmas that `words[index]` may have, each with its head start."""
        found: list[tuple[str, float]] = []
        following = words[index + 1].lower() if index + 1 < len(words) else ""
        seconds = sorted({following, *particles}) if particles else (following,)
        for lemma in self._lemmas(words[index]):
            if index > 1 and words[index - 1] == "-":
                compound = f"{words[index - 2].lower()}_{lemma}"
                if compound in self._classes:
                    return ((compound, 0.0),)
            found.append((lemma, 0.0))
            for second in seconds:
                for rest, phrasal in self._phrasal.get((lemma, second), ()):
                    if len(rest) == 1 and second in particles:
                        found.append((phrasal, _TAGGED_PARTICLE))
                    elif [
                        word.lower() for word in words[index + 1 : index + 1 + len(rest)]
                    ] == rest:
                        found.append((phrasal, _NEXT_TO_VERB))
        return tuple(found)

    def of(self, readings: Readings) -> list[tuple[Sense, float]]:
        """Every class of every reading, and for each reading no class at all."""
        return [
            ((lemma, class_id), head_start)
            for lemma, head_start in readings
            for class_id in (*self._classes.get(lemma, ()), None)
        ]

    def lists(self, lemma: str) -> bool:
        return lemma in self._classes

    def spelt(self, lemma: str) -> str:
        """The lemma as the lexicon spells it, or as it is if the lexicon lacks it."""
        key = self._lemmatizer.as_given(lemma_key(lemma))
        return key if key in self._classes else lemma

    def _spelt_lemmas(self, word: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self.spelt, self._lemmatizer.lemmas(word))))


def class_of_be(roleset: str | None) -> str | None:
    """PropBank tells the copula from the "be" of "there is", where the class labels do not."""
    return {"be.01": COPULA, "be.02": EXISTENTIAL}.get(roleset or "")
