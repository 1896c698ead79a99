"""A block as it would be typed plainly on one line, with the way back to the text as given."""

import re
from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from verbwise.text.hyphenation import is_one_word
from verbwise.text.words import plain

# Each step keeps the length, and writes this for a character that is to go.
_GONE = "\0"

_UNTIDY = re.compile(r"[´&*_`~\[<\\\0\u00ad\u200b-\u200d\u2010\u2011\u2060\ufeff]")
_ALIKE = str.maketrans(
    dict.fromkeys("\0\ufeff", " ")
    | dict.fromkeys("\u2010\u2011", "-")
    | {"´": "'"}
    | dict.fromkeys("\u200b\u200c\u200d\u2060", _GONE)
)
_TARGET = r"(?:\((?:[^()]|\([^()]{0,200}+\)){1,1000}+\)|\[[^\[\]]{0,100}+\])"
_TAGS = "a|b|i|u|em|strong|code|kbd|span|sub|sup|mark|img|p|div"
_DROPPED = re.compile(
    rf"""
      !\[[^\[\]]{{0,1000}}+\]{_TARGET}  # an image
    | \[(?:\^\w{{1,30}}|\d{{1,3}})\](?!\()  # a footnote
    | </?(?:{_TAGS})(?:\s[^<>]{{0,1000}}+)?>  |  <!--[^<>]{{0,1000}}+>
    | \\(?=[*_`\[\]\#|<>.!])
    """,
    re.VERBOSE,
)
_LINK = re.compile(rf"\[([^\[\]]{{1,1000}}+)\]{_TARGET}|<((?:https?|mailto):[^\s<>]{{1,1000}}+)>")
_EMPHASIS = re.compile(r"[*_`~]++")
_LINE_BREAK_TAG = re.compile(r"<br ?/?>")
_ENTITIES = {"nbsp": " ", "amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'", "#39": "'"}
_ENTITY = re.compile(rf"&({'|'.join(_ENTITIES)});")
_HYPHENATED = re.compile(
    r"(?<![\w\u0300-\u036f])(-?)([\w\u0300-\u036f]++)([-\u00ad])"
    r"([^\S\r\n]*+[\r\n]\s*+)(?=([\w\u0300-\u036f]++)(-?))"
)
_LINE_END_HYPHEN = re.compile(r"[-\u00ad][^\S\r\n]*+[\r\n]")
_SPACES = re.compile(r" \0*+ [ \0]*+")
_OTHER_SPACE = re.compile(r"[^\S ]")
_GAP = re.compile(r"\0++")


class Clean(NamedTuple):
    """`text[index]` stands at `index + shifts[n]` in the text as given, where `n` counts the
    `gaps` at or before the index."""

    text: str
    gaps: list[int]
    shifts: list[int]

    def source(self, index: int) -> int:
        return index + self.shifts[bisect_right(self.gaps, index)]

    def sources(self, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
        """Spans in order, as offsets into the text as given."""
        gaps, shifts = self.gaps, self.shifts
        first, last = bisect_right(gaps, spans[0][0]), bisect_right(gaps, spans[-1][1] - 1)
        if first == last:
            shift = shifts[first]
            return [(start + shift, end + shift) for start, end in spans] if shift else spans
        return [
            (
                start + shifts[bisect_right(gaps, start, first, last)],
                end + shifts[bisect_right(gaps, end - 1, first, last)],
            )
            for start, end in spans
        ]


def clean(block: str, offset: int) -> Clean:
    """The block at `offset`, with single spaces and with no markup or hyphenation."""
    untidy = _UNTIDY.search(block)
    if untidy:
        block = _without_markup(block.translate(_ALIKE))
    if untidy or not block.isprintable():
        if _LINE_END_HYPHEN.search(block):
            block = _HYPHENATED.sub(_unhyphenated, block)
        block = _OTHER_SPACE.sub(" ", block.replace("\u00ad", _GONE).replace("\n", " "))
    if untidy or "  " in block or _GONE in block:
        block = _SPACES.sub(lambda run: " ".ljust(len(run[0]), _GONE), block)
    gaps, shifts = [], [offset]
    for gap in _GAP.finditer(block) if _GONE in block else ():
        gaps.append(gap.start() + offset - shifts[-1])
        shifts.append(shifts[-1] + len(gap[0]))
    return Clean(block.replace(_GONE, ""), gaps, shifts)


def spelling(word: str) -> str:
    """The plain spelling of a word cut from the text as given, where a line end may break it."""
    return plain(word if word.isprintable() else clean(word, 0).text or word)


def _without_markup(block: str) -> str:
    steps: tuple[tuple[re.Pattern[str], Callable[[re.Match[str]], str]], ...] = (
        (_LINE_BREAK_TAG, lambda tag: " " * len(tag[0])),
        (_DROPPED, lambda found: _GONE * len(found[0])),
        (_LINK, lambda link: (_GONE + (link[1] or link[2])).ljust(len(link[0]), _GONE)),
        (_EMPHASIS, _unemphasised),
        (_ENTITY, _unescaped),
    )
    for pattern, replacement in steps:
        block = pattern.sub(replacement, block)
    return block


def _unemphasised(run: re.Match[str]) -> str:
    """Marks go if they hold on to one side: not those of "2 * 3", "snake_case" or "~5"."""
    start, end = run.span()
    sides = run.string[start - 1 : start] or " ", run.string[end : end + 1] or " "
    inside = all(side.isalnum() for side in sides) and run[0] != "**"
    alone = all(side.isspace() for side in sides)
    return run[0] if inside or alone or run[0] == "~" or end - start > 4 else _GONE * (end - start)


def _unescaped(entity: re.Match[str]) -> str:
    """The character takes the outer end, so that a phrase in &quot; holds both entities whole."""
    closes = entity.string[entity.start() - 1 : entity.start()].strip()
    return (str.rjust if closes else str.ljust)(_ENTITIES[entity[1]], len(entity[0]), _GONE)


def _unhyphenated(match: re.Match[str]) -> str:
    before, head, hyphen, space, tail, after = match.groups()
    if hyphen == "-" and tail in ("and", "or", "to") and not (after or is_one_word(head, tail)):
        return match[0]  # "short- and long-term"
    joined = hyphen != "-" or (not before and is_one_word(head, tail))
    return before + head + (_GONE if joined else "-") + _GONE * len(space)
