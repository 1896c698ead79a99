"""JSON Lines, one sentence a line, with offsets into the file or the cell."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import orjson

from verbwise.analysis.records import VERSION, Record, event_record, frame_pattern
from verbwise.analysis.values import Analysis
from verbwise.errors import VerbwiseError
from verbwise.files import StrPath, open_text
from verbwise.formats.columns import json_objects
from verbwise.formats.passage import Finding, Weighed
from verbwise.lexicon import Lexicon


def jsonl_bytes(findings: Iterable[Finding]) -> bytes:
    return b"".join([_line(_record(finding)) for finding in findings])


def _line(record: Record) -> bytes:
    try:
        return orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE)
    except orjson.JSONEncodeError:  # valid JSON that it refuses: lone surrogates, huge integers
        return json.dumps(record, separators=(",", ":")).encode() + b"\n"


def _record(finding: Finding) -> Record:
    passage, sentence = finding.passage, finding.sentence
    shift = passage.offset or 0
    events = [event_record(event, shift) for event in finding.events]
    for event, explanation in zip(events, finding.explanations, strict=False):
        for alternative, weighed in zip(event["alternatives"], explanation, strict=True):
            alternative["explanation"] = _explanation(weighed)
    record = {
        "version": VERSION,
        "file": passage.file,
        "line": finding.line,
        "start": sentence.start + shift,
        "end": sentence.end + shift,
        "text": sentence.text,
        "events": events,
    }
    return record if passage.columns is None else record | {"columns": passage.columns}


def _explanation(weighed: Weighed) -> Record | None:
    if not weighed.event:
        return None
    return {
        "roles": {role: argument.text for role, argument in weighed.event.roles.items()},
        "frame": frame_pattern(weighed.event),
        "members": weighed.members,
    }


def read_results(path: StrPath, lexicon: Lexicon | None = None) -> Iterator[Analysis]:
    """An analysis for each sentence of a JSON Lines result, or of an `--out` folder of them.

    Its text is the sentence, so its offsets count from there. Give the lexicon that made the
    results if it was not the built-in one.
    """
    files = sorted(Path(path).glob("part-*.jsonl")) if Path(path).is_dir() else [Path(path)]
    if not files:
        raise VerbwiseError(f"{path}: holds no results in the jsonl format")
    for file in files:
        with open_text(file) as lines:
            for number, record in json_objects(lines, str(file)):
                try:
                    yield Analysis.from_dict(_as_whole_text(record), lexicon)
                except VerbwiseError as error:
                    raise VerbwiseError(f"{file}, line {number}: {error}") from error


def _as_whole_text(record: Record) -> Record:
    """A sentence's record, in the form that `Analysis.to_dict` gives."""
    try:
        text, start = record["text"], record["start"]
        events = [_shifted(event, -start) | {"sentence": 0} for event in record["events"]]
        sentences = [{"text": text, "start": 0, "end": len(text)}] if text else []
    except (KeyError, TypeError) as error:
        raise VerbwiseError(
            'not a result of verbwise, with "text", "start" and "events"'
        ) from error
    return record | {"sentences": sentences, "events": events}


def _shifted(value: Any, shift: int) -> Any:
    if isinstance(value, list):
        return [_shifted(one, shift) for one in value]
    if not isinstance(value, dict):
        return value
    return {
        key: one + shift if key in ("start", "end") and one is not None else _shifted(one, shift)
        for key, one in value.items()
    }
