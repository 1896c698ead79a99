"""More uses of rare verbs, picked out of text that would take too long to parse whole."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from verbwise.text.lemmas import Lemmatizer

ENOUGH_USES = 150

# The plain form and the one in -s are left out: for "bread" or "bank" they are mostly nouns.
_LIKELY_VERB = re.compile(r"(?<=\bto )[a-z-]+|\b[a-z-]+(?:ed|ing)\b")


def with_rare_verbs(sentences: Iterable[str], uses: Mapping[str, int]) -> Iterator[str]:
    """The first sentences that would bring each verb from its `uses` up to enough."""
    lacking = {verb: ENOUGH_USES - count for verb, count in uses.items()}
    lemmas = cache(Lemmatizer(uses).lemmas)
    for sentence in sentences:
        found = (lemmas(word)[0] for word in _LIKELY_VERB.findall(sentence))
        if wanted := [verb for verb in found if lacking.get(verb, 0) > 0]:
            for verb in wanted:
                lacking[verb] -= 1
            yield sentence
