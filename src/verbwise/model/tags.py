"""Argument spans as one tag a word: outside, or beginning or inside a span of some label."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

LABELS = (
    *("ARG0", "ARG1", "ARG2", "ARG3", "ARG4"),
    *(f"ARGM-{kind}" for kind in ("ADV", "CAU", "COM", "DIR", "DIS", "EXT", "GOL", "LOC")),
    *(f"ARGM-{kind}" for kind in ("MNR", "MOD", "NEG", "PRD", "PRP", "PRR", "TMP")),
    *("R-ARG0", "R-ARG1", "R-ARG2", "R-ARGM-LOC", "R-ARGM-TMP", "C-ARG0", "C-ARG1", "C-ARG2"),
    PARTICLE := "PARTICLE",
)
# Tag 0 is outside; label k begins with tag 1 + k and goes on with tag 1 + len(LABELS) + k.
OUTSIDE = 0
BEGINS, INSIDES = slice(1, 1 + len(LABELS)), slice(1 + len(LABELS), None)
TAG_COUNT = 1 + 2 * len(LABELS)

# The roles that the network scores at the first word of each span, by their built-in names.
ROLES = (
    *("Agent", "Asset", "Attribute", "Beneficiary", "Causer", "Co-Agent", "Co-Patient", "Co-Theme"),
    *("Destination", "Experiencer", "Extent", "Goal", "Initial_Location", "Initial_State"),
    *("Instrument", "Location", "Material", "Patient", "Pivot", "Predicate", "Product"),
    *("Recipient", "Result", "Source", "Stimulus", "Theme", "Topic", "Trajectory", "Value"),
    OTHER_ROLE := "other",
    NO_ROLE := "-",
)

NO_EVENT, ACTIVE, PASSIVE = range(3)

TaggedSpan = tuple[str, int, int]
Scores = NDArray[np.float32]


def role_column(role: str) -> int:
    return ROLES.index(role if role in ROLES else OTHER_ROLE)


def tags_of(spans: Sequence[TaggedSpan], length: int) -> list[int]:
    tags = [0] * length
    for label, start, end in spans:
        begin = 1 + LABELS.index(label)
        tags[start:end] = [begin] + [begin + len(LABELS)] * (end - start - 1)
    return tags


def spans_of(tags: Sequence[int]) -> list[TaggedSpan]:
    """The inverse of `tags_of`. Raises ValueError if a span goes on that never began."""
    spans: list[TaggedSpan] = []
    start = inside = 0
    for position, tag in enumerate((*tags, 0)):
        if tag == inside:
            continue
        if inside:
            spans.append((LABELS[inside - 1 - len(LABELS)], start, position))
        if tag > len(LABELS):
            raise ValueError("a span without a beginning")
        start, inside = position, tag and tag + len(LABELS)
    return spans


def best_spans(scores: Scores) -> list[list[TaggedSpan]]:
    """For scores by verb, word and tag: each verb's likeliest well-formed spans."""
    found = []
    for row, tags in enumerate(scores.argmax(axis=2).tolist()):
        try:  # Most often the best tags are well formed as they are.
            found.append(spans_of(tags))
        except ValueError:
            found.append(_viterbi(scores[row]))
    return found


def _viterbi(scores: Scores) -> list[TaggedSpan]:
    """The best path on which every inside tag continues a span of its own label."""
    gains = scores - scores[:, :1]
    begin, inside = gains[:, BEGINS], gains[:, INSIDES]
    # A label that never beats "outside" cannot add to any path.
    labels = np.flatnonzero(np.maximum(begin, inside).max(axis=0) > 0).tolist()
    columns = range(len(labels))
    open_score, open_start = [-np.inf] * len(labels), [0] * len(labels)
    best, choices = 0.0, []
    rows = zip(begin[:, labels].tolist(), inside[:, labels].tolist(), strict=True)
    for position, (begins, insides) in enumerate(rows):
        before, choice = best, (position, -1)
        for k in columns:
            fresh, score = before + begins[k], open_score[k] + insides[k]
            if fresh > score:
                score, open_start[k] = fresh, position
            open_score[k] = score
            if score > best:
                best, choice = score, (open_start[k], labels[k])
        choices.append(choice)
    spans, end = [], len(choices)
    while end:
        start, label = choices[end - 1]
        if label >= 0:
            spans.append((LABELS[label], start, end))
        end = start
    return spans[::-1]
