"""An analyzer's events beside the labels of the same sentences, in the labels' own terms."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from verbwise.analysis.analyzer import Analyzer
from verbwise.analysis.values import Event
from verbwise.evaluation.labelled import LabelledSentence, LabelledVerb
from verbwise.evaluation.measures import F1
from verbwise.lexicon import Lexicon


class Translation:
    """Class ids and roles of one lexicon, as another names them."""

    def __init__(self, source: Lexicon, target: Lexicon) -> None:
        self.class_id = cache(lambda one: one and (source.translate(one, target) or one))
        self.roles = cache(lambda one: source.translate_roles(one, target) if one else {})


@dataclass(frozen=True)
class Outcome:
    """A labelled verb and the event found on it, if any."""

    sentence: LabelledSentence
    verb: LabelledVerb
    offsets: Sequence[tuple[int, int]]
    event: Event | None
    class_id: str | None
    role_names: Mapping[str, str]

    @property
    def class_is_right(self) -> bool:
        return self.event is not None and self.class_id in (self.verb.classes or (None,))

    def wanted(self) -> list[tuple[int, int, str | None, str | None]]:
        """The labelled arguments: start, end, label and role."""
        return [
            (self.offsets[one.start][0], self.offsets[one.end - 1][1], one.label, one.role)
            for one in self.verb.arguments
        ]

    def found(self) -> list[tuple[int, int, str | None, str | None]]:
        return [
            (one.start, one.end, one.label, one.role and self.role_names.get(one.role, one.role))
            for one in (self.event.arguments if self.event else ())
        ]


@dataclass(frozen=True)
class Comparison:
    outcomes: Sequence[Outcome]
    events_found: int

    def human(self) -> list[Outcome]:
        return [one for one in self.outcomes if one.verb.class_source == "human"]

    def mapped(self) -> list[Outcome]:
        return [
            one
            for one in self.outcomes
            if one.verb.class_source == "propbank" and one.verb.lemma != "be"
        ]

    def verb_f1(self) -> F1:
        wanted = [one for one in self.outcomes if one.verb.is_event]
        return F1(sum(one.event is not None for one in wanted), self.events_found, len(wanted))


def compare(
    analyzer: Analyzer, sentences: Sequence[LabelledSentence], labels_lexicon: Lexicon
) -> Comparison:
    """Analyses each text on its own, as a user would, and pairs verbs by their offsets."""
    translation = Translation(analyzer.lexicon, labels_lexicon)
    outcomes, found = [], 0
    for sentence, analysis in zip(
        sentences, analyzer.analyze_many(one.text for one in sentences), strict=True
    ):
        events = {event.verb.end: event for event in analysis.events}
        found += len(events)
        offsets = sentence.offsets()
        for verb in sentence.verbs:
            event = events.get(offsets[verb.index][1])  # "stir-fried" has two tokens
            class_id = event.class_id if event else None
            outcomes.append(
                Outcome(
                    sentence,
                    _in_top_classes(verb, labels_lexicon),
                    offsets,
                    event,
                    translation.class_id(class_id),
                    translation.roles(class_id),
                )
            )
    return Comparison(outcomes, found)


def _in_top_classes(verb: LabelledVerb, lexicon: Lexicon) -> LabelledVerb:
    """A subclass counts as its class."""
    tops = (lexicon.verb_class(one).top_id if one in lexicon else one for one in verb.classes or ())
    return replace(verb, classes=tuple(tops)) if verb.classes else verb


def argument_f1(outcomes: Iterable[Outcome]) -> F1:
    """Exact span and PropBank label, over verbs with a roleset."""
    scored = list(enumerate(one for one in outcomes if one.verb.roleset))
    return F1.of(
        {(number, *argument[:3]) for number, one in scored for argument in one.found()},
        {(number, *argument[:3]) for number, one in scored for argument in one.wanted()},
    )


def role_f1(outcomes: Iterable[Outcome]) -> F1:
    """Exact span and VerbNet role, over verbs with a known role, less C- and R- parts."""
    found, wanted = set[object](), set[object]()
    for number, outcome in enumerate(outcomes):
        labelled = outcome.wanted()
        if any(role for *_, role in labelled):
            unknown = {(start, end) for start, end, _, role in labelled if role is None}
            for arguments, into in ((labelled, wanted), (outcome.found(), found)):
                into.update(
                    (number, start, end, role)
                    for start, end, label, role in arguments
                    if role
                    and (start, end) not in unknown
                    and not (label or "").startswith(("C-", "R-"))
                )
    return F1.of(found, wanted)


def flag_f1(outcomes: Iterable[Outcome], label: str, flag: Callable[[Event], object]) -> F1:
    """A flag of the event against the presence of a PropBank label."""
    scored = list(enumerate(one for one in outcomes if one.verb.roleset))
    return F1.of(
        {number for number, one in scored if one.event and flag(one.event)},
        {number for number, one in scored if any(a.label == label for a in one.verb.arguments)},
    )
