"""The experiment's results as tables, beside the published figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from verbwise.evaluation.bootstrap import accuracy_interval, difference_interval
from verbwise.evaluation.measures import accuracy, error_cut
from verbwise.experiments.disambiguation.instances import NO_CLASS, Instance
from verbwise.experiments.disambiguation.protocol import Score, Verb, pooled, signed_rank_p
from verbwise.lexicon import lemma_key

OTHER_CORPUS = (
    "Published figures (Brown, Dligach and Palmer 2011) come from another corpus: SemLink's "
    "labels on the whole Wall Street Journal treebank, made half automatically, 133 to a verb."
)

_PUBLISHED_BASELINE = 77.78
_PUBLISHED_ACCURACY = 88.67
_PUBLISHED_TABLE_4 = {
    "lexical": 83.07,
    "lexical + syntactic": 84.44,
    "lexical + semantic": 83.75,
    "all but DDN": 84.12,
    "lexical + syntactic + DDN": 84.89,
    "all features": 84.65,
}
_PUBLISHED_TESTS = {
    ("lexical", "lexical + syntactic"): "0.0005",
    ("lexical", "lexical + semantic"): "0.0182",
    ("lexical + syntactic", "all features"): "0.6982",
    ("lexical + syntactic", "all but DDN"): "not significant",
    ("all but DDN", "lexical + syntactic + DDN"): "< 0.05",
}

Scores = Mapping[str, Score]
"""By lemma."""


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


def cross_validation_table(name: str, systems: Mapping[str, Scores]) -> Table:
    rows = []
    for system, scores in systems.items():
        total = pooled(scores)
        baseline = fmean(one.baseline_accuracy for one in scores.values())
        reached = fmean(one.accuracy for one in scores.values())
        rows += [
            [f"{system}, over instances", *_figures(total.baseline_accuracy, total.accuracy)],
            [f"{system}, mean of verbs", *_figures(baseline, reached)],
        ]
    rows.append(["published, other corpus", *_figures(_PUBLISHED_BASELINE, _PUBLISHED_ACCURACY)])
    title = f"{name}: five-fold cross-validation by document, {_size(scores)}"
    return Table(title, ("system", "baseline", "accuracy", "error cut"), rows)


def feature_set_table(name: str, sets: Mapping[str, Scores]) -> Table:
    rows = []
    for features, scores in sets.items():
        total = pooled(scores)
        published = _figures(_PUBLISHED_BASELINE, _PUBLISHED_TABLE_4[features])[1:]
        rows.append([features, *_figures(total.baseline_accuracy, total.accuracy), *published])
    header = ("features", "baseline", "accuracy", "error cut", "published", "published cut")
    return Table(f"{name}: Table 4, 70/30 by document, scored on {_size(scores)}", header, rows)


def significance_table(name: str, sets: Mapping[str, Scores]) -> Table:
    rows = [
        [
            f"{first} → {second}",
            f"{pooled(sets[second]).accuracy - pooled(sets[first]).accuracy:+.1f}",
            f"{signed_rank_p(sets[first], sets[second]):.4f}",
            published,
        ]
        for (first, second), published in _PUBLISHED_TESTS.items()
    ]
    header = ("change", "gain", "p", "published p")
    return Table(f"{name}: Wilcoxon signed-rank tests over verbs", header, rows)


def verb_table(name: str, verbs: Sequence[Verb], scores: Scores) -> Table:
    classes = {verb.lemma: len(set(verb.labels)) for verb in verbs}
    rows = [
        [
            lemma,
            str(classes[lemma]),
            str(one.instances),
            *_figures(one.baseline_accuracy, one.accuracy),
        ]
        for lemma, one in sorted(scores.items(), key=lambda item: -item[1].instances)
    ]
    header = ("verb", "labels", "instances", "baseline", "accuracy", "error cut")
    return Table(f"{name}: cross-validation of each verb", header, rows)


def comparison_table(
    name: str,
    uses: Sequence[Instance],
    baseline: Mapping[str, str | None],
    systems: Mapping[str, Sequence[bool]],
) -> Table:
    """`systems` say for each use whether they got it. The last is compared with the others."""
    documents = [use.doc for use in uses]
    ambiguous = [at for at, use in enumerate(uses) if lemma_key(use.lemma) in baseline]
    floor = accuracy(
        [(baseline[lemma_key(uses[at].lemma)] or NO_CLASS) in uses[at].labels for at in ambiguous]
    )
    *_, last = systems
    rows = []
    for system, right in systems.items():
        reached = accuracy([right[at] for at in ambiguous])
        lead = difference_interval(systems[last], right, documents) if system != last else ""
        figures = _figures(floor, reached)[1:] if ambiguous else ["", ""]
        rows.append([system, str(accuracy_interval(right, documents)), *figures, str(lead)])
    title = (
        f"{name}: {len(uses):,} human labels, {len(ambiguous):,} of them on the SVM's verbs, "
        f"where the baseline is {floor:.1f}"
    )
    return Table(title, ("system", "accuracy", "SVM's verbs", "error cut", f"lead of {last}"), rows)


def _figures(baseline: float, reached: float) -> list[str]:
    return [f"{figure:.1f}" for figure in (baseline, reached, error_cut(reached, baseline))]


def _size(scores: Scores) -> str:
    return f"{pooled(scores).instances:,} instances of {len(scores):,} verbs"
