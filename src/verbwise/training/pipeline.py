"""Training from start to finish. Each stage leaves its result in a work folder and resumes.

1. The student learns the labels.
2. Given a corpus, so does a large teacher, which then fills the gaps in the labels and labels the
   corpus. The student is pruned, and goes on to learn all that.
3. The student is quantised, calibrated, given its role weights, and scored for its card.
"""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

import torch

from verbwise.errors import VerbwiseError
from verbwise.evaluation.labelled import read_labelled
from verbwise.evaluation.trees import read_trees
from verbwise.files import write_text
from verbwise.lexicon import Lexicon
from verbwise.model.folder import write_heads
from verbwise.training.batches import Loss, batches_of
from verbwise.training.calibration import calibrated
from verbwise.training.card import write_card
from verbwise.training.examples import Example, examples_of
from verbwise.training.export import export
from verbwise.training.fitting import fit
from verbwise.training.inventory import Inventory
from verbwise.training.lessons import taught
from verbwise.training.network import Network, Shape
from verbwise.training.pruning import prune
from verbwise.training.recipe import Recipe, labelled_batches, taught_batches, worth_teaching
from verbwise.training.role_fitting import fit_roles
from verbwise.training.sources import Sources
from verbwise.training.teaching import Teacher
from verbwise.training.unlabelled import corpus_examples, reworded

log = logging.getLogger(__name__)

_SAMPLE = 1000  # sentences on which activations are measured, for pruning and quantising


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
            "no verb has arguments to learn from. "
            "To teach the shipped model classes alone, add --from default"
        )
    if not sources.corpus:
        recipe = replace(recipe, corpus_words=0, rewordings=0)
    _claim(work, f"{sources.digest()} {recipe}")
    run = Run(recipe, inventory, examples, work)
    student = run.learn_labels("student", recipe.student, recipe.student_rate)
    if recipe.corpus_words:
        teacher = run.learn_labels("teacher", recipe.teacher, recipe.teacher_rate)
        run.settle(teacher)
        lessons = run.teach(teacher, sources.corpus_lines())
        run.distil(student, lessons)
    else:  # The role weights still need labels on the spans of the written sentences.
        lessons = run.teach(student, ())
    run.finish(student, lessons, examples_of(dev, {}, inventory), out)
    write_card(out, recipe, sentences, test or dev, labels_lexicon)


@dataclass(frozen=True)
class Run:
    """The stages. A `Loss` holds its network."""

    recipe: Recipe
    inventory: Inventory
    examples: Sequence[Example]
    work: Path

    def learn_labels(self, name: str, shape: Shape, rate: float) -> Loss:
        log.info("the %s learns the labels", name)
        torch.manual_seed(0)
        network = Network(shape, len(self.inventory.class_ids), len(self.inventory.all_senses))
        loss = Loss(network, shape.encoder, self.inventory)
        batches = labelled_batches(self.examples, self.recipe.epochs)
        fit(loss, batches, rate, self.work / f"{name}.safetensors")
        return loss

    def settle(self, teacher: Loss) -> None:
        """The mean of the weights before and after a gentler epoch is better than either."""
        log.info("the teacher goes over the labels once more")
        before = [one.detach().clone() for one in teacher.network.parameters()]
        batches = labelled_batches(self.examples, 1)
        fit(teacher, batches, self.recipe.teacher_rate / 2, self.work / "settled.safetensors")
        for now, then in zip(teacher.network.parameters(), before, strict=True):
            now.data.lerp_(then, 0.5)

    def teach(self, teacher: Loss, corpus: Iterable[str]) -> list[Example]:
        sample = _sample(self.examples)
        model = export(teacher, self.inventory, sample, self.work / "teacher", with_states=True)
        lessons = [
            *worth_teaching(self.examples),
            *reworded(self.examples, self.recipe.rewordings),
            *corpus_examples(corpus, self.inventory, self.recipe.corpus_words),
        ]
        complete = Teacher(model, self.inventory, chain(*sample)).complete
        return taught(lessons, complete, self.work / "taught")

    def distil(self, student: Loss, lessons: Sequence[Example]) -> None:
        log.info("the student is pruned, and learns from the teacher")
        prune(student, _sample(lessons), self.recipe.heads, self.recipe.units)
        # Only now is there text enough to learn about single words from.
        student.network.encoder.embeddings.requires_grad_(True)
        checkpoint = self.work / "distilled.safetensors"
        fit(
            student,
            taught_batches(lessons, student.piece_count),
            self.recipe.student_rate,
            checkpoint,
        )

    def finish(
        self, student: Loss, lessons: Sequence[Example], dev: Sequence[Example], out: Path
    ) -> None:
        log.info("exporting")
        model = export(student, self.inventory, _sample(lessons), out)
        model = calibrated(model, self.inventory, self.examples, dev)
        model = replace(model, role_weights=fit_roles(lessons, self.inventory))
        write_heads(model)
        twin = export(student, self.inventory, None, self.work / "float")
        write_heads(replace(model, folder=twin.folder))


def _sample(examples: Sequence[Example]) -> list[list[Example]]:
    return batches_of(examples[:: max(len(examples) // _SAMPLE, 1)], 500, 0)


def _claim(work: Path, inputs: str) -> None:
    """Checkpoints must not answer for other inputs than they were made from."""
    marker = work / "inputs.txt"
    if marker.exists() and marker.read_text(encoding="utf-8") != inputs:
        raise VerbwiseError(
            f"{work}: holds checkpoints from other inputs. Delete it, or name another with --work"
        )
    with write_text(marker) as file:
        file.write(inputs)
