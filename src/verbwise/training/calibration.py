"""Making a model's confidence mean what it says."""

import logging
import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize

from verbwise.model.classes import softmax
from verbwise.model.folder import Model
from verbwise.model.senses import Readings, Sense
from verbwise.model.tags import Scores
from verbwise.training.examples import Example
from verbwise.training.inventory import Inventory
from verbwise.training.teaching import Teacher

log = logging.getLogger(__name__)


def calibrated(
    model: Model, inventory: Inventory, training: Iterable[Example], dev: Iterable[Example]
) -> Model:
    """The model with the three settings that best fit the held-out labels.

    One is a temperature. The others undo the training mix, in which rare senses are far commoner
    than in life and most sources never say "no class": a weight for each sense's frequency in the
    treebank, and a bias for "no class".
    """
    reader, frequency = Teacher(model, inventory), _log_frequencies(training, inventory)

    def clues(readings: Readings, features: Scores) -> np.ndarray:
        senses = [sense for sense, _ in inventory.senses.of(readings)]
        others = [(frequency.get(sense, 0.0), sense[1] is None) for sense in senses]
        return np.column_stack([reader.logits(readings, features), others])

    cases = [
        (clues(verb.readings, tagged.features), np.array(verb.right), verb.weight)
        for example in dev
        for tagged in reader.tagger.tag(example.words)
        for verb in example.verbs
        if verb.index == tagged.position and verb.right
    ]
    if not cases:
        return model

    def surprise(settings: np.ndarray) -> float:
        return -sum(
            weight * math.log(softmax(own @ settings)[right].sum()) for own, right, weight in cases
        )

    fitted = minimize(surprise, (1, 0, 0), bounds=((0.3, 1.5), (0, 1), (-2, 2)), tol=1e-5)
    scale, weight, bias = fitted.x.tolist()
    log.info('logits count %.2f, frequencies %.2f, and "no class" gets %+.2f', scale, weight, bias)
    biases = scale * model.biases
    biases[model.class_ids.index(None)] += bias
    priors = {
        sense: scale * prior + weight * frequency.get(sense, 0.0)
        for sense, prior in model.priors.items()
    }
    return replace(model, vectors=scale * model.vectors, biases=biases, priors=priors)


def _log_frequencies(examples: Iterable[Example], inventory: Inventory) -> dict[Sense, float]:
    """How often the treebank has each sense, against the commonest sense of its lemma."""
    counts: dict[str, dict[str | None, float]] = defaultdict(lambda: defaultdict(float))
    for verb in (verb for one in examples if one.source == "treebank" for verb in one.verbs):
        for ((lemma, class_id), _), right in zip(
            inventory.senses.of(verb.readings), verb.right, strict=False
        ):
            counts[lemma][class_id] += verb.weight * right / sum(verb.right)
    return {
        (lemma, class_id): math.log((count + 1) / (max(own.values()) + 1))
        for lemma, own in counts.items()
        for class_id, count in own.items()
    }
