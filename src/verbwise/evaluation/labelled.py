"""Labelled sentences: JSON Lines with verbs, their classes and their arguments."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from verbwise.errors import VerbwiseError
from verbwise.files import StrPath, open_text, write_text


@dataclass(frozen=True, slots=True)
class LabelledArgument:
    """A span in tokens, end exclusive. A label or role of None is unknown."""

    label: str | None
    start: int
    end: int
    role: str | None = None


@dataclass(frozen=True, slots=True)
class LabelledVerb:
    """`classes` is empty where no class fits, and None where the class is unknown."""

    index: int
    lemma: str
    classes: tuple[str, ...] | None = None
    class_source: str | None = None
    roleset: str | None = None
    arguments: tuple[LabelledArgument, ...] = ()
    upos: str | None = None

    @property
    def is_event(self) -> bool:
        """False for auxiliaries, "have to" and future "going to"."""
        auxiliary = self.upos == "AUX" and not self.arguments
        return not auxiliary and self.roleset not in ("have.02", "go.04")


@dataclass(frozen=True, slots=True)
class LabelledSentence:
    id: str
    doc: str
    text: str
    tokens: tuple[str, ...]
    verbs: tuple[LabelledVerb, ...]

    def offsets(self) -> list[tuple[int, int]]:
        """Where each token stands in the text."""
        found, end = [], 0
        for token in self.tokens:
            start = self.text.find(token, end)
            if start < 0:
                raise VerbwiseError(f'the token "{token}" is not in the text')
            end = start + len(token)
            found.append((start, end))
        return found


def read_labelled(path: StrPath) -> list[LabelledSentence]:
    with open_text(path) as lines:
        return [
            parse_labelled(line, f"{path}, line {number}")
            for number, line in enumerate(lines, 1)
            if line.strip()
        ]


def write_labelled(path: StrPath, sentences: Iterable[LabelledSentence]) -> None:
    with write_text(path) as file:
        file.writelines(json.dumps(asdict(one), ensure_ascii=False) + "\n" for one in sentences)


def parse_labelled(line: str, place: str) -> LabelledSentence:
    """One line of a labelled file. An error starts with `place`."""
    try:
        fields = json.loads(line)
        if not isinstance(fields, dict):
            raise VerbwiseError('each line must be one object with "text", "tokens" and "verbs"')
        tokens = tuple(fields["tokens"])
        verbs = tuple(_verb(verb, len(tokens)) for verb in fields["verbs"])
        name: str = fields.get("id", place)
        sentence = LabelledSentence(name, fields.get("doc", name), fields["text"], tokens, verbs)
        sentence.offsets()
    except json.JSONDecodeError as error:
        raise VerbwiseError(f"{place}: not JSON: {error.msg}") from error
    except KeyError as error:
        raise VerbwiseError(f"{place}: the field {error} is missing") from error
    except (TypeError, AttributeError) as error:
        raise VerbwiseError(f"{place}: a field has the wrong type: {error}") from error
    except VerbwiseError as error:
        raise VerbwiseError(f"{place}: {error}") from error
    return sentence


def _verb(fields: dict[str, Any], length: int) -> LabelledVerb:
    classes = fields.get("classes")
    if isinstance(classes, str):
        raise VerbwiseError(f'"classes" must be a list, such as ["{classes}"]')
    verb = LabelledVerb(
        fields["index"],
        fields["lemma"],
        None if classes is None else tuple(classes),
        fields.get("class_source", None if classes is None else "human"),
        fields.get("roleset"),
        tuple(
            LabelledArgument(one.get("label"), one["start"], one["end"], one.get("role"))
            for one in fields.get("arguments") or ()
        ),
        fields.get("upos"),
    )
    if not all(isinstance(one, str) for one in (verb.lemma, *(classes or ()))):
        raise VerbwiseError('"lemma" and each of "classes" must be a string')
    spans = [(verb.index, verb.index + 1), *((one.start, one.end) for one in verb.arguments)]
    if not all(isinstance(number, int) for span in spans for number in span):
        raise VerbwiseError('"index", "start" and "end" must be whole numbers, such as 1')
    if not all(0 <= start < end <= length for start, end in spans):
        raise VerbwiseError(f'"{verb.lemma}" or one of its arguments is outside the sentence')
    return verb
