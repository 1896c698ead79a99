"""TSV, one argument a row, safe to open in a spreadsheet."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from verbwise.analysis.records import COLUMNS, argument_cells, event_cells, meaning_cells
from verbwise.formats.passage import Finding, Passage
from verbwise.formats.sheet import sheet_line

_OWN = ("file", "line", *COLUMNS)
_OTHERS = "other_columns"


def tsv_header(carried: Sequence[str] | None) -> str:
    """`carried` are the input's other columns. One that has a name of ours gets "input_"."""
    if carried is None:
        return sheet_line(_OWN) + "\n"
    names = [*_OWN, _OTHERS]
    for name in carried:
        own = name
        while own in names or (own != name and own in carried):
            own = f"input_{own}"
        names.insert(-1, own)
    return sheet_line(names) + "\n"


def tsv_text(findings: Iterable[Finding], carried: Sequence[str] | None) -> str:
    rows = []
    for finding in findings:
        if not finding.events:
            continue
        passage, text = finding.passage, finding.sentence.text
        shift = passage.offset or 0
        line = _unwrapped if "\n" in text or "\r" in text or "\t" in text else sheet_line
        last = "" if carried is None else "\t" + _carried(passage, carried)
        for event in finding.events:
            head = f"{sheet_line((passage.file, finding.line))}\t{line(event_cells(event, shift))}"
            tail = line(meaning_cells(event))
            rows += [f"{head}\t{line(one)}\t{tail}{last}\n" for one in argument_cells(event, shift)]
    return "".join(rows)


def _unwrapped(values: Iterable[object]) -> str:
    return sheet_line(" ".join(one.split()) if isinstance(one, str) else one for one in values)


def _carried(passage: Passage, carried: Sequence[str]) -> str:
    """The header was written for the first row, so columns that it lacks share the last cell."""
    others = dict(passage.columns or {})
    values = [others.pop(name, None) for name in carried]
    return sheet_line(map(_flat, [*values, others or None]))


def _flat(value: Any) -> object:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else value
