"""A teacher's labels: for what the examples leave unknown, and for plain text."""

import json
import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from verbwise.analysis.analyzer import split
from verbwise.files import open_text, write_text
from verbwise.model.classes import particles_of, softmax
from verbwise.model.folder import Model
from verbwise.model.senses import Readings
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
from verbwise.text.lemmas import Lemmatizer
from verbwise.training.examples import Example, VerbExample
from verbwise.training.inventory import Inventory

log = logging.getLogger(__name__)

FORMAT = 1
_SHARD = 5000
_UNLABELLED_WEIGHT = 0.8
_SURE = 100.0


class Teacher:
    def __init__(self, model: Model, inventory: Inventory) -> None:
        self._model, self._inventory, self.tagger = model, inventory, Tagger(model)
        self._rows = {class_id: row for row, class_id in enumerate(model.class_ids)}

    def complete(self, example: Example) -> Example:
        """The example with every verb tagged and classed. What was known stays."""
        known = {verb.index: verb for verb in example.verbs}
        kinds, verbs = [NO_EVENT] * len(example.words), []
        for scored in self.tagger.score(example.words, known):
            _hold_to_roles(scored, known)
            for tagged in decode(scored):
                kinds[tagged.position] = PASSIVE if tagged.passive else ACTIVE
                verbs.append(self._verb(example.words, tagged, known.get(tagged.position)))
        if example.source == "treebank":
            return replace(example, verbs=[verb for verb in verbs if verb.index in known])
        return replace(example, kinds=kinds, verbs=verbs)

    def logits(self, readings: Readings, features: Scores) -> Scores:
        """The score of each sense of the readings."""
        options = self._inventory.senses.of(readings)
        rows = [self._rows[class_id] for (_, class_id), _ in options]
        logits: Scores = self._model.vectors[rows] @ features + self._model.biases[rows]
        logits += [self._model.priors.get(sense, 0.0) + head_start for sense, head_start in options]
        return logits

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
        logits = self.logits(verb.readings, tagged.features)
        soft = softmax(logits).astype(float) + 1e-9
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


def plain_examples(lines: Iterable[str], inventory: Inventory, words: int) -> Iterator[Example]:
    """About `words` words of sentences, passing over those whose verbs have been seen often."""
    lemmatizer = Lemmatizer()
    ambiguous = {
        lemma
        for lemma, count in Counter(lemma for lemma, _ in inventory.all_senses).items()
        if count > 2
    }
    seen: Counter[str] = Counter()
    enough = words / 30_000
    for number, line in enumerate(lines):
        for sentence in split(line):
            if len(sentence.words) > WINDOW // 2:
                continue
            inflected = [
                word
                for word in sentence.words
                if word.endswith(("ed", "ing")) or not lemmatizer.knows(word)
            ]
            verbs = ambiguous.intersection(
                lemmatizer.lemmas(word)[0] for word in inflected if word.islower()
            )
            if number % 4 == 0 or any(seen[verb] < enough for verb in verbs):
                seen.update(verbs)
                yield Example("corpus", True, sentence.words, (), ())
                if (words := words - len(sentence.words)) <= 0:
                    return


def taught(
    examples: Sequence[Example], complete: Callable[[Example], Example], folder: Path
) -> list[Example]:
    """The examples completed, in shards that are kept in `folder` and not made twice."""
    done: list[Example] = []
    for start in range(0, len(examples), _SHARD):
        path = folder / f"v{FORMAT}-{start // _SHARD:04}.jsonl"
        if not path.exists():
            with write_text(path) as file:
                for example in examples[start : start + _SHARD]:
                    print(json.dumps(asdict(complete(example))), file=file)
            log.info(
                "the teacher has labelled %d of %d sentences",
                min(start + _SHARD, len(examples)),
                len(examples),
            )
        done += read_shard(path)
    return done


def read_shard(path: Path) -> list[Example]:
    with open_text(path) as lines:
        return [
            Example(**fields | {"verbs": [VerbExample(**verb) for verb in fields["verbs"]]})
            for fields in map(json.loads, lines)
        ]
