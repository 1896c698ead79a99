"""English prepositions, and the kinds by which VerbNet's frames call for them."""

from collections.abc import Sequence
from functools import cache

_SOURCE = ("from", "out", "out of", "off", "off of", "away from", "out from", "from under")
_INSIDE = (
    "into",
    "onto",
    "on to",
    "in to",
    "up into",
    "down into",
    "back into",
    "out into",
    "up onto",
)
_TOWARDS = (
    "to",
    "toward",
    "towards",
    "at",
    "for",
    "up to",
    "down to",
    "back to",
    "over to",
    "out to",
)
_ALONG = ("across", "along", "around", "round", "down", "over", "past", "through", "up", "via")
_PLACE = (
    *(
        "about",
        "above",
        "against",
        "aboard",
        "alongside",
        "amid",
        "among",
        "amongst",
        "around",
        "at",
        "atop",
    ),
    *("before", "behind", "below", "beneath", "beside", "between", "beyond", "by", "in", "inside"),
    *(
        "in between",
        "in front of",
        "near",
        "next to",
        "on",
        "on top of",
        "opposite",
        "outside",
        "over",
    ),
    *(
        "throughout",
        "under",
        "underneath",
        "upon",
        "within",
        "all over",
        "across",
        "along",
        "round",
    ),
)
_OTHER = (
    *(
        "after",
        "as",
        "as if",
        "as though",
        "as to",
        "because of",
        "concerning",
        "despite",
        "during",
    ),
    *(
        "like",
        "of",
        "per",
        "regarding",
        "respecting",
        "since",
        "until",
        "with",
        "without",
        "according to",
    ),
    *("along with", "together with", "due to", "instead of"),
)
_DESTINATION = _INSIDE + _TOWARDS
_PATH = _SOURCE + _DESTINATION + _ALONG

KINDS = {
    kind: frozenset(words)
    for kind, words in {
        "src": _SOURCE,
        "src_conf": _SOURCE,
        "dest_conf": _INSIDE,
        "dest_dir": _TOWARDS,
        "dest": _DESTINATION,
        "gol": _DESTINATION,
        "dir": _ALONG + _DESTINATION,
        "path": _PATH,
        "loc": _PLACE,
        "at": ("at",),
        "spatial": _PATH + _PLACE,
    }.items()
}
PREPOSITIONS = frozenset(_PATH + _PLACE + _OTHER)
_FIRST_WORDS = frozenset(one.split()[0] for one in PREPOSITIONS)


def leading_preposition(lowered: Sequence[str], start: int, end: int) -> int:
    """How many words of `lowered[start:end]` are a preposition with something after it."""
    if lowered[start] in _FIRST_WORDS:
        for size in range(min(3, end - start - 1), 0, -1):
            if " ".join(lowered[start : start + size]) in PREPOSITIONS:
                return size
    return 0


@cache
def kinds_of(preposition: str) -> list[str]:
    return [kind for kind, words in KINDS.items() if preposition in words]
