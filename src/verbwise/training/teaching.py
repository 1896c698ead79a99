"""A teacher's labels: for what the examples leave unknown, and for plain text."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from verbwise.model.classes import particles_of, softmax
from verbwise.model.folder import Model
from verbwise.model.senses import Readings, Senses
from verbwise.model.tagger import WINDOW, Scored, TaggedVerb, Tagger, decode
from verbwise.model.tags import (
    ACTIVE,
    BEGINS,
    INSIDES,
    NO_EVENT,
    NO_ROLE,
    PASSIVE,
    Scores,
    TaggedSpan,
)
from verbwise.training.examples import CERTAIN, GIST, Example, VerbExample
from verbwise.training.inventory import Inventory

_UNLABELLED_WEIGHT = 0.8
_SURE = 100.0
# Having learnt its labels by heart, a teacher is too sure of its classes.
_TEMPERATURE = 1.5


class Teacher:
    """`model` must give its words' states. Their main axes are found on `sample`."""

    def __init__(self, model: Model, inventory: Inventory, sample: Iterable[Example]) -> None:
        self._model, self._inventory, self._tagger = model, inventory, Tagger(model)
        scores = (scored for one in sample for scored in self._tagger.score(one.words, [0]))
        states = np.concatenate([one.states for one in scores if one.states is not None])
        self._mean, self._axes = states.mean(axis=0), _main_axes(states)

    def complete(self, example: Example) -> Example:
        """The example with every verb tagged and classed. What was known stays."""
        known = {verb.index: verb for verb in example.verbs}
        kinds, verbs, whole = [NO_EVENT] * len(example.words), [], len(example.words) <= WINDOW
        for scored in self._tagger.score(example.words, known):
            _hold_to_roles(scored, known)
            for tagged, tags in zip(decode(scored), scored.tags, strict=True):
                kinds[tagged.position] = PASSIVE if tagged.passive else ACTIVE
                given = known.get(tagged.position)
                verb = self._verb(example.words, tagged, given)
                if whole and not (given and given.spans is not None):
                    odds = np.rint(CERTAIN * softmax(tags))
                    verb = replace(verb, tag_odds=odds.astype(np.uint8))
                verbs.append(verb)
            if whole and scored.states is not None:
                gists = (scored.states - self._mean) @ self._axes
                example = replace(example, gists=gists.astype(np.float16))
        if example.source == "treebank":
            return replace(example, verbs=[verb for verb in verbs if verb.index in known])
        return replace(example, kinds=kinds, verbs=verbs)

    def _verb(
        self, words: Sequence[str], tagged: TaggedVerb, known: VerbExample | None
    ) -> VerbExample:
        senses = self._inventory.senses
        verb = known or VerbExample(tagged.position, None, ())
        if not verb.right:
            readings = senses.readings(words, verb.index, particles_of(words, tagged.spans))
            verb = replace(verb, readings=readings, weight=_UNLABELLED_WEIGHT)
        if verb.spans is None:
            verb = replace(verb, spans=tagged.spans, roles=_with_the_rest(verb.roles, tagged.spans))
        if len(senses.of(verb.readings)) == 1 or any(
            lemma in self._inventory.withheld for lemma, _ in verb.readings
        ):
            return verb
        logits = sense_logits(self._model, senses, verb.readings, tagged.features)
        soft = softmax(logits / _TEMPERATURE).astype(float) + 1e-9
        if verb.right:
            # A label counts as far as its source is trusted, and the teacher for the rest.
            trust = min(0.8, verb.weight)
            soft = (1 - trust) * soft + trust * soft * verb.right / (soft @ verb.right)
        return replace(
            verb, soft=soft.round(3).tolist(), weight=max(verb.weight, _UNLABELLED_WEIGHT)
        )


def _with_the_rest(roles: Sequence[TaggedSpan], spans: Sequence[TaggedSpan]) -> list[TaggedSpan]:
    """Roles that come without labels are those of every participant: the other spans have none."""
    marked = {start for _, start, _ in roles}
    rest = [(NO_ROLE, start, end) for _, start, end in spans if roles and start not in marked]
    return [*roles, *rest]


def _hold_to_roles(scored: Scored, known: dict[int, VerbExample]) -> None:
    """Where the participants are marked, the teacher only has to give their spans a label."""
    for row, position in enumerate(scored.verbs):
        verb = known.get(position + scored.offset)
        if verb and verb.spans is None and not scored.offset:
            for _, start, end in verb.roles:
                scored.tags[row, start : start + 1, BEGINS] += _SURE
                scored.tags[row, start + 1 : end, INSIDES] += _SURE
                scored.tags[row, end : end + 1, INSIDES] -= _SURE


def _main_axes(states: Scores) -> Scores:
    """The projection onto GIST principal axes, half whitened, to a mean square of 1."""
    spread = states.std(axis=0)  # a few of an encoder's dimensions would outweigh all the others
    variances, axes = np.linalg.eigh(np.corrcoef(states, rowvar=False))
    variances, axes = variances[-GIST:].clip(1e-3), axes[:, -GIST:]
    scaled = axes / spread[:, None] / variances**0.25 / np.sqrt(np.sqrt(variances).mean())
    return np.pad(scaled, ((0, 0), (0, GIST - len(variances)))).astype(np.float32)


def sense_logits(model: Model, senses: Senses, readings: Readings, features: Scores) -> Scores:
    """The score of each sense of the readings."""
    options = senses.of(readings)
    rows = [model.class_ids.index(class_id) for (_, class_id), _ in options]
    logits: Scores = model.vectors[rows] @ features + model.biases[rows]
    logits += [model.priors.get(sense, 0.0) + head_start for sense, head_start in options]
    return logits
