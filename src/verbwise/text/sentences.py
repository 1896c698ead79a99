"""Sentences and their words, as offsets into the text as given."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import sentencex

from verbwise.text.blocks import OPENERS, blocks
from verbwise.text.cleaning import Clean, clean
from verbwise.text.words import plain, word_spans

# The splitter's time grows faster than its input. So it reads a long block in windows, and is
# not believed at their edges.
_WINDOW, _EDGE = 2_000, 200  # characters

# It never splits between quotation marks, so a long speech, or all that follows a stray mark,
# would be one sentence. It is shown spaces in their place.
_QUOTES = "\"'“”‘’"
_QUOTE = re.compile(rf"[{_QUOTES}](?<!\w['’](?=\w))")

# A speaker's name after a quoted question or cry, unless it leads in to the next quotation.
_SPEAKER = re.compile(
    r"(?:[A-Z][\w.]*+ ){1,3}"
    r"(?:asked|said|cried|called|shouted|yelled|whispered|exclaimed|demanded|inquired|replied)"
    rf"\b(?![,:]? [{_QUOTES}]| that\b| (?:if|whether)\b)"
)

_LETTERS = re.compile(r"[A-Za-z]*")
_OPENING_MARKUP = "*_`~["
_CLOSING_MARKUP = re.compile(r"(?:[*_`~]|\]\([^\s()]{0,1000}+\))*+")


class SplitSentence(NamedTuple):
    """`words` are spelt plainly, so they can differ from the text at their `offsets`."""

    start: int
    end: int
    offsets: list[tuple[int, int]]
    words: list[str]


def split_sentences(text: str) -> Iterator[SplitSentence]:
    """Each sentence that has a word or a mark, in order."""
    for block, first, after, start, end in _sentences(text):
        tidy = block.text
        if spans := word_spans(tidy, first, after):
            words = [tidy[a:b] for a, b in spans]
            if not tidy[first:after].isascii():
                words = list(map(plain, words))
            yield SplitSentence(start, end, block.sources(spans), words)


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """The offsets of the sentences alone, less the space around them."""
    return [(start, end) for _, _, _, start, end in _sentences(text)]


def _sentences(text: str) -> Iterator[tuple[Clean, int, int, int, int]]:
    """Each sentence's clean block, its offsets in that block, and its offsets in the text."""
    end = 0
    for offset, raw in blocks(text):
        block = clean(raw, offset)
        tidy = block.text
        for first, after in pairwise([0, *_later_starts(tidy), len(tidy)]):
            sentence = tidy[first:after]
            first, after = after - len(sentence.lstrip()), first + len(sentence.rstrip())
            if first >= after:
                continue
            start, earliest = block.source(first), max(end, offset)
            end = block.source(after - 1) + 1
            if block.gaps:  # "**Ann** left" is shown with both of its pairs of stars
                while start > earliest and text[start - 1] in _OPENING_MARKUP:
                    start -= 1
                if closing := _CLOSING_MARKUP.match(text, end, block.source(after)):
                    end = closing.end()
            yield block, first, after, start, end


def _later_starts(block: str) -> Iterator[int]:
    """Where each sentence but the first starts."""
    origin = settled = 0
    while settled < len(block):
        window = block[origin : origin + _WINDOW].encode(errors="replace").decode()
        limit = len(block) if origin + _WINDOW >= len(block) else origin + _WINDOW - _EDGE
        found = sentencex.get_sentence_boundaries("en", _QUOTE.sub(" ", window))
        starts = [at for one in found if settled < (at := origin + one["start_index"]) < limit]
        yield from filter(None, (_true_start(block, at) for at in starts))
        if starts and limit < len(block):
            origin = settled = starts[-1]
        else:
            origin, settled = limit - _EDGE, limit - (limit < len(block))


def _true_start(block: str, found: int) -> int | None:
    """Where the sentence starts with its quotation marks, or None if the splitter is wrong."""
    before = block[max(found - _EDGE, 0) : found]
    unopened = before.rstrip(_QUOTES)
    if not unopened.endswith(" "):
        return found if _is_apart(block, found, before.rpartition(" ")[2]) else None
    after_quotation = unopened[-2:-1] in _QUOTES and unopened == before
    speaker = block[found].islower() or (before[-3:-2] != "." and _SPEAKER.match(block, found))
    if after_quotation and speaker:
        return None  # "Go!" she said. "Why?" Ann asked.
    return found - len(before) + len(unopened)


def _is_apart(block: str, start: int, before: str) -> bool:
    """With no space, "left.She" is two sentences, and "ASP.NET" or an address is one name."""
    mark = before[-1]
    if mark in _QUOTES:
        return block[start].isupper()
    if block[start] == " " or not mark.isascii():
        return True
    if "/" in before or "@" in before or before.startswith("www."):
        return False
    word = _LETTERS.match(block, start)
    return mark != "." or (word is not None and (word[0] in OPENERS or word[0] == "I"))
