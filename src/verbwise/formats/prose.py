"""Prose of any size, read as passages that end where a paragraph or a sentence does."""

import io
import re
from collections.abc import Iterator
from typing import IO

from verbwise.formats.passage import Passage, line_breaks
from verbwise.text.sentences import sentence_spans

PASSAGE = 32_000  # characters: a quarter of a second's work

_TAIL = 2_000
_LONGEST_CODE_BLOCK = 1_000_000
_BLANK_LINE = re.compile(r"(?s:.*)(?:\n[ \t\r]*\n|\r[ \t]*\r(?!\n))(?=\S)")
_FENCE = re.compile(r"^ {0,3}(```+|~~~+)", re.MULTILINE)
_SPACE = re.compile(r"(?s:.*)\s(?=\S)")


def read_prose(file: IO[str], name: str | None) -> Iterator[Passage]:
    """Passages whose texts, joined, are the file."""
    text, line, offset, size = "", 1, 0, PASSAGE
    while text := text + file.read(size - len(text)):
        end = _cut(text) if len(text) == size else len(text)
        if not end and size < _LONGEST_CODE_BLOCK:
            size *= 2
            continue
        end = end or _sentence_start(text)
        yield Passage(text[:end], name, line, offset)
        line, offset = line + line_breaks(text, 0, end), offset + end
        text = text[end:]
        size = max(PASSAGE, len(text) + _TAIL)


def read_text(text: str) -> Iterator[Passage]:
    return read_prose(io.StringIO(text, newline=""), None)


def _cut(text: str) -> int:
    """The last good place to end a passage, or 0 if all of it is one unfinished code block."""
    blocks = _code_blocks(text)
    limit = len(text)
    while blank := _BLANK_LINE.match(text, 0, limit):
        while blocks and blocks[-1][0] >= blank.end():
            if blocks[-1][1] == len(text):
                return blocks[-1][0]
            blocks.pop()
        if not blocks or blocks[-1][1] <= blank.end():
            return blank.end()
        limit = blocks[-1][0] + 1
    if blocks and blocks[-1][1] > len(text) - _TAIL:
        return blocks[-1][0]
    return _sentence_start(text)


def _code_blocks(text: str) -> list[tuple[int, int]]:
    """Markdown's fenced blocks. Cut in two, one would turn the prose after it into code."""
    blocks, opening = [], None
    for fence in _FENCE.finditer(text) if "```" in text or "~~~" in text else ():
        if not opening:
            opening = fence
        elif fence[1].startswith(opening[1]):
            blocks.append((opening.start(), fence.end()))
            opening = None
    return [*blocks, (opening.start(), len(text))] if opening else blocks


def _sentence_start(text: str) -> int:
    """The start of a late sentence, by choice one that starts a line; or else of a word."""
    origin = len(text) - _TAIL
    starts = [origin + start for start, _ in sentence_spans(text[origin:])[1:]]
    # The text may stop within a word, which can make its last sentence a false one.
    starts = starts[:-1] or starts
    if starts:
        return next((at for at in reversed(starts) if text[at - 1] in "\r\n"), starts[-1])
    space = _SPACE.match(text, origin)
    return space.end() if space else len(text) - text.endswith("\r")
