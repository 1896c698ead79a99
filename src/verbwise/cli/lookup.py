"""`verbwise lookup`."""

import json
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any

import typer

from verbwise.cli.options import LexiconOption
from verbwise.errors import VerbwiseError

if TYPE_CHECKING:
    from verbwise.lexicon import Frame, Lexicon, VerbClass
    from verbwise.lexicon.search import Match

FORMAT = 1
_FELLOW_VERBS = 10  # shown beside a verb; a class shows all its members

# A line is its indent, a label, the text and the text's style.
Line = tuple[int, str, str, str]


def lookup(
    query: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="VERB_OR_CLASS",
            help='A verb in any form ("left", "gave up"), or a class by id, name or number.',
        ),
    ] = None,
    role: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Only classes with this role. May be repeated."),
    ] = None,
    predicate: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Only frames with this predicate. May be repeated."),
    ] = None,
    frame: Annotated[
        str,
        typer.Option(
            metavar="PATTERN",
            help='Only frames of this shape: "NP V NP PP", or "Agent V Theme to Recipient".',
        ),
    ] = "",
    lexicon: LexiconOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON in place of text.")] = False,
) -> None:
    """Show a verb's classes or a class, with roles, frames and predicates; or search them all."""
    from verbwise.lexicon import Lexicon
    from verbwise.lexicon.search import search

    asked = " ".join(query or ()).strip()
    if not (asked or role or predicate or frame.strip()):
        raise VerbwiseError("give a verb or a class, or search with --role, --predicate or --frame")
    verbnet = Lexicon.of(lexicon or ())
    matches = search(verbnet, asked, roles=role or (), predicates=predicate or (), frame=frame)
    if not matches:
        among = f' of "{asked}"' if asked else ""
        raise VerbwiseError(f"no class{among} has what was asked for")
    if as_json:
        records = [_record(match, verbnet) for match in matches]
        print(json.dumps({"version": FORMAT, "classes": records}, indent=2))
    elif asked:
        _show([line for match in matches for line in _entry(match, verbnet)][:-1])
    else:
        _show([line for match in matches for line in _summary(match, bool(predicate or frame))])


def _summary(match: "Match", with_frames: bool) -> Iterator[Line]:
    part = match.verb_class
    yield 0, "", part.id, "bold cyan"
    yield 2, "verbs", _verbs(part, _FELLOW_VERBS), ""
    if with_frames:
        for number, pattern in enumerate(dict.fromkeys(one.pattern for one in match.frames)):
            yield 2, " " if number else "frames", pattern, ""
    else:
        yield 2, "roles", ", ".join(role.name for role in part.roles), ""


def _entry(match: "Match", lexicon: "Lexicon") -> Iterator[Line]:
    part = match.verb_class
    title = f"{match.lemma.replace('_', ' ')} in {part.id}" if match.lemma else part.id
    yield 0, "", title, "bold cyan"
    if part.ancestors:
        yield 2, "under", " > ".join(part.ancestors), "dim"
    yield 2, "roles", ", ".join(map(str, part.roles)), ""
    if verbs := _verbs(part, _FELLOW_VERBS) if match.lemma else _own_verbs(part):
        yield 2, "verbs", verbs, ""
    yield from _frames(match.frames)
    yield 0, "", "", ""
    # A class by name comes with what its subclasses add, unless the frames were narrowed.
    whole = match.lemma is None and match.frames == part.frames
    for subclass in list(part.walk())[1:] if whole else ():
        parent = lexicon.verb_class(subclass.ancestors[-1])
        yield 0, "", f"{subclass.id} adds to {parent.id}", "cyan"
        if added := [str(role) for role in subclass.roles if role not in parent.roles]:
            yield 2, "roles", ", ".join(added), ""
        if subclass.own_members:
            yield 2, "verbs", _own_verbs(subclass), ""
        yield from _frames(subclass.own_frames)
        yield 0, "", "", ""


def _frames(frames: "tuple[Frame, ...]") -> Iterator[Line]:
    """Neighbouring frames that mean the same share their predicates."""
    for predicates, alike in groupby(frames, lambda one: one.predicates):
        for frame in alike:
            yield 2, "frame", frame.pattern, "bold"
            for example in frame.examples[:1]:
                yield 2, " ", f'"{example}"', "italic"
        for predicate in predicates:
            yield 4, " ", str(predicate), "yellow" if predicate.irrealis else "green"


def _own_verbs(part: "VerbClass") -> str:
    return ", ".join(member.lemma.replace("_", " ") for member in part.own_members)


def _verbs(part: "VerbClass", most: int) -> str:
    verbs = list(dict.fromkeys(member.lemma.replace("_", " ") for member in part.members))
    more = f" and {len(verbs) - most} more" if len(verbs) > most else ""
    return ", ".join(verbs[:most]) + more


def _show(lines: list[Line]) -> None:
    """A terminal gets colour and wrapping. A pipe gets whole lines, for grep."""
    from rich.console import Console
    from rich.text import Text

    console = Console()
    for indent, label, text, style in lines:
        margin = " " * indent + (f"{label:8}" if label else "")
        if not console.is_terminal:
            print((margin + text).rstrip())
            continue
        for piece in Text(text, style).wrap(console, max(console.width - len(margin), 20)):
            console.print(Text.assemble((margin, "dim"), piece), soft_wrap=True)
            margin = " " * len(margin)


def _record(match: "Match", lexicon: "Lexicon") -> dict[str, Any]:
    part = match.verb_class
    lineage = [*map(lexicon.verb_class, part.ancestors), part]
    homes = {id(frame): one.id for one in lineage for frame in one.own_frames}
    return {
        "lemma": match.lemma,
        "class_id": part.top_id,
        "subclass_id": part.id,
        "members": [member.lemma for member in part.members],
        "subclasses": [one.id for one in part.subclasses],
        "roles": [{"name": one.name, "restrictions": str(one.restrictions)} for one in part.roles],
        "frames": [
            {
                "defined_in": homes[id(frame)],
                "description": frame.description,
                "pattern": frame.pattern,
                "roles": frame.roles,
                "predicates": list(map(str, frame.predicates)),
                "semantics": list(map(str, frame.semantics)),
                "examples": frame.examples,
            }
            for frame in match.frames
        ],
    }
