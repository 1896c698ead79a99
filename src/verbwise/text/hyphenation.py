"""Telling a word that was broken at a line end ("aban-doned") from a compound ("well-known")."""

import re
from functools import cache
from pathlib import Path

from verbwise.text.lemmas import Lemmatizer
from verbwise.text.words import plain

# WordNet's nouns, adjectives and adverbs. It is read when the first line ends in a hyphen.
WORDS = Path(__file__).parent / "data" / "words.txt"

# WordNet has only nouns, verbs, adjectives and adverbs.
_FUNCTION_WORDS = (
    "and or to of the for with because anything something everything anyone someone everyone "
    "anybody everybody himself herself itself myself yourself themselves ourselves without into "
    "onto upon toward towards against although whether cannot whenever wherever whatever whereas "
    "until unless during among beside men women children"
)
_SUFFIX = re.compile(r"ings?|e[drs]|ers|est|ly|ness|less|ments?|abl[ey]|is[tm]")


def is_one_word(head: str, tail: str) -> bool:
    """Whether the hyphen between the two is only there because the line ended."""
    if not (head[-1].isalpha() or tail[0].isalpha()) or (tail[0].isupper() and head[-1].islower()):
        return False
    head, tail = plain(head).lower(), plain(tail).lower()
    if not (head + tail).isalpha():
        return False
    if _is_word(head + tail) or _SUFFIX.fullmatch(tail):
        return True
    return not (_is_word(head) and _is_word(tail))


def _is_word(form: str) -> bool:
    lemmatizer = _lemmatizer()
    return any(map(lemmatizer.knows, lemmatizer.lemmas(form)))


@cache
def _lemmatizer() -> Lemmatizer:
    """The regular endings of nouns are among those of verbs, so one lemmatizer serves."""
    return Lemmatizer([*WORDS.read_text(encoding="utf-8").split(), *_FUNCTION_WORDS.split()])
