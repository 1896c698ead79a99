"""The same classifiers on a user's own table: how well each does, and classes for the rest."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from verbwise.experiments.disambiguation.tables import Table
from verbwise.experiments.verb_types.combination import combined
from verbwise.experiments.verb_types.features import Features
from verbwise.experiments.verb_types.materials import Materials
from verbwise.experiments.verb_types.paper import Learner, Setting, Space
from verbwise.experiments.verb_types.published import FEATURE_SETS
from verbwise.experiments.verb_types.tables import kept_table
from verbwise.experiments.verb_types.tasks import (
    Split,
    folds,
    labelled,
    read_classes,
    recalls,
    rows_by_class,
    usable,
)
from verbwise.formats.sheet import write_sheet
from verbwise.induction.neighbours import Positions

FOLDS = 5
TOO_RARE = "too little evidence"


def classify_table(
    table: Path, materials: Materials, setting: Setting, out: Path | None
) -> Iterator[Table | str]:
    """`setting` holds the choices for the paper's six feature sets, which are all tried."""
    classes = read_classes(table)
    evidence = materials.evidence(classes)
    verbs = evidence.verbs
    kept = usable(classes, set(verbs), str(table))
    yield kept_table(table.name, classes, kept)
    rows, labels = labelled(rows_by_class(kept, verbs))
    unclassed = np.setdiff1d(np.arange(len(verbs)), rows)
    splits = folds(rows, labels, FOLDS)
    if len(unclassed):
        splits.append(Split(rows, labels, unclassed, np.zeros_like(unclassed)))

    found: dict[str, Positions] = {}
    for name, learner in _learners(materials.features(evidence), setting):
        materials.progress(f"Cross-validating {name}")
        found[name] = np.zeros(len(verbs), np.int64)
        for split in splits:
            found[name][split.test] = learner(split.train, split.train_labels)(split)
    scores = {name: recalls(labels, guesses[rows]) for name, guesses in found.items()}
    best = max(reversed(scores), key=scores.__getitem__)
    scores["largest class"] = recalls(labels, np.full_like(labels, np.bincount(labels).argmax()))
    yield Table(
        f"Recall over {FOLDS} folds, in per cent",
        ["features", "macro", "micro"],
        [[name, f"{macro:.1f}", f"{micro:.1f}"] for name, (macro, micro) in scores.items()],
    )

    names = list(kept)
    proposed = {verb: names[label] for verb, label in zip(verbs, found[best], strict=True)}
    answers = [(verb, name, proposed.get(verb, TOO_RARE)) for verb, name in classes.items()]
    if new := [[verb, answer] for verb, name, answer in answers if not name]:
        yield Table(
            f"The verbs with no class, by the best features: {best}", ["verb", "class"], new
        )
    if out:
        write_sheet(out, ["verb", "class", "proposed"], answers)
        yield f"Each verb's proposed class, learnt without its own, is in {out}"


def _learners(features: Features, setting: Setting) -> Iterator[tuple[str, Learner]]:
    for name in FEATURE_SETS:
        space = Space(features.of_paper(name), setting.selection, setting.normalisation, FOLDS)
        yield name, space.learner(setting.classifier)
    for name, kernels in features.combinations().items():
        yield name, combined(kernels)
