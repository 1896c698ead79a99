"""A model folder: the network, its tokenizer, and the small heads that run outside it."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from verbwise.errors import VerbwiseError
from verbwise.files import StrPath, open_text, reading, replacing, write_text
from verbwise.lexicon import Lexicon
from verbwise.lexicon.table import read_table
from verbwise.model.senses import Sense
from verbwise.model.tags import Scores

FORMAT = 1
DEFAULT = Path(__file__).parent / "minilm-4"
NETWORK, TOKENIZER, CARD = "network.onnx", "tokenizer.json", "README.md"
_SETTINGS, _CLASSES, _ROLES = "model.json", "classes.npz", "roles.json"
LEXICON = "lexicon.jsonl"  # only in a model that was adapted under a lexicon of its own

RoleWeights = Mapping[str, Mapping[str, float]]


@dataclass(frozen=True, eq=False)
class Model:
    """A sense's logit is its class's vector times the verb's features, plus bias and prior.

    `class_ids` names the rows of `vectors` as the built-in lexicon does; None is "no class".
    `special_pieces` open a sentence, close it, and stand for an unknown word.
    An adapted verb's logits are divided by `softening`, and each of its senses adds its
    correction: a vector and, last, a prior. Those senses are named as the model's lexicon does.
    """

    folder: Path
    special_pieces: tuple[int, int, int]
    class_ids: tuple[str | None, ...]
    vectors: Scores
    biases: Scores
    priors: Mapping[Sense, float]
    role_weights: RoleWeights
    lexicon: str = "VerbNet 3.3 (built in)"
    corrections: Mapping[Sense, Scores] = field(default_factory=dict)
    softening: float = 1.0
    has_own_lexicon: bool = False


def read_model(path: StrPath | None = None) -> Model:
    """The model in a folder. None and "default" mean the shipped one."""
    folder = DEFAULT if path is None or str(path) == "default" else Path(path)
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
            rows = arrays.get("corrections", ())
        corrected = [(lemma, class_id) for lemma, class_id in settings.get("corrected", ())]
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
            dict(zip(corrected, rows, strict=True)),
            settings.get("softening", 1.0),
            settings.get("own_lexicon", False),
        )
    except (ValueError, KeyError, TypeError, BadZipFile) as error:
        raise VerbwiseError(f"{folder}: cannot read the model: {error}") from error


def read_lexicon(model: StrPath | None, paths: Iterable[StrPath] = ()) -> Lexicon:
    """The lexicon of a model folder, with `paths` applied as by `Lexicon.of`."""
    if model is None or not (found := read_model(model)).has_own_lexicon:
        return Lexicon.of(paths)
    table = found.folder / LEXICON
    try:
        own = Lexicon(read_table(table))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise VerbwiseError(f"{table}: cannot read the model's lexicon: {error}") from error
    return Lexicon.of(paths, own)


def write_heads(model: Model) -> None:
    """Writes all of the model but the network and the tokenizer."""
    with replacing(model.folder / _CLASSES) as temporary:
        corrections = np.array(list(model.corrections.values()), np.float32)
        np.savez(temporary, vectors=model.vectors, biases=model.biases, corrections=corrections)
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
        "corrected": list(model.corrections),
        "softening": model.softening,
        "own_lexicon": model.has_own_lexicon,
    }
    with write_text(model.folder / _SETTINGS) as file:
        json.dump(settings, file, separators=(",", ":"))
