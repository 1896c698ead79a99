"""Text from one column of CSV, TSV or JSON Lines, with the other columns kept beside it."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from verbwise.errors import VerbwiseError
from verbwise.formats.passage import Passage
from verbwise.formats.sheet import column_key, sheet_rows


def read_sheet_column(lines: Iterable[str], name: str, column: str) -> Iterator[Passage]:
    for line, cells in sheet_rows(lines, name, [column]):
        yield Passage(cells.pop(column), name, line, None, cells)


def read_json_column(lines: Iterable[str], name: str, column: str) -> Iterator[Passage]:
    for line, fields in json_objects(lines, name):
        like = (key for key in fields if column_key(key) == column_key(column))
        key = column if column in fields else next(like, None)
        if key is None:
            raise VerbwiseError(
                f'{name}, line {line}: no field "{column}". It has: {", ".join(fields)[:200]}'
            )
        text = fields.pop(key)
        if not isinstance(text, str | None):
            raise VerbwiseError(f'{name}, line {line}: "{column}" is not text: {text!r:.40}')
        yield Passage(text or "", name, line, None, fields)


def json_objects(lines: Iterable[str], name: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """The object on each line that is not blank, with the line's number."""
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", error)
            raise VerbwiseError(f"{name}, line {number}: not JSON Lines: {cause}") from error
        if not isinstance(fields, dict):
            raise VerbwiseError(f"{name}, line {number}: each line must be one JSON object")
        yield number, fields
