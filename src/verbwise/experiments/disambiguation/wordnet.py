"""A noun's synonyms and hypernyms, through NLTK's WordNet reader."""

import warnings
from functools import cache
from typing import Any

from verbwise.errors import VerbwiseError, needs_extra


class WordNet:
    """Nouns are taken in their most frequent sense."""

    def __init__(self) -> None:
        with needs_extra("research"):
            from nltk.corpus import wordnet
        with warnings.catch_warnings(record=True) as refusals:
            warnings.simplefilter("always", RuntimeWarning)
            try:
                self._synsets = wordnet.synsets
            except LookupError as error:
                # NLTK also says "not found" of files that it will not trust, and warns why.
                reason = refusals[-1].message if refusals else "WordNet is not installed."
                raise VerbwiseError(
                    f"{reason} To install it, run: python -m nltk.downloader wordnet"
                ) from error
        self.synonyms = cache(self._synonyms)
        self.hypernyms = cache(self._hypernyms)

    def _sense(self, noun: str) -> list[Any]:
        return list(self._synsets(noun, "n")[:1])

    def _synonyms(self, noun: str) -> frozenset[str]:
        return frozenset(word for sense in self._sense(noun) for word in sense.lemma_names())

    def _hypernyms(self, noun: str) -> frozenset[str]:
        paths = (path[:-1] for sense in self._sense(noun) for path in sense.hypernym_paths())
        return frozenset(above.name() for path in paths for above in path)
