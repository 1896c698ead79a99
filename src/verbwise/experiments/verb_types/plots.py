"""The paper's two figures."""

from pathlib import Path
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure

from verbwise.experiments.verb_types.features import BEST
from verbwise.experiments.verb_types.published import FEATURE_SETS
from verbwise.experiments.verb_types.study import MAIN, Results
from verbwise.files import replacing

_STYLES: dict[str, dict[str, Any]] = {
    name: {"label": name, "color": f"C{number}", "marker": marker, "markersize": 4}
    for number, (name, marker) in enumerate(zip((*FEATURE_SETS, BEST), "os^vDx*", strict=True))
}


def plot_feature_counts(results: Results, path: Path) -> None:
    """Figure 1."""
    figure = Figure((7, 4), layout="constrained")
    axes = figure.subplots()
    for name in FEATURE_SETS:
        axes.plot(list(results.curves[name]), list(results.curves[name].values()), **_STYLES[name])
    axes.set(xlabel="features kept", ylabel="cross-validated accuracy on training verbs (%)")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right center")
    _save(figure, path)


def plot_recall(results: Results, path: Path) -> None:
    """Figure 2, with the best system too."""
    systems = {one.features: results.paper[one] for one in MAIN} | {BEST: results.beyond[BEST]}
    figure = Figure((9, 4), layout="constrained")
    for axes, measure in zip(figure.subplots(1, 2, sharey=True), ("macro", "micro"), strict=True):
        for name, tasks in systems.items():
            ways = [int(task.removesuffix("-way")) for task in tasks]
            axes.plot(ways, [getattr(one, measure) for one in tasks.values()], **_STYLES[name])
        axes.set(xlabel="classes", ylabel=f"{measure}-averaged recall (%)", xticks=ways)
        axes.grid(alpha=0.3)
    figure.legend(handles=axes.lines, loc="outside right center")
    _save(figure, path)


def _save(figure: Figure, path: Path) -> None:
    # The same results give the same file.
    with replacing(path) as temporary, rc_context({"svg.hashsalt": "", "svg.fonttype": "none"}):
        figure.savefig(temporary, metadata={"Date": None})
