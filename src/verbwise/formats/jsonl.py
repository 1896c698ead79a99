"""JSON Lines, one sentence a line, with offsets into the file or the cell."""

import io
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import orjson

from verbwise.analysis.records import VERSION, Record, event_record, frame_pattern
from verbwise.analysis.values import Analysis
from verbwise.errors import VerbwiseError
from verbwise.files import StrPath, open_text
from verbwise.formats.columns import json_objects
from verbwise.formats.manifest import finished_parts
from verbwise.formats.passage import Finding, Weighed
from verbwise.lexicon import Lexicon


def jsonl_bytes(findings: Iterable[Finding]) -> bytes:
    buffer = io.BytesIO()  # a list of the lines would hold orjson's spare room for each
    buffer.writelines(_line(_record(finding)) for finding in findings)
    return buffer.getvalue()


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
        "unfilled": weighed.unfilled,
        "frame": frame_pattern(weighed.event),
        "members": weighed.members,
    }


def read_results(path: StrPath, lexicon: Lexicon | None = None) -> Iterator[Analysis]:
    """An analysis for each sentence of a JSON Lines result, or of an `--out` folder of them.

    Its text is the sentence, so its offsets count from there. Give the lexicon that made the
    results if it was not the built-in one.
    """
    for file in finished_parts(Path(path), "jsonl") if Path(path).is_dir() else [path]:
        with open_text(file) as lines:
            for number, record in json_objects(lines, str(file)):
                try:
                    yield Analysis.from_dict(record, lexicon)
                except VerbwiseError as error:
                    raise VerbwiseError(f"{file}, line {number}: {error}") from error
