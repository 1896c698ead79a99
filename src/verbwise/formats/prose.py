"""Prose of any size, read as passages that end where a paragraph or a sentence does."""

import io
import re
from collections.abc import Iterator
from typing import IO

from verbwise.files import line_breaks
from verbwise.formats.passage import Passage
from verbwise.text.blocks import OPENERS, code_blocks
from verbwise.text.sentences import sentence_spans

PASSAGE = 32_000  # characters: a quarter of a second's work

_TAIL = 2_000
_LONGEST_CODE_BLOCK = 1_000_000
_BLANK_LINE = re.compile(r"(?s:.*)(?:\n[ \t\r]*\n|\r[ \t]*\r(?!\n))(?=\S)")
_CLAUSE = re.compile(rf"(?s:.*)\s(?=(?:{'|'.join(sorted(OPENERS))}|and|but)\s)")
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
    """The last good place to end a passage, or 0 if it starts with a code block that fills it."""
    # Cut in two, a fenced block of Markdown would be read as prose, and the prose after it as code.
    blocks, unclosed = code_blocks(text)
    if unclosed is not None:
        return unclosed
    if blocks and blocks[-1][1] > len(text) - _TAIL:
        return blocks[-1][0]
    code_end = blocks[-1][1] if blocks else 0
    blank = _BLANK_LINE.match(text, code_end)
    return blank.end() if blank else _sentence_start(text)


def _sentence_start(text: str) -> int:
    """The start of a late sentence, by choice one that starts a line; or of a clause or word."""
    origin = len(text) - _TAIL
    starts = [origin + start for start, _ in sentence_spans(text[origin:])[1:]]
    # The text may stop within a word, which can make its last sentence a false one.
    starts = starts[:-1] or starts
    if starts:
        return next((at for at in reversed(starts) if text[at - 1] in "\r\n"), starts[-1])
    space = _CLAUSE.match(text, origin) or _SPACE.match(text, origin)
    return space.end() if space else len(text) - text.endswith("\r")
