"""Labelled sentences as the network learns them: in its own words, with what is unknown marked."""

import random
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from verbwise.evaluation.labelled import LabelledSentence, LabelledVerb
from verbwise.evaluation.trees import Tree
from verbwise.lexicon import lemma_key
from verbwise.model.senses import Readings, class_of_be
from verbwise.model.tags import ACTIVE, LABELS, NO_EVENT, PARTICLE, PASSIVE, TaggedSpan
from verbwise.text.words import plain, word_spans
from verbwise.training.inventory import Inventory

UNKNOWN, ANY_VOICE = -1, 3  # beside NO_EVENT, ACTIVE and PASSIVE
MAX_WORDS = 110
GIST = 160  # numbers that sum up the teacher's state of a word
CERTAIN = 255  # a probability of 1 in `tag_odds`

# How far each source's class labels can be trusted.
_TRUST = {"human": 2.0, "model": 1.2, "propbank": 1.0, "wordnet": 0.6, "framenet": 0.6}
_ENOUGH_HUMAN_LABELS = 10
# The published mapping makes the one who knows the Stimulus, against every frame of the class.
_MISMAPPED: Mapping[tuple[str, str | None, str], str] = {
    ("know", "ARG0", "Stimulus"): "Experiencer",
    ("know", "ARG1", "Experiencer"): "Stimulus",
}


@dataclass(frozen=True, slots=True)
class VerbExample:
    """`spans` is None where the arguments are unknown, and `right` empty where the class is.

    `right` and `soft` run over the senses of `readings`: those that the label allows, and a
    teacher's probabilities. `roles` are spans with a role of the class `class_id`. Where a
    teacher chose the spans, `tag_odds` has its probabilities, by word and tag.
    """

    index: int
    spans: Sequence[TaggedSpan] | None
    readings: Readings
    right: Sequence[bool] = ()
    soft: Sequence[float] = ()
    weight: float = 1.0
    class_id: str | None = None
    roles: Sequence[TaggedSpan] = ()
    tag_odds: NDArray[np.uint8] | None = None


@dataclass(frozen=True, slots=True)
class Example:
    """In a `natural` source, senses are as frequent as in life.

    `kinds` has one entry a word, and so has `gists` once a teacher has read the sentence.
    """

    source: str
    natural: bool
    words: Sequence[str]
    kinds: Sequence[int]
    verbs: Sequence[VerbExample]
    gists: NDArray[np.float16] | None = None


def examples_of(
    sentences: Sequence[LabelledSentence], trees: Mapping[str, Tree], inventory: Inventory
) -> list[Example]:
    human = Counter(
        lemma_key(verb.lemma)
        for sentence in sentences
        for verb in sentence.verbs
        if verb.class_source == "human"
    )
    settled = {lemma for lemma, count in human.items() if count >= _ENOUGH_HUMAN_LABELS}
    made = (_example(one, trees.get(one.id), inventory, settled) for one in sentences)
    return [example for example in made if 0 < len(example.words) <= MAX_WORDS]


def rarest_first(examples: Sequence[Example], most: int, seed: int) -> list[Example]:
    """A sample, short sentences first, with at most about `most` uses of each sense."""
    chance = random.Random(seed)
    seen: dict[object, int] = defaultdict(int)
    kept = []
    for example in sorted(examples, key=lambda one: len(one.words) * chance.uniform(1, 2.5)):
        senses = [(verb.readings, tuple(verb.right)) for verb in example.verbs if verb.right]
        # A verb with one class has only "no class" to be told from: one use will do.
        if any(seen[sense] < (most if len(sense[1]) > 2 else 1) for sense in senses):
            kept.append(example)
            for sense in senses:
                seen[sense] += 1
    return kept


