"""The experiments' results as tables, beside the published figures."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from verbwise.experiments.disambiguation.tables import Table
from verbwise.experiments.verb_types import published
from verbwise.experiments.verb_types.paper import Setting
from verbwise.experiments.verb_types.published import FEATURE_SETS, FRAME_SETS
from verbwise.experiments.verb_types.study import MAIN, Results
from verbwise.experiments.verb_types.tasks import FEWEST_USES, Classes
from verbwise.experiments.verb_types.weighting import NORMALISATIONS, SELECTIONS

Comparisons = list[tuple[list[Setting], list[Setting]]]

_COUNTED = FEATURE_SETS[:-1]
_LEGEND = "macro/micro-averaged recall, with the published figures in brackets"


def _row(**choice: str) -> list[Setting]:
    return [Setting(features, **choice) for features in _COUNTED]


_FRAME_ROWS = {
    "binary": [Setting(f"binary {frames}") for frames in FRAME_SETS],
    "frequency": [Setting(frames) for frames in FRAME_SETS],
}
_VARIANT_TABLES = {
    "Table 13. Feature selection": {name: _row(selection=name) for name in SELECTIONS},
    "Table 15. Normalisation": {name: _row(normalisation=name) for name in NORMALISATIONS},
    "Table 16. Classifier": {name: _row(classifier=name) for name in ("BMR", "SVM", "Laplace")},
    "Table 17. Frame sets": {"frequency": _FRAME_ROWS["frequency"]},
    "Table 18. Frames without their frequencies": _FRAME_ROWS,
}
VARIANTS = [one for rows in _VARIANT_TABLES.values() for row in rows.values() for one in row]


def kept_table(title: str, classes: Classes, kept: Mapping[str, Sequence[str]]) -> Table:
    listed = Counter(filter(None, classes.values()))
    rows = [[name, str(listed[name]), str(len(kept.get(name, ())))] for name in sorted(listed)]
    verbs = sum(map(len, kept.values()))
    return Table(
        f"{title}: {len(kept)} of {len(listed)} classes and {verbs:,} of {listed.total():,} verbs "
        f"are kept. A verb needs {FEWEST_USES} uses, and a class two verbs",
        ["class", "listed", "kept"],
        rows,
    )


def joanis15_tables(results: Results, ways: Mapping[str, int]) -> Iterator[Table]:
    for number, measure, figures in (
        (11, "macro", published.JOANIS15_MACRO),
        (12, "micro", published.JOANIS15_MICRO),
    ):
        rows = []
        for task in results.paper[MAIN[0]]:
            cells = [f"{getattr(results.paper[one][task], measure):.1f}" for one in MAIN]
            for at, figure in enumerate(figures.get(task, ())):
                cells[at] += f" ({figure:.1f})"
            if measure == "macro":
                cells.append(f"({published.JOANIS_2007.get(task, '–')})")
            rows.append([task, f"{100 / ways[task]:.1f}", *cells])
        title = f"Table {number}. {measure.title()}-averaged recall, with the published in brackets"
        earlier = ["Joanis 2007"] if measure == "macro" else []
        yield Table(title, ["task", "chance", *FEATURE_SETS, *earlier], rows)


def levin48_tables(results: Results, largest: str) -> Iterator[Table]:
    yield Table(
        "Figure 2. Macro/micro-averaged recall by the number of classes",
        ["task", *FEATURE_SETS],
        [
            [task, *(str(results.paper[one][task]) for one in MAIN)]
            for task in results.paper[MAIN[0]]
        ],
    )

    def cell(setting: Setting) -> str:
        figures = published.LEVIN48.get(setting)
        beside = " ({:.1f}/{:.1f})".format(*figures) if figures else ""
        return f"{results.paper[setting][largest]}{beside}"

    for title, rows in _VARIANT_TABLES.items():
        header = [setting.features for setting in [*rows.values()][-1]]
        cells = [[name, *map(cell, row)] for name, row in rows.items()]
        yield Table(f"{title}, {largest}: {_LEGEND}", ["", *header], cells)


def beyond_table(results: Results, largest: str) -> Table:
    systems = results.beyond
    rows = [
        [task, *(str(one[task]) for one in systems.values())] for task in results.paper[MAIN[0]]
    ]
    errors = [f"{one[largest].error:.1f}" for one in systems.values()]
    return Table(
        "Beyond the paper: macro/micro-averaged recall",
        ["task", *systems],
        [*rows, [f"standard error, {largest} macro", *errors]],
    )


def findings_table(results: Results, largest: str) -> Table:
    """Each claim is that the worst of some systems beats the best of others, by macro recall."""
    scf, dr, co, aco, mixed, joanis = ([setting] for setting in MAIN)
    claims = {
        "DR and ScfCo beat SCF and CO": [(dr + mixed, scf + co)],
        "CO beats SCF": [(co, scf)],
        "ACO beats CO": [(aco, co)],
        "DR and ScfCo beat JOANIS07": [(dr + mixed, joanis)],
    }
    if set(VARIANTS) <= results.paper.keys():
        claims |= _claims_of_section_6()

    def macro(settings: list[Setting]) -> list[float]:
        return [results.paper[setting][largest].macro for setting in settings]

    rows = []
    for claim, pairs in claims.items():
        margins = [min(macro(better)) - max(macro(worse)) for better, worse in pairs]
        held = sum(margin > 0 for margin in margins)
        verdict = {len(pairs): "yes", 0: "no"}.get(held, f"{held} of {len(pairs)}")
        rows.append([claim, verdict, f"{fmean(margins):+.1f}"])
    return Table(f"The paper's findings, {largest}", ["finding", "holds", "mean margin"], rows)


def _claims_of_section_6() -> dict[str, Comparisons]:
    def each(better: list[Setting], worse: list[Setting]) -> Comparisons:
        return [([a], [b]) for a, b in zip(better, worse, strict=True)]

    others = [_row(selection="variance"), _row(classifier="SVM")]
    others += [_row(normalisation=name) for name in ("row", "column", "length")]
    frames = _FRAME_ROWS["frequency"]
    return {
        "DR and ScfCo beat SCF and CO in every variant": [
            ([dr, mixed], [scf, co]) for scf, dr, co, _, mixed in others
        ],
        "Selection by frequency beats variance": each(_row(), _row(selection="variance")),
        "Row normalisation beats correlation": each(_row(normalisation="row"), _row()),
        "Correlation beats column normalisation": each(_row(), _row(normalisation="column")),
        "Correlation beats length normalisation": each(_row(), _row(normalisation="length")),
        "BMR beats the SVM": each(_row(), _row(classifier="SVM")),
        "The Gaussian prior beats Laplace's": each(_row(), _row(classifier="Laplace")),
        "The filtered inventory beats the parser's frames": [(frames[2:], frames[:1])],
        "DR and ScfCo beat every frame set": [([Setting("DR"), Setting("ScfCo")], frames)],
        "Frequencies beat binary features": each(frames, _FRAME_ROWS["binary"]),
    }
