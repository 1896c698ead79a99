"""A "not" that the network ties to a verb, though it does not deny it."""

from collections.abc import Sequence

from verbwise.analysis.assertion.sentence import inflection
from verbwise.model.tagger import TaggedVerb

_DO = frozenset({"do", "does", "did"})


def without_false_negation(words: Sequence[str], verb: TaggedVerb) -> TaggedVerb:
    """The verb less the "not" of "not only left", and of "did not stop and left"."""
    for number, (label, start, end) in enumerate(verb.spans):
        if label == "ARGM-NEG" and not _denies(words, start, end, verb):
            return verb._replace(
                spans=[*verb.spans[:number], *verb.spans[number + 1 :]],
                roles=[*verb.roles[:number], *verb.roles[number + 1 :]],
            )
    return verb


def _denies(words: Sequence[str], start: int, end: int, verb: TaggedVerb) -> bool:
    if "only" in map(str.lower, words[start + 1 : end + 1]):
        return False
    after_do = 0 < start < verb.position and words[start - 1].lower() in _DO
    if not after_do or verb.passive or words[verb.position - 1].lower() not in ("and", "but"):
        return True
    # "Did not" takes a base form, so a verb with a tense of its own is out of its reach.
    return inflection(words[verb.position].lower())[1] not in ("ed", "s")
