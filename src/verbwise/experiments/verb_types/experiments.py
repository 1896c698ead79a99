"""Levin48 and Joanis15, from their tables of verbs to the tables of results."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from verbwise.errors import VerbwiseError
from verbwise.experiments.disambiguation.tables import Table
from verbwise.experiments.verb_types import plots, tables
from verbwise.experiments.verb_types.materials import Materials
from verbwise.experiments.verb_types.protocol import many_way_tasks
from verbwise.experiments.verb_types.published import CITATION
from verbwise.experiments.verb_types.study import Study
from verbwise.experiments.verb_types.tasks import (
    Classes,
    read_classes,
    read_tasks,
    rows_by_class,
    usable,
)
from verbwise.formats.sheet import write_sheet

LEVIN48, JOANIS15 = "levin48.tsv", "joanis15_task_verbs.tsv"
_COLUMN = "class_name"

Members = Mapping[str, Sequence[str]]


def levin48(folder: Path, materials: Materials, out: Path, *, full: bool) -> Iterator[Table | str]:
    classes = read_classes(folder / LEVIN48, _COLUMN)
    evidence = materials.evidence(_verbs_of_both(folder))
    kept = usable(classes, set(evidence.verbs), str(folder / LEVIN48))
    largest = f"{len(kept)}-way"
    yield tables.kept_table("Levin48", classes, kept)
    yield _write_kept({largest: kept}, out / "levin48-verbs.tsv")
    verbs = sorted(verb for some in kept.values() for verb in some)
    tasks = many_way_tasks(rows_by_class(kept, verbs), largest, full=full)
    study = Study(materials.features(evidence.of(verbs)), tasks, size=9, parts=9, full=full)
    results = study.run(tables.VARIANTS, materials.progress)
    yield CITATION
    yield from tables.levin48_tables(results, largest)
    yield tables.findings_table(results, largest)
    yield tables.beyond_table(results, largest)
    figures = out / "levin48-features.svg", out / "levin48-recall.svg"
    plots.plot_feature_counts(results, figures[0])
    plots.plot_recall(results, figures[1])
    yield f"Figures 1 and 2 are in {figures[0]} and {figures[1]}"


def joanis15(folder: Path, materials: Materials, out: Path, *, full: bool) -> Iterator[Table | str]:
    listed = read_tasks(folder / JOANIS15, _COLUMN)
    if "" in listed:
        raise VerbwiseError(f'{folder / JOANIS15}: every row needs a name in the column "task"')
    evidence = materials.evidence(_verbs_of_both(folder))
    frequent = set(evidence.verbs)
    kept = {
        task: usable(classes, frequent, f"{folder / JOANIS15}, task {task}")
        for task, classes in listed.items()
    }
    largest = max(kept, key=lambda task: len(kept[task]))
    yield tables.kept_table(f"Joanis15, {largest}", listed[largest], kept[largest])
    yield _write_kept(kept, out / "joanis15-verbs.tsv")
    verbs = sorted({verb for task in kept.values() for some in task.values() for verb in some})
    tasks = [(task, rows_by_class(members, verbs)) for task, members in kept.items()]
    study = Study(materials.features(evidence.of(verbs)), tasks, size=20, parts=10, full=full)
    results = study.run([], materials.progress)
    yield CITATION
    yield from tables.joanis15_tables(results, {task: len(rows) for task, rows in tasks})
    yield tables.findings_table(results, largest)
    yield tables.beyond_table(results, largest)


def _verbs_of_both(folder: Path) -> set[str]:
    """So that one pass over the corpus serves both experiments."""
    paths = [folder / name for name in (LEVIN48, JOANIS15) if (folder / name).exists()]
    listed: list[Classes] = [one for path in paths for one in read_tasks(path, _COLUMN).values()]
    return {verb for classes in listed for verb in classes}


def _write_kept(kept: Mapping[str, Members], path: Path) -> str:
    rows = (
        (task, verb, name)
        for task, members in kept.items()
        for name, verbs in members.items()
        for verb in verbs
    )
    write_sheet(path, ["task", "verb", _COLUMN], rows)
    return f"The verbs that are kept are in {path}"
