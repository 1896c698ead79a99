"""A whole output in one of the formats: its opening, its findings, and its closing."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from verbwise.formats import html
from verbwise.formats.conllu import conllu_text
from verbwise.formats.jsonl import jsonl_bytes
from verbwise.formats.passage import Finding
from verbwise.formats.table import Terminal, table_text
from verbwise.formats.tsv import tsv_header, tsv_text


@dataclass(frozen=True)
class Output:
    """`carried` are the input's other columns, where its text comes from a column."""

    format: str = "table"
    terminal: Terminal = field(default_factory=Terminal)
    carried: tuple[str, ...] | None = None

    @property
    def suffix(self) -> str:
        return "txt" if self.format == "table" else self.format

    def opening(self) -> bytes:
        if self.format == "tsv":
            return _encoded(tsv_header(self.carried))
        return _encoded(html.OPENING if self.format == "html" else "")

    def body(self, findings: Iterable[Finding]) -> bytes:
        match self.format:
            case "jsonl":
                return jsonl_bytes(findings)
            case "tsv":
                return _encoded(tsv_text(findings, self.carried))
            case "conllu":
                return _encoded(conllu_text(findings))
            case "html":
                return _encoded(html.html_text(findings))
            case _:
                return _encoded(table_text(findings, self.terminal))

    def closing(self) -> bytes:
        return _encoded(html.CLOSING if self.format == "html" else "")


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")  # an argument or a file's name may hold a lone surrogate
