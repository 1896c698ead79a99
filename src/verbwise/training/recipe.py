"""What the teacher and the student are, and what each is shown."""

import random
from collections.abc import Sequence

from verbwise.training.batches import batches_of
from verbwise.training.examples import Example, rarest_first
from verbwise.training.network import Shape

TEACHER = Shape("FacebookAI/roberta-base", layers=12, frozen=3, pair=192, hidden=128, dropout=0.1)
TEACHER_RATE = 6e-5
STUDENT = Shape("sentence-transformers/all-MiniLM-L6-v2", layers=4)
STUDENT_RATE = 3e-4


def labelled_batches(examples: Sequence[Example], epochs: int, words: int) -> list[list[Example]]:
    """Each epoch: the treebank, two thirds of the written sentences, and samples of the rest."""
    chance = random.Random(0)
    treebank = [one for one in examples if one.source == "treebank"]
    written = [one for one in examples if one.source == "model"]
    with_arguments = [one for one in examples if one.source == "arguments" and len(one.words) < 28]
    mapped = [one for one in examples if one.source not in ("treebank", "model", "arguments")]
    mapped = rarest_first(mapped, epochs, 0)
    for pool in (written, with_arguments, mapped):
        chance.shuffle(pool)
    batches = []
    for epoch in range(epochs):
        shown = [one for one in treebank if one.verbs or chance.random() < 0.3]
        shown += [one for number, one in enumerate(written) if (number + epoch) % 3]
        shown += with_arguments[epoch % 3 :: 3] + mapped[epoch::epochs]
        batches += batches_of(shown, words, epoch)
    return batches
