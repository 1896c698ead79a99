"""The whole of training, on a tiny encoder with random weights and a toy language."""

import logging
import shutil
from dataclasses import replace
from itertools import product

import pytest

from verbwise import Analyzer, VerbwiseError
from verbwise.evaluation.labelled import (
    LabelledArgument,
    LabelledSentence,
    LabelledVerb,
    write_labelled,
)

torch = pytest.importorskip("torch", reason="needs the train extra")
transformers = pytest.importorskip("transformers", reason="needs the train extra")

from verbwise.training.network import Shape  # noqa: E402
from verbwise.training.pipeline import train  # noqa: E402
from verbwise.training.recipe import Recipe  # noqa: E402
from verbwise.training.sources import Sources  # noqa: E402

PEOPLE = ["farmer", "clerk", "pilot", "nurse"]
SENSES = {
    "rifle": ("throw-17.1", "Theme"),
    "arrow": ("throw-17.1", "Theme"),
    **dict.fromkeys(PEOPLE, ("fire-10.10", "Theme")),
}


def labelled(subject, target):
    class_id, role = SENSES[target]
    arguments = (LabelledArgument("ARG0", 0, 2, "Agent"), LabelledArgument("ARG1", 3, 5, role))
    verb = LabelledVerb(2, "fire", (class_id,), "human", "fire.01", arguments, "VERB")
    tokens = ("the", subject, "fired", "the", target)
    return LabelledSentence("toy", "toy", " ".join(tokens), tokens, (verb,))


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", "fired", *SENSES]
    transformers.BertTokenizer({word: n for n, word in enumerate(words)}).save_pretrained(folder)
    config = transformers.BertConfig(
        vocab_size=len(words),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=4,
        intermediate_size=128,
    )
    torch.manual_seed(0)
    transformers.BertModel(config).save_pretrained(folder)
    sentences = [labelled(*pair) for pair in product(PEOPLE, SENSES)]
    write_labelled(folder / "toy.jsonl", sentences * 3)
    (folder / "corpus.txt").write_text("".join(f"{one.text}\n" for one in sentences))
    shape = Shape(str(folder), 2, pair=16, hidden=16)
    sources = Sources(
        [folder / "toy.jsonl"], corpus=folder / "corpus.txt", dev=folder / "toy.jsonl"
    )
    recipe = Recipe(shape, 3e-3, shape, 3e-3, epochs=120)
    train(sources, recipe, folder / "work", folder / "model")
    return sources, recipe, folder


@pytest.mark.parametrize("model", ["model", "work/float"])
@pytest.mark.parametrize("target", ["rifle", "clerk"])
def test_the_exported_model_has_learnt_the_labels(trained, model, target):
    [event] = Analyzer(trained[2] / model).analyze(f"the pilot fired the {target}").events
    assert event.class_id == SENSES[target][0]
    assert {role: one.text for role, one in event.roles.items()} == {
        "Agent": "the pilot",
        "Theme": f"the {target}",
    }


def test_the_card_names_the_data(trained):
    assert "| `toy.jsonl` | 72 | your own |" in (trained[2] / "model/README.md").read_text()


def test_a_second_run_resumes_and_gives_the_same_model(trained, caplog):
    sources, recipe, folder = trained
    with caplog.at_level(logging.INFO, "verbwise"):
        train(sources, recipe, shutil.copytree(folder / "work", folder / "copy"), folder / "again")
    assert "step" not in caplog.text
    first, second = (folder / name / "network.onnx" for name in ("model", "again"))
    assert first.read_bytes() == second.read_bytes()


def test_checkpoints_never_answer_for_another_recipe(trained):
    sources, recipe, folder = trained
    with pytest.raises(VerbwiseError, match="checkpoints from other inputs"):
        train(sources, replace(recipe, epochs=2), folder / "work", folder / "other")
