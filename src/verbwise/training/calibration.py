"""Making a model's confidence mean what it says."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import logsumexp

from verbwise.model.folder import Model
from verbwise.training.examples import Example
from verbwise.training.inventory import Inventory
from verbwise.training.teaching import Teacher


def calibrated(model: Model, inventory: Inventory, dev: Iterable[Example]) -> Model:
    """The model at the temperature that makes the held-out labels likeliest."""
    reader = Teacher(model, inventory)
    cases = [
        (reader.logits(verb.readings, tagged.features), np.array(verb.right), verb.weight)
        for example in dev
        for tagged in reader.tagger.tag(example.words)
        for verb in example.verbs
        if verb.index == tagged.position and verb.right
    ]
    if not cases:
        return model

    def surprise(scale: float) -> float:
        return float(
            sum(
                weight * (logsumexp(scale * logits) - logsumexp(scale * logits[right]))
                for logits, right, weight in cases
            )
        )

    scale = float(minimize_scalar(surprise, bounds=(0.3, 1.5), options={"xatol": 0.01}).x)
    priors = {sense: scale * prior for sense, prior in model.priors.items()}
    return replace(model, vectors=scale * model.vectors, biases=scale * model.biases, priors=priors)
