"""What the teacher and the student are, and what each is shown."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from verbwise.training.batches import batches_of
from verbwise.training.examples import Example, rarest_first
from verbwise.training.network import Shape
from verbwise.training.unlabelled import CORPUS, REWORDED

TEACHER = Shape("FacebookAI/roberta-base", 12, frozen=3, pair=192, hidden=128, dropout=0.1)
STUDENT = Shape("sentence-transformers/all-MiniLM-L6-v2", 4)

_ROUNDS = 12
# How many times the student sees each source. Class labels carried over by a mapping get the rest.
_SHOWINGS = {"treebank": 12, "model": 10, "arguments": 5, CORPUS: 4, REWORDED: 4}
_MAPPED_SHOWINGS = 4
_USES_OF_A_SENSE = 100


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
    corpus_words: int = 2_800_000
    rewordings: int = 4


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


def taught_batches(
    examples: Sequence[Example], pieces: Callable[[Example], int]
) -> list[list[Example]]:
    """Rounds in which each example's showings are spread evenly."""
    batches = []
    for turn in range(_ROUNDS):
        shown = [
            one
            for number, one in enumerate(examples)
            if (times := _SHOWINGS.get(one.source, _MAPPED_SHOWINGS))
            > (number + turn) * times % _ROUNDS
        ]
        batches += batches_of(shown, 1600, turn, pieces)
    return batches
