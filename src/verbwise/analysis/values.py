"""What an analysis is made of, as frozen values."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from verbwise.lexicon import Lexicon
from verbwise.lexicon.values import Frame, Term, predicate_text

ChangeKind = Literal["possession", "location", "existence", "state"]


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of the analysed text: `text[start:end]` is always `.text`."""

    text: str
    start: int
    end: int

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Argument(Span):
    """A span with PropBank's label and VerbNet's role. `filler` is it less its preposition."""

    label: str
    role: str | None
    preposition: str | None
    filler: Span


class Alternative(NamedTuple):
    """A class that was weighed. A `guess` is a class of which the verb is no member."""

    class_id: str | None
    probability: float
    guess: bool = False


@dataclass(frozen=True, slots=True)
class FilledTerm:
    """An argument of a predicate, with the span that fills it if it is a role that has one."""

    term: Term
    span: Span | None = None

    @property
    def role(self) -> str | None:
        return self.term.role if self.term.kind == "role" else None

    @property
    def text(self) -> str:
        """The filler, an event or constant as VerbNet names it, or "?Role" if unfilled."""
        if self.span is None:
            return f"?{self.term.value}" if self.role else self.term.value
        half = self.term.value.removeprefix(self.term.role).lower()
        return " ".join(self.span.text.split()) + half

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class FilledPredicate:
    """What holds if the event happens. `irrealis` marks what is even then only promised.

    `qualifier` is what keeps the event itself from being a fact, such as "not" or "might".
    """

    name: str
    arguments: tuple[FilledTerm, ...]
    negated: bool = False
    irrealis: bool = False
    qualifier: str | None = None

    def __str__(self) -> str:
        text = predicate_text(self.name, self.arguments, self.negated, self.irrealis)
        return f"[{self.qualifier}] {text}" if self.qualifier else text


@dataclass(frozen=True, slots=True)
class Change:
    """Who had the participant, where it was, whether it existed or how it was, before and after.

    Each side is a span, None where the sentence does not say, or words that the verb implies:
    "existing", "not existing", or a state such as "broken".
    """

    kind: ChangeKind
    participant: Span
    before: Span | str | None
    after: Span | str | None

    def __str__(self) -> str:
        text = f"{self.kind} of {self.participant}: {self.before or '?'} → {self.after or '?'}"
        return " ".join(text.split())


@dataclass(frozen=True)
class Event:
    """One use of a verb. `confidence` is the probability of `class_id`."""

    verb: Span
    sentence: Span = field(repr=False)
    lemma: str
    class_id: str | None
    subclass_id: str | None
    confidence: float
    alternatives: tuple[Alternative, ...] = field(repr=False)
    arguments: tuple[Argument, ...]
    particle: Span | None = field(repr=False)
    passive: bool = field(repr=False)
    negated: bool
    modal: str | None
    asserted: bool
    frame: Frame | None = field(repr=False)

    @cached_property
    def roles(self) -> dict[str, Argument]:
        """Each role's argument; of one in several parts, the first."""
        return {one.role: one for one in self.arguments if one.role and one.label[0] != "C"}

    @cached_property
    def predicates(self) -> tuple[FilledPredicate, ...]:
        """The frame's predicates, with the fillers of the roles put in."""
        fillers = {role: argument.filler for role, argument in self.roles.items()}
        qualifier = self.qualifier
        return tuple(
            FilledPredicate(
                one.name,
                tuple(
                    FilledTerm(term, fillers.get(term.role) if term.kind == "role" else None)
                    for term in one.arguments
                ),
                one.negated,
                one.irrealis,
                qualifier,
            )
            for one in (self.frame.predicates if self.frame else ())
        )

    @cached_property
    def changes(self) -> tuple[Change, ...]:
        """What is different afterwards. An event that is not asserted changes nothing."""
        from verbwise.analysis.changes import changes_of  # it imports these values

        return changes_of(self)

    @property
    def qualifier(self) -> str | None:
        """Why the event is no plain fact: "not", "might", "might not" or "not asserted"."""
        words = " ".join(filter(None, (self.modal, "not" if self.negated else None)))
        return words or (None if self.asserted else "not asserted")


@dataclass(frozen=True)
class Analysis:
    """A text with its sentences, and its events in the order of their verbs."""

    text: str
    sentences: tuple[Span, ...]
    events: tuple[Event, ...]

    # The modules that do this work import these values, so they are imported on use.
    def to_dict(self) -> dict[str, Any]:
        """Plain data, ready for JSON."""
        from verbwise.analysis.records import analysis_record

        return analysis_record(self)

    @staticmethod
    def from_dict(record: dict[str, Any], lexicon: Lexicon | None = None) -> "Analysis":
        """The inverse of `to_dict`. Give the lexicon if it was not the built-in one."""
        from verbwise.analysis.records import analysis_from

        return analysis_from(record, lexicon)

    def to_rows(self) -> list[dict[str, Any]]:
        """One row an argument, for `pandas.DataFrame` or `polars.DataFrame`."""
        from verbwise.analysis.records import analysis_rows

        return analysis_rows(self)

    def _repr_html_(self) -> str:
        from verbwise.analysis.picture import analysis_html

        return analysis_html(self)
