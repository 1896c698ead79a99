"""Training from start to finish. Each stage leaves its result in a work folder and resumes.

1. The student learns the labels.
2. Given a corpus, so does a large teacher,
3. which then fills the gaps in the labels and labels the corpus,
4. and the student goes on to learn all that.
5. The student is quantised, calibrated, given its role weights, and scored for its card.
"""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch

from verbwise.errors import VerbwiseError
from verbwise.evaluation.labelled import read_labelled
from verbwise.evaluation.trees import read_trees
from verbwise.files import write_text
from verbwise.lexicon import Lexicon
from verbwise.model.folder import Model, write_heads
from verbwise.training.batches import Loss
from verbwise.training.calibration import calibrated
from verbwise.training.card import write_card
from verbwise.training.examples import Example, examples_of
from verbwise.training.export import export
from verbwise.training.fitting import fit
from verbwise.training.inventory import Inventory
from verbwise.training.network import Network, Shape
from verbwise.training.recipe import Recipe, labelled_batches, taught_batches, worth_teaching
from verbwise.training.role_fitting import fit_roles
from verbwise.training.sources import Sources
from verbwise.training.teaching import Teacher, plain_examples, taught

log = logging.getLogger(__name__)

_SAMPLE = 300  # sentences on which the range of activations is measured


def train(sources: Sources, recipe: Recipe, work: Path, out: Path) -> None:
    """Writes a model folder at `out`, and its float twin in `work`."""
    labels_lexicon = Lexicon.load(sources.verbnet) if sources.verbnet else Lexicon.default()
    inventory = Inventory(labels_lexicon, sources.withheld())
    trees = read_trees(sources.trees) if sources.trees else {}
    sentences = sources.sentences()
    dev, test = (read_labelled(path) if path else [] for path in (sources.dev, sources.test))
    examples = examples_of([one for own in sentences.values() for one in own], trees, inventory)
    if not any(verb.spans for example in examples for verb in example.verbs):
        raise VerbwiseError(
            "no verb has arguments to learn from. To teach the shipped model classes alone, add --from default"
        )
    _claim(work, f"{sources.digest()} {recipe}")
    sample = examples[:: max(len(examples) // _SAMPLE, 1)]

    def fitted(name: str, shape: Shape, rate: float, words: int) -> tuple[Network, Loss]:
        log.info("the %s learns the labels", name)
        torch.manual_seed(0)
        network = Network(shape, len(inventory.class_ids), len(inventory.all_senses))
        loss = Loss(network, shape.encoder, inventory)
        batches = labelled_batches(examples, recipe.epochs, words)
        fit(network, loss, batches, rate, work / f"{name}.safetensors")
        return network, loss

    student = fitted("student", recipe.student, recipe.student_rate, 400)
    teacher = (
        fitted("teacher", recipe.teacher, recipe.teacher_rate, 500) if sources.corpus else student
    )
    # With no teacher the student stands in: the role weights need labels on the written spans.
    labeller = Teacher(export(*teacher, inventory, sample, work / "teacher"), inventory)
    del teacher
    plain = plain_examples(sources.corpus_lines(), inventory, recipe.corpus_words)
    lessons = taught([*worth_teaching(examples), *plain], labeller.complete, work / "taught")
    del labeller
    if sources.corpus:
        log.info("the student learns from the teacher")
        fit(
            *student,
            taught_batches(lessons, 800),
            recipe.student_rate,
            work / "distilled.safetensors",
        )

    log.info("exporting")
    model = _finished(
        export(*student, inventory, sample, out),
        inventory,
        lessons,
        examples_of(dev, {}, inventory),
    )
    write_heads(model)
    write_heads(replace(model, folder=export(*student, inventory, None, work / "float").folder))
    write_card(
        out,
        recipe if sources.corpus else replace(recipe, corpus_words=0),
        sentences,
        test or dev,
        labels_lexicon,
    )


def _finished(
    model: Model, inventory: Inventory, lessons: Sequence[Example], dev: Sequence[Example]
) -> Model:
    return replace(calibrated(model, inventory, dev), role_weights=fit_roles(lessons, inventory))


def _claim(work: Path, inputs: str) -> None:
    """Checkpoints must not answer for other inputs than they were made from."""
    marker = work / "inputs.txt"
    if marker.exists() and marker.read_text(encoding="utf-8") != inputs:
        raise VerbwiseError(
            f"{work}: holds checkpoints from other inputs. Delete it, or name another with --work"
        )
    with write_text(marker) as file:
        file.write(inputs)
