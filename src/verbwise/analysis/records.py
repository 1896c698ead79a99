"""An analysis as plain data (dictionaries for JSON, rows for a data frame), and back."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from verbwise.analysis.values import Alternative, Analysis, Argument, Event, Span
from verbwise.errors import VerbwiseError
from verbwise.lexicon import Frame, Lexicon
from verbwise.lexicon.values import predicate_text

VERSION = 1

Record = dict[str, Any]

EVENT_COLUMNS = (
    "verb",
    "verb_start",
    "lemma",
    "class_id",
    "subclass_id",
    "confidence",
    "negated",
    "modal",
    "asserted",
)
ARGUMENT_COLUMNS = ("role", "label", "argument", "preposition", "filler", "start", "end")
COLUMNS = (*EVENT_COLUMNS, *ARGUMENT_COLUMNS, "frame", "predicates", "changes", "sentence")

# Every row repeats its sentence, so of a longer one it has only the part round its verb.
LONGEST_SENTENCE = 1_000  # characters
_BRIEF = 28  # characters


class _Wording(NamedTuple):
    """What a frame's records share. Each template has a numbered field for each of `slots`."""

    frame: Frame
    pattern: str
    slots: list[tuple[str | None, str, str]]  # its role, its text if unfilled, its "_i" or "_j"
    places: list[list[int]]
    roles: list[list[str | None]]
    templates: list[str]


# By identity, since hashing a frame costs more than wording it. An entry keeps its frame alive.
_WORDINGS: dict[int, _Wording] = {}


def _wording(frame: Frame) -> _Wording:
    if known := _WORDINGS.get(id(frame)):
        return known
    if len(_WORDINGS) > 10_000:
        _WORDINGS.clear()
    terms = list(dict.fromkeys(term for one in frame.predicates for term in one.arguments))
    slots: list[tuple[str | None, str, str]] = [
        (term.role, f"?{term.value}", term.value.removeprefix(term.role).lower())
        if term.kind == "role"
        else (None, term.value, "")
        for term in terms
    ]
    places = [[terms.index(term) for term in one.arguments] for one in frame.predicates]
    templates = [
        predicate_text(
            one.name.replace("{", "{{").replace("}", "}}"),
            [f"{{{place}}}" for place in own],
            one.negated,
            one.irrealis,
        )
        for one, own in zip(frame.predicates, places, strict=True)
    ]
    roles = [[slots[place][0] for place in own] for own in places]
    known = _WORDINGS[id(frame)] = _Wording(frame, frame.pattern, slots, places, roles, templates)
    return known


def _words(event: Event, wording: _Wording) -> list[str]:
    """The text of each slot."""
    roles = event.roles
    return [
        " ".join(roles[role].filler.text.split()) + half if role in roles else unfilled
        for role, unfilled, half in wording.slots
    ]


def _texts(event: Event, wording: _Wording, words: list[str]) -> list[str]:
    qualifier = event.qualifier
    prefix = f"[{qualifier}] " if qualifier else ""
    return [prefix + template.format(*words) for template in wording.templates]


def frame_pattern(event: Event) -> str | None:
    return _wording(event.frame).pattern if event.frame else None


def predicate_texts(event: Event) -> list[str]:
    """As `str` of each of `event.predicates`, in a tenth of the time."""
    if not event.frame:
        return []
    wording = _wording(event.frame)
    return _texts(event, wording, _words(event, wording))


def brief_predicates(event: Event) -> list[str]:
    """For a reader who sees the roles and the qualifier beside them: with long fillers cut."""
    if not event.frame:
        return []
    wording = _wording(event.frame)
    words = [one if len(one) <= _BRIEF else _cut(one) for one in _words(event, wording)]
    return [template.format(*words) for template in wording.templates]


def _cut(text: str) -> str:
    return text[:_BRIEF].rsplit(" ", 1)[0] + "…"


