"""What the teacher and the student are, and what each is shown."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from verbwise.training.batches import batches_of
from verbwise.training.examples import Example, rarest_first
from verbwise.training.network import Shape

TEACHER = Shape("FacebookAI/roberta-base", 12, frozen=3, pair=192, hidden=128, dropout=0.1)
STUDENT = Shape("sentence-transformers/all-MiniLM-L6-v2", 4)

_ROUNDS = 8
# How many times the student sees each source. Class labels carried over by a mapping get the rest.
_SHOWINGS = {"treebank": 7, "model": 5, "arguments": 2, "corpus": 2}
_MAPPED_SHOWINGS = 2
_USES_OF_A_SENSE = 20


@dataclass(frozen=True)
class Recipe:
    """The defaults made the shipped model. Pruning keeps these shares of `heads` and `units`."""

    teacher: Shape = TEACHER
    teacher_rate: float = 6e-5
    student: Shape = STUDENT
    student_rate: float = 3e-4
    heads: float = 0.75
    units: float = 0.5
    epochs: int = 3
    corpus_words: int = 1_250_000


def labelled_batches(examples: Sequence[Example], epochs: int) -> list[list[Example]]:
    """Each epoch: the treebank, half of the written sentences, and samples of the rest."""
    chance = random.Random(0)
    treebank = [one for one in examples if one.source == "treebank"]
    written = [one for one in examples if one.source == "model"]
    with_arguments = [one for one in examples if one.source == "arguments" and len(one.words) < 28]
    mapped = rarest_first([one for one in examples if one.source not in _SHOWINGS], epochs, 0)
    for pool in (written, with_arguments, mapped):
        chance.shuffle(pool)
    batches = []
    for epoch in range(epochs):
        shown = [one for one in treebank if one.verbs or chance.random() < 0.3]
        shown += [one for number, one in enumerate(written) if (number + epoch) % 2]
        shown += with_arguments[epoch % 3 :: 3] + mapped[epoch::epochs]
        batches += batches_of(shown, 500, epoch)
    return batches


def worth_teaching(examples: Sequence[Example]) -> list[Example]:
    """The examples, less the mapped ones whose senses have been seen often enough."""
    mapped = [one for one in examples if one.source not in _SHOWINGS]
    return [one for one in examples if one.source in _SHOWINGS] + rarest_first(
        mapped, _USES_OF_A_SENSE, 0
    )


def taught_batches(examples: Sequence[Example]) -> list[list[Example]]:
    """Rounds in which each example's showings are spread evenly."""
    batches = []
    for turn in range(_ROUNDS):
        shown = [
            one
            for number, one in enumerate(examples)
            if (times := _SHOWINGS.get(one.source, _MAPPED_SHOWINGS))
            > (number + turn) * times % _ROUNDS
        ]
        batches += batches_of(shown, 800, turn)
    return batches
