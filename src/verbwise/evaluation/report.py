"""All the measures of an analyzer, as rows of figures."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from verbwise.analysis.analyzer import Analyzer
from verbwise.evaluation.bootstrap import Interval, accuracy_interval
from verbwise.evaluation.comparison import Comparison, Outcome, argument_f1, flag_f1, role_f1
from verbwise.evaluation.examples import frame_examples, frame_outcomes, sense_outcomes
from verbwise.evaluation.measures import accuracy, calibration_error, error_cut
from verbwise.lexicon import Lexicon, lemma_key

if TYPE_CHECKING:
    from verbwise.evaluation.trees import Tree


class Figure(NamedTuple):
    """A measure, over `size` labels, with its 95% bootstrap interval if it is an accuracy."""

    measure: str
    value: float
    size: int
    interval: Interval | None = None

    @property
    def text(self) -> str:
        return f"{self.value:.3f}" if "calibration" in self.measure else f"{self.value:.1f}"


def labelled_figures(
    comparison: Comparison, baseline: Mapping[str, str | None], trees: Mapping[str, "Tree"]
) -> list[Figure]:
    """The measures for which the sentences have labels."""
    figures = [*_class_figures(comparison, baseline), *_argument_figures(comparison, trees)]
    return [figure for figure in figures if figure.size]


def example_figures(analyzer: Analyzer, lexicon: Lexicon) -> list[Figure]:
    """The measures on the example sentences of `lexicon`, whole and by half."""
    examples = list(frame_examples(lexicon))
    ambiguous = [example for example in examples if example.ambiguous]
    figures = []
    for name, chosen, outcomes in (
        ("rare-sense accuracy", ambiguous, sense_outcomes(analyzer, ambiguous, lexicon)),
        ("frame accuracy", examples, frame_outcomes(analyzer, examples, lexicon)),
    ):
        figures.append(accuracy_figure(name, outcomes))
        for half, tuning in (("tuning half", True), ("held-out half", False)):
            own = [
                right
                for one, right in zip(chosen, outcomes, strict=True)
                if one.for_tuning == tuning
            ]
            figures.append(accuracy_figure(f"{name}, {half}", own))
    return [figure for figure in figures if figure.size]


def accuracy_figure(measure: str, outcomes: Sequence[bool]) -> Figure:
    interval = accuracy_interval(outcomes) if outcomes else None
    return Figure(measure, accuracy(outcomes), len(outcomes), interval)


def _class_figures(comparison: Comparison, baseline: Mapping[str, str | None]) -> Iterator[Figure]:
    human, mapped = comparison.human(), comparison.mapped()
    yield accuracy_figure("human class accuracy", [one.class_is_right for one in human])
    hard = [one for one in human if lemma_key(one.verb.lemma) in baseline]
    floor = accuracy(
        [baseline[lemma_key(one.verb.lemma)] in (one.verb.classes or (None,)) for one in hard]
    )
    yield Figure(
        "error cut", error_cut(accuracy([one.class_is_right for one in hard]), floor), len(hard)
    )
    yield accuracy_figure("mapped class accuracy", [one.class_is_right for one in mapped])
    yield _calibration("calibration error, human labels", human)
    if mapped:
        yield _calibration("calibration error, all labels", human + mapped)


def _calibration(measure: str, outcomes: Sequence[Outcome]) -> Figure:
    confidences = [one.event.confidence for one in outcomes if one.event]
    rights = [one.class_is_right for one in outcomes if one.event]
    return Figure(measure, calibration_error(confidences, rights), len(rights))


def _argument_figures(comparison: Comparison, trees: Mapping[str, "Tree"]) -> Iterator[Figure]:
    outcomes = comparison.outcomes
    scores = {
        "argument F1": argument_f1(outcomes),
        "role F1": role_f1(outcomes),
        "negated F1": flag_f1(outcomes, "ARGM-NEG", lambda event: event.negated),
        "modal F1": flag_f1(outcomes, "ARGM-MOD", lambda event: event.modal),
    }
    if all(one.verb.upos for one in outcomes):  # only then is every verb listed
        scores = {"verb F1": comparison.verb_f1(), **scores}
    by_construction: dict[str, list[Outcome]] = {}
    for one in outcomes:
        if tree := trees.get(one.sentence.id):
            for construction in tree.constructions(one.verb.index):
                by_construction.setdefault(construction, []).append(one)
    scores |= {
        f"argument F1, {name}": argument_f1(own) for name, own in sorted(by_construction.items())
    }
    for measure, f1 in scores.items():
        yield Figure(measure, f1.score, f1.wanted)
