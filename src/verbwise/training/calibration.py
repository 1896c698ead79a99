"""Making a model's confidence mean what it says."""

import logging
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize

from verbwise.model.classes import softmax
from verbwise.model.folder import Model
from verbwise.model.senses import Readings, Sense
from verbwise.model.tagger import Tagger
from verbwise.model.tags import Scores
from verbwise.training.examples import Example
from verbwise.training.inventory import Inventory
from verbwise.training.teaching import sense_logits

log = logging.getLogger(__name__)

# The last bound leaves "no class" open to any verb whose context speaks clearly for it.
_BOUNDS = ((0.3, 1.5), (0, 1), (-2, 2), (-3, 0))


def calibrated(
    model: Model, inventory: Inventory, training: Sequence[Example], dev: Iterable[Example]
) -> Model:
    """The model with the four settings that best fit the held-out labels.

    One is a temperature. The others undo the training mix, in which rare senses are far commoner
    than in life: a weight for each sense's frequency in the treebank, a bias for "no class", and a
    further one where no label of the verb ever said "no class".
    """
    tagger, frequency = Tagger(model), _log_frequencies(training, inventory)
    labelled = {sense for sense, _ in _labels(training, inventory)}

    def habits(sense: Sense) -> tuple[float, bool, bool]:
        no_class = sense[1] is None
        return frequency.get(sense, 0.0), no_class, no_class and sense not in labelled

    def clues(readings: Readings, features: Scores) -> np.ndarray:
        logits = sense_logits(model, inventory.senses, readings, features)
        return np.column_stack([logits, [habits(one) for one, _ in inventory.senses.of(readings)]])

    cases = [
        (clues(verb.readings, tagged.features), np.array(verb.right), verb.weight)
        for example in dev
        for tagged in tagger.tag(example.words)
        for verb in example.verbs
        if verb.index == tagged.position and verb.right
    ]
    if not cases:
        return model

    def surprise(settings: np.ndarray) -> float:
        return -sum(
            weight * math.log(softmax(own @ settings)[right].sum()) for own, right, weight in cases
        )

    fitted = minimize(surprise, (1, 0, 0, 0), bounds=_BOUNDS, tol=1e-5).x
    log.info('logits count %.2f, frequencies %.2f, "no class" %+.2f and %+.2f', *fitted)
    priors = {sense: float(fitted @ (own, *habits(sense))) for sense, own in model.priors.items()}
    scale = float(fitted[0])
    return replace(model, vectors=scale * model.vectors, biases=scale * model.biases, priors=priors)


def _labels(examples: Iterable[Example], inventory: Inventory) -> Iterator[tuple[Sense, float]]:
    """Each sense that a label allows, with its share of the label's weight."""
    for verb in (verb for one in examples for verb in one.verbs if verb.right):
        for (sense, _), right in zip(inventory.senses.of(verb.readings), verb.right, strict=True):
            if right:
                yield sense, verb.weight / sum(verb.right)


def _log_frequencies(examples: Iterable[Example], inventory: Inventory) -> dict[Sense, float]:
    """How often the treebank has each sense, against the commonest sense of its lemma."""
    counts: dict[Sense, float] = defaultdict(float)
    most: dict[str, float] = defaultdict(float)
    for sense, weight in _labels((one for one in examples if one.source == "treebank"), inventory):
        counts[sense] += weight
        most[sense[0]] = max(most[sense[0]], counts[sense])
    return {
        sense: math.log((counts[sense] + 1) / (most[sense[0]] + 1))
        for sense in inventory.all_senses
    }
