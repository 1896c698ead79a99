"""Parses from any parser's CoNLL-U."""

import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import groupby
from typing import Any

from verbwise.errors import VerbwiseError, needs_extra
from verbwise.experiments.parses.parse import Parse
from verbwise.files import StrPath, open_text

_ENTITY = re.compile(r"(?:^|\|)ner=[BIESLU]-([^|]+)", re.IGNORECASE)


def read_conllu(path: StrPath) -> Iterator[Parse]:
    """Entities come from `ner=B-PERSON` in the last column. UPOS stands in for a missing tag."""
    with needs_extra("research"):
        from conllu.exceptions import ParseException
        from conllu.parser import DEFAULT_FIELD_PARSERS, DEFAULT_FIELDS, parse_line

    # The library's own loop would not say on which line a file is broken.
    parsers = {name: DEFAULT_FIELD_PARSERS[name] for name in ("id", "head")}
    with open_text(path) as file:
        lines = enumerate(map(str.strip, file), 1)
        for _, block in groupby(lines, lambda numbered: not numbered[1]):
            words: list[Any] = []
            for number, line in block:
                if not line or line.startswith("#"):
                    continue
                try:
                    token = parse_line(line, DEFAULT_FIELDS, parsers)
                except ParseException as error:
                    raise VerbwiseError(f"{path}, line {number}: not CoNLL-U: {error}") from error
                if isinstance(token["id"], tuple):  # A contraction or an empty node.
                    continue
                if problem := _problem(token, len(words) + 1):
                    raise VerbwiseError(f"{path}, line {number}: {problem}")
                words.append(token)
            if words:
                yield _tree(words, f"{path}, the sentence that ends on line {number}")


def _problem(token: Any, position: int) -> str | None:
    if "deprel" not in token:
        return f"{len(token)} columns, where CoNLL-U has 10"
    if token["id"] != position:
        return f"word {position} should come next. A blank line must end each sentence"
    if token["head"] is None:
        return f'"{token["form"]}" has no head: the file must be parsed, not only tagged'
    return None


def _tree(words: list[Any], place: str) -> Parse:
    if not all(0 <= word["head"] <= len(words) for word in words):
        raise VerbwiseError(f"{place}: a head is outside the sentence")
    try:
        TopologicalSorter({word["id"]: [word["head"]] for word in words}).prepare()
    except CycleError as error:
        raise VerbwiseError(f"{place}: the heads form a cycle, not a tree") from error
    entities = (_ENTITY.search(word.get("misc", "")) for word in words)
    return Parse(
        [word["form"] for word in words],
        [word["form"] if word["lemma"] == "_" else word["lemma"] for word in words],
        [word["upos"] for word in words],
        [word["upos"] if word["xpos"] == "_" else word["xpos"] for word in words],
        [word["deprel"] for word in words],
        [entity[1] if entity else "" for entity in entities],
        [word["head"] - 1 for word in words],
    )