def _example(
    sentence: LabelledSentence, tree: Tree | None, inventory: Inventory, settled: Collection[str]
) -> Example:
    spans = word_spans(sentence.text, 0, len(sentence.text))
    words = [plain(sentence.text[start:end]) for start, end in spans]
    starts, ends = [start for start, _ in spans], [end for _, end in spans]
    # For each labelled token, the first of our words that it touches and the one after its last.
    places = [(bisect_right(ends, a), bisect_left(starts, b)) for a, b in sentence.offsets()]
    # Only a treebank, which gives parts of speech, lists every verb of a sentence.
    complete = all(verb.upos for verb in sentence.verbs)
    kinds = [NO_EVENT if complete else UNKNOWN] * len(words)
    verbs = []
    for verb in sentence.verbs:
        index = places[verb.index][1] - 1
        if verb.is_event and index >= 0:
            kinds[index] = (PASSIVE if tree.passive[verb.index] else ACTIVE) if tree else ANY_VOICE
            particles = [places[one][0] for one in tree.particles(verb.index)] if tree else []
            example = _verb(verb, index, words, places, particles, inventory)
            verbs.append(_with_class(example, verb, inventory, settled))
    origin = next((verb.class_source for verb in sentence.verbs if verb.class_source), "")
    if complete or any(verb.roleset for verb in sentence.verbs):
        origin = "treebank" if complete else "arguments"
    natural = complete or (origin == "wordnet" and len(words) > 12)
    return Example(origin or "", natural, words, kinds, verbs)


def _verb(
    verb: LabelledVerb,
    index: int,
    words: Sequence[str],
    places: Sequence[tuple[int, int]],
    particles: list[int],
    inventory: Inventory,
) -> VerbExample:
    spans, roles = [], []
    label = verb.classes[0] if verb.classes else None
    for argument in verb.arguments:
        start, end = places[argument.start][0], places[argument.end - 1][1]
        if start < end and not start <= index < end:
            if (name := (argument.label or "").removesuffix("-DSP")) in LABELS:
                spans.append((name, start, end))
            if label and argument.role:
                role = _MISMAPPED.get((verb.lemma, argument.label, argument.role), argument.role)
                roles.append((inventory.role(label, role) or "", start, end))
    taken = {position for _, start, end in spans + roles for position in range(start, end)}
    free = [position for position in range(index + 1, len(words)) if position not in taken]
    for name in (lemma_key(verb.lemma), (verb.roleset or "").rpartition(".")[0]):
        _, *rest = name.split("_")
        particles = particles or [one for one in free if [words[one].lower()] == rest][:1]
    spans += [(PARTICLE, one, one + 1) for one in particles if one in free]
    readings = inventory.senses.readings(words, index, {words[one].lower() for one in particles})
    known = sorted(spans, key=lambda span: span[1]) if verb.roleset else None
    return VerbExample(index, known, readings, roles=roles)


def _with_class(
    example: VerbExample, verb: LabelledVerb, inventory: Inventory, settled: Collection[str]
) -> VerbExample:
    lemma, labels, source = lemma_key(verb.lemma), verb.classes, verb.class_source
    if lemma == "be":
        labels = (be,) if (be := class_of_be(verb.roleset)) else None
    elif labels is None and (verb.roleset or "").endswith(".LV"):
        labels = ()  # in "take a walk" it is the noun that has a class
    if labels is None or lemma in inventory.withheld:
        return replace(example, roles=())
    classes: Collection[str | None] = inventory.classes(labels) or {None}
    senses = [sense for sense, _ in inventory.senses.of(example.readings)]
    head = lemma.split("_")[0]
    right = [class_id in classes and head == name.split("_")[0] for name, class_id in senses]
    weight = _TRUST.get(source or "propbank", 1.0)
    if lemma in settled and source not in ("human", "model"):
        weight *= 0.15  # people's own choices for this verb outrank a mapping's
    if not any(right):
        return replace(example, roles=())
    class_id = senses[right.index(True)][1] if len(labels) == 1 else None
    return replace(example, right=right, weight=weight, class_id=class_id)
