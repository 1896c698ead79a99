"""A sentence as its verbs are read, from left to right, with what is known of them so far."""

from collections.abc import Sequence
from functools import cache, lru_cache

from verbwise.model.tagger import TaggedVerb
from verbwise.model.tags import TaggedSpan
from verbwise.text.lemmas import Lemmatizer

# Two denials cancel ("never failed to come"), and what is open stays open: truths multiply.
TRUE, OPEN, FALSE = 1, 0, -1

# How far a context is looked for, so that time stays linear in a sentence of any length.
VERBS_BACK, WORDS_BACK = 6, 12


class Sentence:
    """A verb is known by its position."""

    __slots__ = ("asks", "clauses", "spans", "subjects", "tagged", "truths", "verbs", "words")

    def __init__(self, lowered: Sequence[str], verbs: Sequence[TaggedVerb]) -> None:
        self.words = [*lowered, ".", "."]  # so there is a break on both sides of the sentence
        self.spans = {verb.position: verb.spans for verb in verbs}
        self.tagged = verbs
        self.asks = "?" in "".join(lowered)
        self.verbs: list[int] = []  # those read so far
        self.subjects: dict[int, int | None] = {}
        self.truths: dict[int, int] = {}
        self.clauses: dict[int, int] = {}  # the context of each tensed verb

    def taker(self, first: int) -> tuple[int | None, str]:
        """The nearest earlier verb with an argument that starts at `first`, and its label."""
        for verb in self.verbs[: -VERBS_BACK - 1 : -1]:
            for label, start, _ in self.spans[verb]:
                if start == first:
                    return verb, label
        return None, ""

    def ahead(self) -> list[list[TaggedSpan]]:
        """The spans of the next few verbs."""
        start = len(self.verbs) + 1
        return [verb.spans for verb in self.tagged[start : start + VERBS_BACK]]


@cache
def _lemmatizer() -> Lemmatizer:
    return Lemmatizer()


@lru_cache(8192)
def inflection(word: str) -> tuple[str, str]:
    """The word's lemma, and its ending: "", "s", "ing", or "ed" for any past form."""
    lemma = _lemmatizer().lemmas(word)[0] if word else word
    if word == lemma:
        return lemma, ""
    if word.endswith(("ing", "in")) and not word.endswith("ain"):  # "goin", but not "lain"
        return lemma, "ing"
    return lemma, "s" if word.endswith("s") and word != "was" else "ed"
