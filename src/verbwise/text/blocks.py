"""Blocks: the paragraphs, headings, list items and table cells that no sentence runs across."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_BREAK = r"(?:\r\n|[\n\r\x85\u2028])"
_SPACE = r"[^\S\n\r\x85\u2028\u2029]"
_LINE = re.compile(r"[^\n\r\x85\u2028]+")
_FENCE = re.compile(r"(`{3,}+(?![^`\n\r]{0,200}`)|~~~(?!~))([^\n\r]*)")
_PROSE_FENCE = re.compile(r"[\s>\ufeff]*+[`~]++ ?(?:te?xt|plain(?:text)?|markdown|md)\b")
_SCENE_BREAK = re.compile(rf"~~~{_SPACE}*+(?>{_BREAK}){_SPACE}*+{_BREAK}")
_LINK = re.compile(r"\S{40}")
_BLANK_LINES = re.compile(rf"(?>{_BREAK})(?:(?:{_SPACE}|\ufeff)*+{_BREAK})++|\u2029")

_MARKS = re.compile(
    r"""[\s\ufeff]*+ (?P<quote>(?:>\s*+)*+)
    (?: (?P<rule> [-=*_~\#+|:][-=*_~\#+|:\s]{2,}+$ | ```[^`]*+$ | ~~~\w*+\s*$
                | \[[^\]]{1,200}+\]:\s++(?:\w+://|[./\#<])\S*+.*+ )
      | (?P<heading> \#{1,6}\s++ )
      | (?P<item> (?:[-*+•◦▪‣·–]|\d{1,3}[.)]|\(?[a-z\d]\))\s++ (?:\[[\ xX]\]\s++)? )
    )?""",
    re.VERBOSE,
)
_CELL = re.compile(r"(?:\\\||[^|])++")
_OPENING, _CLOSING = "\"'“‘([*_`", "\"'”’)]*_`"

# Nothing ends on one of these.
_DANGLING = frozenset(
    "a an the and or but nor of to in on at by for from with as than that which who whose into my "  # noqa: SIM905
    "your our their its is are was were has have had Mr. Mrs. Ms. Dr. Prof. St. vs.".split()
)
# These are capitalised only to open a sentence.
OPENERS = frozenset(
    "A An The He She It We They You This That These Those There His Her Its Our Their My Your "  # noqa: SIM905
    "But And If When Then What How Why Please".split()
)
_WIDEST_WRAP = 160  # characters
_ROOM = 0.75  # a wrapped line and the next word fill more than this share of the page


class _Line(NamedTuple):
    """`text` starts at `start`, after the `marks`. `kind` is rule, heading, item or quote."""

    start: int
    text: str
    marks: str
    kind: str | None


def blocks(text: str) -> Iterator[tuple[int, str]]:
    """Each block's offset and text, with spaces for the marks of a quotation. Code is left out."""
    if text[:2].isalpha() and text.isprintable():  # one plain line, as most short texts are
        yield 0, text
        return
    start = 0
    code = [one for one in code_blocks(text)[0] if not _PROSE_FENCE.match(text, one[0])]
    for code_start, code_end in (*code, (len(text), len(text))):
        for blank in _BLANK_LINES.finditer(text, start, code_start):
            yield from _paragraph(text, start, blank.start())
            start = blank.end()
        yield from _paragraph(text, start, code_start)
        start = code_end


def code_blocks(text: str) -> tuple[list[tuple[int, int]], int | None]:
    """Markdown's fenced blocks, and where one opens that is never closed and so is no code."""
    found: list[tuple[int, int]] = []
    opened, fence = None, ""
    for match in _FENCE.finditer(text) if "```" in text or "~~~" in text else ():
        before = text[max(match.start() - 20, 0) : match.start()]
        indent = len(before) - len(before.rstrip(" \t>\ufeff"))
        if indent < match.start() and text[match.start() - indent - 1] not in "\r\n":
            continue
        if opened is None:
            if not _SCENE_BREAK.match(text, match.start()):
                opened, fence = match.start() - indent, match[1]
        elif match[1].startswith(fence) and not match[2].strip():
            found.append((opened, match.end()))
            opened = None
    return found, opened


def _paragraph(text: str, start: int, end: int) -> Iterator[tuple[int, str]]:
    lines = [_line(text, *match.span()) for match in _LINE.finditer(text, start, end)]
    run: list[_Line] = []
    table = False
    stopless = bool(lines) and not _has_stop(lines[-1].text)
    for number, line in enumerate(lines):
        ahead = lines[number + 1 : number + 2]
        table = table or any(one.kind == "rule" and "|" in one.marks for one in ahead)
        row = line.text.startswith("|") or (table and "|" in line.text)
        if run and line.kind == "item" and _is_wrapped_text(line, run, ahead):
            line = _Line(line.start - len(line.marks), line.marks + line.text, "", None)
        if run and (row or not line.text or _ends_block(lines, number, line, run[0], stopless)):
            yield _joined(text, run)
            run = []
        if row:
            yield from ((line.start + cell.start(), cell[0]) for cell in _CELL.finditer(line.text))
        elif line.kind == "heading":
            bare = line.text.rstrip("#")
            yield line.start, bare if bare.endswith(" ") else line.text
        elif line.text:
            run.append(line)
    if run:
        yield _joined(text, run)


def _line(text: str, start: int, end: int) -> _Line:
    if text[start : start + 2].isalpha():
        return _Line(start, text[start:end].rstrip(), "", None)
    marks = _MARKS.match(text, start, end)
    assert marks  # all its parts are optional
    kind = marks.lastgroup if marks.group(marks.lastgroup or 0) else None
    return _Line(marks.end(), text[marks.end() : end].rstrip(), marks[0], kind)


def _joined(text: str, run: Sequence[_Line]) -> tuple[int, str]:
    parts: list[str] = []
    end = run[0].start
    for line in run:
        parts += text[end : line.start].replace(">", " "), line.text
        end = line.start + len(line.text)
    return run[0].start, "".join(parts)


def _is_wrapped_text(item: _Line, run: Sequence[_Line], ahead: Sequence[_Line]) -> bool:
    """Wrapping can bring a dash, or a number with its full stop, to the start of a line."""
    marker = item.marks.strip()
    listed = run[0].kind == "item" or any(line.kind == "item" for line in ahead)
    if listed or ">" in marker or _is_closed(run[-1].text) or run[-1].text.endswith(":"):
        return False
    if marker in ("-", "–", "+"):
        return not item.text[:1].isupper()
    return marker[-1] in ".)" and marker.strip("(.)") not in ("1", "a")


def _ends_block(
    lines: Sequence[_Line], number: int, line: _Line, first: _Line, stopless: bool
) -> bool:
    """Whether the break before `line` was meant, and not made by wrapping.

    `first` opens the block so far. A `stopless` paragraph has no full stop in its last line.
    """
    if line.kind in ("heading", "item") or (line.kind == "quote" and ">" not in first.marks):
        return True
    above = lines[number - 1].text
    if above[-1] in ",-\u00ad" or above.rsplit(None, 1)[-1] in _DANGLING:
        return False
    word = line.text.split(None, 1)[0]
    after = lines[number + 1].text if number + 1 < len(lines) else ""
    # A link cannot be wrapped, so its line says nothing about the width of the page.
    width = max([len(one) for one in (line.text, after) if not _LINK.search(one)], default=0)
    meant = len(above) + len(word) < _ROOM * width or len(above) > _WIDEST_WRAP
    if not _is_capital(word):
        # Only in text with no full stops, such as a chat, does a sentence start in lower case.
        return meant and stopless and not _has_stop(above + line.text)
    if meant:
        return True
    if _is_closed(above):  # one sentence a line; anywhere else the sentence splitter decides
        before = lines[number - 2].text if number > 1 else ""
        return _is_closed(line.text) and (_is_closed(after) or _is_closed(before))
    if above[-1] in ":;" or word[0] in _OPENING:
        return False
    if word in OPENERS and (stopless or _is_capital(above)):
        return True
    if first.kind == "item" and not line.marks and not _has_stop(above):
        return True
    bare = stopless and not _has_stop(above + line.text + after)
    return bare and _is_capital(above) and (not after or _is_capital(after))


def _is_capital(text: str) -> bool:
    return text.lstrip(_OPENING)[:1].isupper()


def _is_closed(text: str) -> bool:
    return text.rstrip(_CLOSING).endswith((".", "!", "?"))


def _has_stop(text: str) -> bool:
    return "." in text or "!" in text or "?" in text
