"""The API's requests and answers, as its OpenAPI description gives them."""

from pydantic import BaseModel, ConfigDict

from verbwise.analysis.values import ChangeKind


class Shape(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Text(Shape):
    """What to analyse."""

    model_config = ConfigDict(
        extra="forbid", json_schema_extra={"examples": [{"text": "Ann gave Bob the key."}]}
    )

    text: str
    """English prose, of any number of sentences."""


class Problem(Shape):
    """Why a request was refused."""

    detail: str
    """The cause, in one line."""


class Span(Shape):
    """A stretch of the text. Offsets count Unicode code points, as Python does."""

    text: str
    start: int
    end: int
    """Exclusive."""


class Argument(Span):
    """A participant or a circumstance of an event."""

    label: str
    """PropBank's label, such as ARG0 or ARGM-TMP."""
    role: str | None
    """VerbNet's role."""
    preposition: str | None
    filler: Span
    """The span less its preposition."""


class Alternative(Shape):
    """A class that was weighed."""

    class_id: str | None
    probability: float
    guess: bool
    """True for a class of which the verb is no member."""


class FrameName(Shape):
    """The frame that a clause fits."""

    description: str
    pattern: str
    """Such as "Agent V Theme {to} Recipient"."""


class Predicate(Shape):
    """What holds if the event happens."""

    text: str
    """The whole predicate, ready to show."""
    name: str
    arguments: list[str]
    """A role that the text leaves unfilled is written "?Role"."""
    roles: list[str | None]
    """The role of each argument."""
    negated: bool
    irrealis: bool
    """True for what is only promised or tried for."""


class Side(Shape):
    """One side of a change. Words that the verb only implies, such as "broken", have no offsets."""

    text: str
    start: int | None
    end: int | None


class Change(Shape):
    """Who had the participant, where it was, whether it existed or how it was."""

    kind: ChangeKind
    participant: Span
    before: Side | None
    """Null where the text does not say."""
    after: Side | None


class Event(Shape):
    """One use of a verb."""

    sentence: int
    """An index into the sentences."""
    verb: Span
    particle: Span | None
    lemma: str
    class_id: str | None
    """The top-level class; null where none fits."""
    subclass_id: str | None
    confidence: float
    """The probability of class_id."""
    alternatives: list[Alternative]
    passive: bool
    negated: bool
    modal: str | None
    asserted: bool
    """Whether the text states the event as a fact."""
    arguments: list[Argument]
    frame: FrameName | None
    predicates: list[Predicate]
    changes: list[Change]
    """An event that is not asserted has none."""


class Analysis(Shape):
    """A text with its sentences, and its events in the order of their verbs."""

    version: int
    """Of this format."""
    text: str
    sentences: list[Span]
    events: list[Event]


class Role(Shape):
    """A role of a class."""

    name: str
    restrictions: str
    """Such as "+animate | +organization"; empty if there are none."""


class Frame(FrameName):
    """A clause that the verbs of a class can make, and its meaning."""

    predicates: list[str]
    examples: list[str]
    """The built-in lexicon has none."""


class VerbClass(Shape):
    """A class or subclass, with the roles and frames that it inherits."""

    class_id: str
    """The top-level class."""
    subclass_id: str
    """This class or subclass."""
    subclasses: list[str]
    members: list[str]
    """Those of its subclasses too."""
    roles: list[Role]
    frames: list[Frame]


class Match(Shape):
    """A class or subclass that a search found."""

    class_id: str
    subclass_id: str
    lemma: str | None
    """The verb that led to it."""
    frames: list[str]
    """The patterns of those of its frames that fit the search."""
