"""CSV and TSV: read as people save them, and written so that a spreadsheet runs none of it."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from verbwise.errors import VerbwiseError
from verbwise.files import StrPath, open_text, write_text

HEADER_WITHIN = 50  # lines
MAX_CELL = 100_000_000  # characters

_SEPARATORS = "\t,;|"
_FORMULA = re.compile(r"['\s]*[=+\-@]")
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?(?:[eE][+-]?\d+)?")


class Row(NamedTuple):
    """The line on which a row starts, and its cells by column."""

    line: int
    cells: dict[str, str]


def read_sheet(
    path: StrPath,
    required: Sequence[str],
    optional: Sequence[str] = (),
    encoding: str = "utf-8",
) -> list[Row]:
    """The rows of a file, as `sheet_rows` reads them, less the guards of `write_sheet`."""
    with open_text(path, encoding) as lines:
        return [
            Row(line, {name: unguarded(cell) for name, cell in cells.items()})
            for line, cells in sheet_rows(lines, str(path), required, optional)
        ]


def sheet_rows(
    lines: Iterable[str], name: str, required: Sequence[str], optional: Sequence[str] = ()
) -> Iterator[Row]:
    """The rows under the first line that names the `required` columns.

    That line settles the separator. Titles above it, empty rows and repeats of it are skipped.
    Required and optional columns are found in any letter case, and keyed as they were asked for.
    """
    csv.field_size_limit(max(MAX_CELL, csv.field_size_limit()))
    source = iter(lines)
    head = list(islice(source, HEADER_WITHIN))
    at, separator, header = _header(head, name, required)
    columns = _columns(header, [*required, *optional], f"{name}, line {at + 1}")
    for line, cells in _records(chain(head[at + 1 :], source), separator, header, name, at + 2):
        if cells == header or not any(map(str.strip, cells)):
            continue
        if any(map(str.strip, cells[len(columns) :])):
            raise VerbwiseError(
                f"{name}, line {line}: {len(cells)} cells under a header of {len(columns)}. "
                f"Put quotes round a cell that holds {separator!r}"
            )
        cells += [""] * (len(columns) - len(cells))
        named = zip(columns, header, cells, strict=False)
        yield Row(line, {key: cell for key, title, cell in named if title.strip() or cell.strip()})


def column_key(name: str) -> str:
    """ "Class ID" and "class_id" are one column."""
    return " ".join(name.strip("\ufeff\u200b").replace("_", " ").casefold().split())


def _header(head: list[str], name: str, required: Sequence[str]) -> tuple[int, str, list[str]]:
    """The header's index, the separator, and the header's cells."""
    separators = "," + _SEPARATORS if ".csv" in name.lower() else _SEPARATORS
    readings = [
        (at, separator, next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
        for at, line in enumerate(head)
        for separator in separators
    ]
    wanted = set(map(column_key, required))
    for at, separator, cells in readings:
        if wanted <= set(map(column_key, cells)):
            return at, separator, cells
    filled = [[cell.strip() for cell in cells if cell.strip()] for _, _, cells in readings]
    if not any(filled):
        raise VerbwiseError(f"{name}: the file is empty")
    likeliest = max(
        filled, key=lambda cells: (len(wanted & {*map(column_key, cells)}), cells[1:] > [])
    )
    found = set(map(column_key, likeliest))
    missing = " or ".join(f'"{one}"' for one in required if column_key(one) not in found)
    raise VerbwiseError(f"{name}: no column {missing}. It has: {', '.join(likeliest)[:200]}")


def _columns(header: list[str], asked: Sequence[str], place: str) -> list[str]:
    spelling = {column_key(name): name for name in asked}
    columns: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = spelling.get(column_key(cell), cell.strip())
        if name in columns and name in asked:
            raise VerbwiseError(f'{place}: two columns are called "{name}". Rename one')
        columns[f"{name or 'column'} {number}" if name in columns or not name else name] = None
    return list(columns)


def _records(
    source: Iterator[str], separator: str, header: list[str], name: str, line: int
) -> Iterator[tuple[int, list[str]]]:
    waiting: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while (one := waiting.popleft() if waiting else next(source, None)) is not None:
            taken.append(one)
            yield one

    while True:
        taken.clear()
        reader = csv.reader(
            feed(), delimiter=separator, strict=True, skipinitialspace=separator != "\t"
        )
        try:
            cells = next(reader, None)
        except csv.Error as error:
            if separator != "\t" and len(header) > 1:
                raise VerbwiseError(
                    f"{name}, line {line}: a quotation mark is not closed, or not doubled"
                ) from error
            cells = []
        if cells is None:
            return
        # Programs write TSV with no quoting, so there a quotation mark may be the text's own.
        # So may a quotation mark or a comma in a list of one column, typed by hand.
        typed = len(header) == 1 and len(cells) != 1
        if typed or (separator == "\t" and (not cells or _are_whole_rows(taken, len(header)))):
            cells = taken[0].rstrip("\r\n").split("\t", 0 if typed else -1)
            waiting.extendleft(reversed(taken[1:]))
            del taken[1:]
        yield line, cells
        line += len(taken)


def _are_whole_rows(lines: Sequence[str], width: int) -> bool:
    """Whether what was read as one row of TSV is several, each with all its cells."""
    tabs = [line.count("\t") for line in lines if line.strip()]
    return len(tabs) > 1 and width > 1 and all(count == width - 1 for count in tabs)


def write_sheet(path: StrPath, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """CSV, or TSV if the name says so. Its byte-order mark tells Excel that it is UTF-8."""
    separator = "\t" if ".tsv" in Path(path).name.lower() else ","
    with write_text(path) as file:
        file.write(f"\ufeff{sheet_line(header, separator)}\n")
        file.writelines(f"{sheet_line(row, separator)}\n" for row in rows)


def sheet_line(values: Iterable[object], separator: str = "\t") -> str:
    """One row, without its line end. None is an empty cell."""
    return separator.join(
        [
            _cell(value, separator)
            if isinstance(value, str)
            else ""
            if value is None
            else str(value)
            for value in values
        ]
    )


def _cell(text: str, separator: str) -> str:
    if text.isalnum():
        return text
    if _FORMULA.match(text) and not _NUMBER.fullmatch(text):
        text = "'" + text
    # Where commas are decimal points, a spreadsheet splits CSV at semicolons.
    splits = separator in text or (separator == "," and ";" in text)
    if splits or '"' in text or "\n" in text or "\r" in text:
        return '"' + text.replace('"', '""') + '"'
    return text


def unguarded(cell: str) -> str:
    """The cell less the apostrophe that kept it from being taken for a formula."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
