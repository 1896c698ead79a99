"""Ranking labels by how likely they are to be wrong."""

from collections.abc import Sequence
from typing import NamedTuple

from verbwise.adaptation.refit import cross_validate
from verbwise.adaptation.uses import Label


class Suspect(NamedTuple):
    """A label and the best other class, with the probabilities that the other labels give them."""

    label: Label
    probability: float
    rival: str | None
    rival_probability: float


def audit(labels: Sequence[Label]) -> list[Suspect]:
    """All the labels to which there is an alternative, by how much likelier that is."""
    suspects = []
    for label, odds in zip(labels, cross_validate(labels).odds, strict=True):
        if rivals := [class_id for class_id in odds if class_id not in label.classes]:
            suspects.append(Suspect(label, label.probability(odds), rivals[0], odds[rivals[0]]))
    return sorted(suspects, key=lambda one: one.probability / max(one.rival_probability, 1e-30))
