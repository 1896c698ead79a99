"""A model folder: the network, its tokenizer, and the small heads that run outside it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from verbwise.errors import VerbwiseError
from verbwise.files import StrPath, open_text, reading, replacing, write_text
from verbwise.model.senses import Sense
from verbwise.model.tags import Scores

FORMAT = 1
DEFAULT = Path(__file__).parent / "minilm-4"
NETWORK, TOKENIZER, CARD = "network.onnx", "tokenizer.json", "README.md"
_SETTINGS, _CLASSES, _ROLES = "model.json", "classes.npz", "roles.json"

RoleWeights = Mapping[str, Mapping[str, float]]


@dataclass(frozen=True, eq=False)
class Model:
    """A sense's logit is its class's vector times the verb's features, plus bias and prior.

    `class_ids` names the rows of `vectors` as the built-in lexicon does; None is "no class".
    `special_pieces` open a sentence, close it, and stand for an unknown word.
    """

    folder: Path
    special_pieces: tuple[int, int, int]
    class_ids: tuple[str | None, ...]
    vectors: Scores
    biases: Scores
    priors: Mapping[Sense, float]
    role_weights: RoleWeights
    lexicon: str = "VerbNet 3.3 (built in)"


def read_model(path: StrPath | None = None) -> Model:
    """The model in a folder. None and "default" mean the shipped one."""
    folder = DEFAULT if path in (None, "default") else Path(path or "")
    for name in (_SETTINGS, NETWORK, TOKENIZER, _CLASSES, _ROLES):
        if not (folder / name).is_file():
            raise VerbwiseError(f"{folder}: not a model folder: it has no {name}")
    try:
        with open_text(folder / _SETTINGS) as file:
            settings = json.load(file)
        if settings["format"] != FORMAT:
            raise VerbwiseError(f"its format is {settings['format']}: upgrade verbwise")
        with open_text(folder / _ROLES) as file:
            role_weights = json.load(file)
        with reading(folder / _CLASSES), np.load(folder / _CLASSES) as arrays:
            vectors, biases = arrays["vectors"], arrays["biases"]
        priors = {
            (lemma, class_id or None): prior
            for lemma, own in settings["priors"].items()
            for class_id, prior in own.items()
        }
        opening, closing, unknown = settings["special_pieces"]
        return Model(
            folder,
            (opening, closing, unknown),
            tuple(settings["classes"]),
            vectors,
            biases,
            priors,
            role_weights,
            settings["lexicon"],
        )
    except (ValueError, KeyError, TypeError, BadZipFile) as error:
        raise VerbwiseError(f"{folder}: cannot read the model: {error}") from error


def write_heads(model: Model) -> None:
    """Writes all of the model but the network and the tokenizer."""
    with replacing(model.folder / _CLASSES) as temporary:
        np.savez(temporary, vectors=model.vectors, biases=model.biases)
    with write_text(model.folder / _ROLES) as file:
        json.dump(model.role_weights, file, separators=(",", ":"))
    priors: dict[str, dict[str, float]] = {}
    for (lemma, class_id), prior in model.priors.items():
        priors.setdefault(lemma, {})[class_id or ""] = round(prior, 3)
    settings = {
        "format": FORMAT,
        "lexicon": model.lexicon,
        "special_pieces": model.special_pieces,
        "classes": model.class_ids,
        "priors": priors,
    }
    with write_text(model.folder / _SETTINGS) as file:
        json.dump(settings, file, separators=(",", ":"))
