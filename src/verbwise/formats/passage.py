"""What every reader gives, and what every writer is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from verbwise.analysis.values import Event, Span

if TYPE_CHECKING:
    from verbwise.model.tagger import TaggedVerb

Offsets = Sequence[tuple[int, int]]


@dataclass(frozen=True, slots=True)
class Passage:
    """A text that is analysed on its own: a stretch of prose, a cell, or a CoNLL-U sentence.

    `offset` is how many characters of the file precede a stretch of prose, and None for the
    others. `columns` are the other cells of a row. A CoNLL-U sentence has `words` and `conllu`.
    """

    text: str
    file: str | None = None
    line: int = 1
    offset: int | None = 0
    columns: Mapping[str, Any] | None = None
    words: Offsets | None = None
    conllu: Sequence[str] = ()


class Weighed(NamedTuple):
    """An event as it would be in one of the classes that were weighed.

    `members` are the verb's fellows there, and `unfilled` the roles that the sentence leaves out.
    """

    class_id: str | None
    probability: float
    guess: bool
    event: Event | None = None
    members: Sequence[str] = ()
    unfilled: Sequence[str] = ()


class Finding(NamedTuple):
    """A sentence of a passage, with its events. Offsets count from the start of the passage.

    `spellings` are the words as the model read them, and `tagged` what it found there.
    `explanations` is empty, or has an entry for each event.
    """

    passage: Passage
    line: int
    sentence: Span
    words: Offsets
    events: Sequence[Event]
    spellings: Sequence[str] = ()
    tagged: Sequence["TaggedVerb"] = ()
    explanations: Sequence[Sequence[Weighed]] = ()

    @property
    def place(self) -> str:
        return f"{self.passage.file}:{self.line}" if self.passage.file else ""

    @property
    def caption(self) -> str:
        """Its place, and the other cells of its row."""
        cells = [f"{name}: {value}" for name, value in (self.passage.columns or {}).items()]
        return " · ".join([self.place, *cells])