def by_sentence(analysis: Analysis) -> list[tuple[Span, list[Event]]]:
    """Each sentence with its events."""
    events: dict[int, list[Event]] = {sentence.start: [] for sentence in analysis.sentences}
    for event in analysis.events:
        events[event.sentence.start].append(event)
    return [(sentence, events[sentence.start]) for sentence in analysis.sentences]


def analysis_record(analysis: Analysis) -> Record:
    """An event's "sentence" is an index into "sentences"."""
    return {
        "version": VERSION,
        "text": analysis.text,
        "sentences": [span_record(sentence) for sentence in analysis.sentences],
        "events": [
            {"sentence": index, **event_record(event)}
            for index, (_, events) in enumerate(by_sentence(analysis))
            for event in events
        ],
    }


def span_record(span: Span, shift: int = 0) -> Record:
    return {"text": span.text, "start": span.start + shift, "end": span.end + shift}


def event_record(event: Event, shift: int = 0) -> Record:
    """`shift` is added to every offset, for a text that is a part of a longer one."""
    frame, predicates = None, []
    if event.frame:
        wording = _wording(event.frame)
        words = _words(event, wording)
        texts = _texts(event, wording, words)
        frame = {"description": event.frame.description, "pattern": wording.pattern}
        predicates = [
            {
                "text": text,
                "name": one.name,
                "arguments": [words[place] for place in places],
                "roles": roles.copy(),
                "negated": one.negated,
                "irrealis": one.irrealis,
            }
            for one, text, places, roles in zip(
                event.frame.predicates, texts, wording.places, wording.roles, strict=True
            )
        ]
    return {
        "verb": span_record(event.verb, shift),
        "particle": span_record(event.particle, shift) if event.particle else None,
        "lemma": event.lemma,
        "class_id": event.class_id,
        "subclass_id": event.subclass_id,
        "confidence": event.confidence,
        "alternatives": [
            {"class_id": class_id, "probability": probability, "guess": guess}
            for class_id, probability, guess in event.alternatives
        ],
        "passive": event.passive,
        "negated": event.negated,
        "modal": event.modal,
        "asserted": event.asserted,
        "arguments": [
            {
                "text": one.text,
                "start": one.start + shift,
                "end": one.end + shift,
                "label": one.label,
                "role": one.role,
                "preposition": one.preposition,
                "filler": span_record(one.filler, shift),
            }
            for one in event.arguments
        ],
        "frame": frame,
        "predicates": predicates,
        "changes": [
            {
                "kind": one.kind,
                "participant": span_record(one.participant, shift),
                "before": _side(one.before, shift),
                "after": _side(one.after, shift),
            }
            for one in event.changes
        ],
    }


def _side(side: Span | str | None, shift: int) -> Record | None:
    """Words that the verb only implies have no offsets."""
    if isinstance(side, str):
        return {"text": side, "start": None, "end": None}
    return span_record(side, shift) if side else None


def analysis_rows(analysis: Analysis) -> list[Record]:
    """One row an argument, with the keys of COLUMNS. An event with none still has a row.

    Text that is absent is "": Polars types a column by its first rows, and refuses text after None.
    """
    return [
        dict(zip(COLUMNS, (*head, *cells, *tail), strict=True))
        for event in analysis.events
        for head, tail in [(event_cells(event), meaning_cells(event))]
        for cells in argument_cells(event)
    ]


def event_cells(event: Event, shift: int = 0) -> tuple[object, ...]:
    """The values of EVENT_COLUMNS."""
    return (
        event.verb.text,
        event.verb.start + shift,
        event.lemma,
        event.class_id or "",
        event.subclass_id or "",
        event.confidence,
        event.negated,
        event.modal or "",
        event.asserted,
    )


def meaning_cells(event: Event) -> tuple[str, ...]:
    """The values of the last four of COLUMNS."""
    return (
        frame_pattern(event) or "",
        "; ".join(predicate_texts(event)),
        "; ".join(map(str, event.changes)),
        context(event),
    )


