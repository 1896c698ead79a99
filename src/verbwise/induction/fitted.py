"""The shipped file: what was learnt about the lexicon's verbs from a large corpus."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from verbwise.errors import VerbwiseError
from verbwise.files import reading, replacing
from verbwise.induction.neighbours import Matrix, unit_rows
from verbwise.induction.profiles import NearbyWords, Space
from verbwise.model.folder import NETWORK

FORMAT = 1
SHIPPED = Path(__file__).parent / "data" / "fitted.npz"

_STEPS = 2.2  # to a standard deviation: coarse values are what lets the file compress
_DICTIONARY_STEP = 0.01


@dataclass(frozen=True, eq=False)
class Dictionary:
    """For verbs of WordNet, a score in hundredths for each class, from their entries alone."""

    rows: Mapping[str, int]
    class_ids: list[str]
    hundredths: np.ndarray

    @staticmethod
    def of(lemmas: list[str], class_ids: list[str], scores: Matrix) -> "Dictionary":
        steps = np.rint(scores / _DICTIONARY_STEP).clip(0, 255).astype(np.uint8)
        return Dictionary({lemma: row for row, lemma in enumerate(lemmas)}, class_ids, steps)

    def scores(self, lemma: str) -> Matrix:
        return np.asarray(self.hundredths[self.rows[lemma]] * np.float32(_DICTIONARY_STEP))


@dataclass(frozen=True, eq=False)
class Fitted:
    """`lemmas` names the members of both spaces. `states` holds only for the one `network`.

    `weights` has those of each blend of clues. A listed verb is a misfit if its classes are less
    probable than `misfit` times the likeliest class.
    """

    network: str
    lemmas: list[str]
    words: NearbyWords
    nearby: Space
    states: Space
    dictionary: Dictionary
    weights: Mapping[str, list[float]]
    misfit: float


def network_digest(model_folder: Path) -> str:
    with reading(model_folder / NETWORK), (model_folder / NETWORK).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_fitted(path: Path = SHIPPED) -> Fitted:
    try:
        with reading(path), np.load(path) as arrays:
            header = json.loads(arrays["header"].tobytes())
            if header["format"] != FORMAT:
                raise VerbwiseError(f"its format is {header['format']}, not {FORMAT}")
            nearby, states = (
                Space(
                    arrays[f"{name} axes"] * arrays[f"{name} step"],
                    arrays[f"{name} origin"],
                    unit_rows(arrays[f"{name} members"].astype(np.float32)),
                )
                for name in ("nearby", "states")
            )
            rows = {lemma: row for row, lemma in enumerate(header["entries"])}
            return Fitted(
                header["network"],
                header["lemmas"],
                NearbyWords(header["words"], arrays["features"], arrays["shares"]),
                nearby,
                states,
                Dictionary(rows, header["classes"], arrays["dictionary"]),
                header["weights"],
                header["misfit"],
            )
    except (ValueError, KeyError, BadZipFile) as error:
        raise VerbwiseError(f"{path}: cannot be read, so reinstall verbwise: {error}") from error


def write_fitted(path: Path, fitted: Fitted) -> None:
    """Rounds the spaces to a few bits a number."""
    header = {
        "format": FORMAT,
        "network": fitted.network,
        "lemmas": fitted.lemmas,
        "words": fitted.words.words,
        "entries": list(fitted.dictionary.rows),
        "classes": fitted.dictionary.class_ids,
        "weights": fitted.weights,
        "misfit": fitted.misfit,
    }
    arrays = {
        "header": np.frombuffer(json.dumps(header).encode(), np.uint8),
        "features": fitted.words.features.astype(np.int32),
        "shares": fitted.words.shares,
        "dictionary": fitted.dictionary.hundredths,
    }
    # The states' axes are few, and their errors would be multiplied by the large mean state.
    spaces = (("nearby", fitted.nearby, _STEPS), ("states", fitted.states, 8 * _STEPS))
    for name, space, steps in spaces:
        arrays[f"{name} axes"], arrays[f"{name} step"] = _rounded(space.axes, steps)
        arrays[f"{name} members"], _ = _rounded(space.members, _STEPS)
        arrays[f"{name} origin"] = space.origin
    with replacing(path) as temporary:
        np.savez_compressed(temporary, **arrays)  # type: ignore[arg-type]


def _rounded(values: Matrix, steps: float) -> tuple[np.ndarray, np.ndarray]:
    step = np.float32(max(values.std() / steps, np.abs(values).max() / 127))
    return np.rint(values / step).astype(np.int8), np.asarray(step)
