"""Making a model's confidence mean what it says."""

import logging
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize

from verbwise.model.classes import softmax
from verbwise.model.folder import Model
from verbwise.training.examples import Example
from verbwise.training.inventory import Inventory
from verbwise.training.teaching import Teacher

log = logging.getLogger(__name__)


def calibrated(model: Model, inventory: Inventory, dev: Iterable[Example]) -> Model:
    """The model with the temperature and the bias for "no class" that best fit held-out labels.

    Most sources of labels never say "no class", so the network says it too seldom.
    """
    reader = Teacher(model, inventory)
    cases = [
        (
            reader.logits(verb.readings, tagged.features).astype(float),
            np.array([class_id is None for (_, class_id), _ in inventory.senses.of(verb.readings)]),
            np.array(verb.right),
            verb.weight,
        )
        for example in dev
        for tagged in reader.tagger.tag(example.words)
        for verb in example.verbs
        if verb.index == tagged.position and verb.right
    ]
    if not cases:
        return model

    def surprise(setting: np.ndarray) -> float:
        total = 0.0
        for logits, classless, right, weight in cases:
            odds = softmax(setting[0] * logits + setting[1] * classless)
            total -= weight * np.log(odds[right].sum())
        return total

    scale, bias = minimize(surprise, (1, 0), bounds=((0.3, 1.5), (-2, 2)), tol=1e-4).x.tolist()
    biases = scale * model.biases
    biases[model.class_ids.index(None)] += bias
    priors = {sense: scale * prior for sense, prior in model.priors.items()}
    log.info('logits are scaled by %.2f, and "no class" gets %+.2f', scale, bias)
    return replace(model, vectors=scale * model.vectors, biases=biases, priors=priors)