def context(event: Event) -> str:
    """The event's sentence, or LONGEST_SENTENCE characters of it."""
    text = event.sentence.text
    if len(text) <= LONGEST_SENTENCE:
        return text
    start = max(0, event.verb.start - event.sentence.start - LONGEST_SENTENCE // 2)
    end = start + LONGEST_SENTENCE
    return f"{'…' * (start > 0)}{text[start:end]}{'…' * (end < len(text))}"


def argument_cells(event: Event, shift: int = 0) -> Iterator[tuple[object, ...]]:
    """The values of ARGUMENT_COLUMNS for each argument, or one empty row if there is none."""
    for one in event.arguments:
        start, end = one.start + shift, one.end + shift
        yield (
            one.role or "",
            one.label,
            one.text,
            one.preposition or "",
            one.filler.text,
            start,
            end,
        )
    if not event.arguments:
        yield "", "", "", "", "", None, None


def analysis_from(record: Mapping[str, Any], lexicon: Lexicon | None = None) -> Analysis:
    """The inverse of `analysis_record`. Frames come from the lexicon that made the record.

    A line of the jsonl format will do too. Its text is one sentence, and offsets count from there.
    """
    lexicon = lexicon or Lexicon.default()
    try:
        if record["version"] != VERSION:
            raise VerbwiseError(f"its version is {record['version']}: upgrade verbwise")
        if "sentences" not in record:
            record = _as_whole_text(record)
        sentences = tuple(map(_span, record["sentences"]))
        events = [_event(one, sentences[one["sentence"]], lexicon) for one in record["events"]]
        return Analysis(record["text"], sentences, tuple(events))
    except KeyError as error:
        raise VerbwiseError(f"not a result of verbwise: the field {error} is missing") from error
    except (TypeError, IndexError, AttributeError) as error:
        raise VerbwiseError(f"not a result of verbwise: {error}") from error


def _as_whole_text(line: Mapping[str, Any]) -> Record:
    text = line["text"]
    events = [_shifted(event, -line["start"]) | {"sentence": 0} for event in line["events"]]
    sentences = [{"text": text, "start": 0, "end": len(text)}] if text else []
    return {"text": text, "sentences": sentences, "events": events}


def _shifted(value: Any, shift: int) -> Any:
    if isinstance(value, list):
        return [_shifted(one, shift) for one in value]
    if not isinstance(value, dict):
        return value
    return {
        key: one + shift if key in ("start", "end") and one is not None else _shifted(one, shift)
        for key, one in value.items()
    }


def _span(record: Record) -> Span:
    return Span(record["text"], record["start"], record["end"])


def _event(record: Record, sentence: Span, lexicon: Lexicon) -> Event:
    same = "lemma class_id subclass_id confidence passive negated modal asserted"
    return Event(
        verb=_span(record["verb"]),
        sentence=sentence,
        particle=_span(record["particle"]) if record["particle"] else None,
        alternatives=tuple(
            Alternative(one["class_id"], one["probability"], one["guess"])
            for one in record["alternatives"]
        ),
        arguments=tuple(
            Argument(**one | {"filler": _span(one["filler"])}) for one in record["arguments"]
        ),
        frame=_frame(record, lexicon) if record["frame"] else None,
        **{name: record[name] for name in same.split()},
    )


def _frame(record: Record, lexicon: Lexicon) -> Frame:
    subclass_id, wanted = record["subclass_id"], record["frame"]
    meaning = [(one["name"], one["roles"], one["negated"]) for one in record["predicates"]]
    for frame in lexicon.verb_class(subclass_id).frames if subclass_id in lexicon else ():
        wording = _wording(frame)
        if (frame.description, wording.pattern) == (wanted["description"], wanted["pattern"]):
            own = zip(frame.predicates, wording.roles, strict=True)
            if [(one.name, roles, one.negated) for one, roles in own] == meaning:
                return frame
    raise VerbwiseError(
        f'{subclass_id} has no frame "{wanted["pattern"]}" in this lexicon: '
        "give the lexicon that made the result"
    )
