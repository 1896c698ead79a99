"""The built-in table: a lexicon's facts as JSON, one class a line, with no examples."""

from collections.abc import Iterable
from functools import cache
from itertools import starmap
from pathlib import Path
from typing import Any

import orjson

from verbwise.files import StrPath, write_text
from verbwise.lexicon.values import (
    Constituent,
    Frame,
    Member,
    Predicate,
    Restrictions,
    Role,
    Term,
    VerbClass,
)

BUILT_IN = Path(__file__).parent / "data" / "verbnet-3.3.jsonl"


def write_table(path: StrPath, classes: Iterable[VerbClass]) -> None:
    with write_text(path) as file:
        file.writelines(orjson.dumps(_row(one)).decode() + "\n" for one in classes)


def read_table(path: Path) -> list[VerbClass]:
    return [_class(orjson.loads(line)) for line in path.read_bytes().splitlines()]


def _row(verb_class: VerbClass) -> dict[str, Any]:
    return {
        "id": verb_class.id,
        "members": [[one.lemma, one.features, one.wordnet] for one in verb_class.own_members],
        "roles": [[one.name, str(one.restrictions)] for one in verb_class.own_roles],
        "frames": [
            [
                frame.description,
                [[c.category, c.role, c.words, c.forms, str(c.restrictions)] for c in frame.syntax],
                _predicate_rows(frame.semantics),
                _predicate_rows(frame.predicates),  # stored, since working them out slows the start
            ]
            for frame in verb_class.own_frames
        ],
        "subclasses": [_row(one) for one in verb_class.subclasses],
    }


def _predicate_rows(predicates: Iterable[Predicate]) -> list[list[object]]:
    return [
        [one.name, one.negated, one.irrealis, *(f"{term.kind}:{term}" for term in one.arguments)]
        for one in predicates
    ]


def _class(row: dict[str, Any]) -> VerbClass:
    return VerbClass(
        row["id"],
        tuple(Member(lemma, tuple(marks), tuple(keys)) for lemma, marks, keys in row["members"]),
        tuple(Role(name, _restrictions(text)) for name, text in row["roles"]),
        tuple(_frame(*frame) for frame in row["frames"]),
        tuple(map(_class, row["subclasses"])),
    )


def _frame(description: str, syntax: list[Any], semantics: list[Any], plain: list[Any]) -> Frame:
    return Frame(
        description,
        tuple(
            _constituent(category, role, tuple(words), tuple(forms), text)
            for category, role, words, forms, text in syntax
        ),
        tuple(starmap(_predicate, semantics)),
        tuple(starmap(_predicate, plain)),
    )


@cache
def _constituent(
    category: str, role: str | None, words: tuple[str, ...], forms: tuple[str, ...], text: str
) -> Constituent:
    return Constituent(category, role, words, forms, _restrictions(text))


@cache
def _predicate(name: str, negated: bool, irrealis: bool, *terms: str) -> Predicate:
    return Predicate(name, tuple(map(_term, terms)), negated, irrealis)


@cache
def _restrictions(text: str) -> Restrictions:
    return Restrictions(tuple(tuple(part.split(" & ")) for part in text.split(" | ") if part))


@cache
def _term(text: str) -> Term:
    kind: Any
    kind, _, value = text.partition(":")
    return Term(kind, value.removeprefix("?"), not value.startswith("?"))
