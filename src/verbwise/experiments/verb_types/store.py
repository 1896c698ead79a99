"""Counts and encoder states on disk, each file named by all that it was made from."""

import hashlib
import json
import zipfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from scipy import sparse

from verbwise.errors import VerbwiseError
from verbwise.experiments.verb_types.contexts import Context
from verbwise.experiments.verb_types.counts import Counts
from verbwise.experiments.verb_types.evidence import Evidence
from verbwise.files import reading, replacing
from verbwise.induction.neighbours import Matrix

FORMAT_VERSION = 1
"""Goes up whenever features are counted or states are made in another way."""

_ROWS_AT_ONCE = 256

T = TypeVar("T")


def digest(*parts: object) -> str:
    """Of values that JSON can hold, and of files by their content."""

    def content(path: Path) -> str:
        with reading(path), path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    text = json.dumps([FORMAT_VERSION, *parts], default=content)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def cached_evidence(path: Path, make: Callable[[], Evidence]) -> Evidence:
    """What is saved at `path`, made and saved there first if need be."""
    if not path.exists():
        evidence = make()
        _save(path, _to_arrays(evidence))
        return evidence
    return _from_arrays(_load(path))


def cached_rows(path: Path, items: Sequence[T], make: Callable[[list[T]], Matrix]) -> Matrix:
    """A row for each item. Only new ones are made, and saved as they come, so a run resumes."""
    known: dict[str, Matrix] = {}
    if path.exists():
        saved = _load(path)
        known.update(zip(saved["keys"].tolist(), saved["rows"], strict=True))
    keys = list(map(digest, items))
    new = [at for at, key in enumerate(keys) if key not in known]
    for start in range(0, len(new), _ROWS_AT_ONCE):
        some = new[start : start + _ROWS_AT_ONCE]
        known.update(zip([keys[at] for at in some], make([items[at] for at in some]), strict=True))
        _save(path, {"keys": list(known), "rows": np.stack(list(known.values()))})
    return np.array([known[key] for key in keys], np.float32)


def _save(path: Path, arrays: Mapping[str, Any]) -> None:
    with reading(path), replacing(path) as temporary, temporary.open("wb") as out:
        np.savez(out, **arrays)


def _load(path: Path) -> dict[str, Any]:
    with reading(path), path.open("rb") as file:
        try:
            with np.load(file) as saved:
                return dict(saved)
        except (ValueError, EOFError, zipfile.BadZipFile) as error:
            raise VerbwiseError(f"{path}: damaged. Delete it, and it is made again") from error


def _to_arrays(evidence: Evidence) -> dict[str, Any]:
    features = {name: counts.features for name, counts in evidence.counts.items()}
    text = json.dumps([evidence.verbs, features, evidence.contexts])
    return {"text": np.frombuffer(text.encode(), np.uint8)} | {
        f"{name} {part}": getattr(counts.matrix, part)
        for name, counts in evidence.counts.items()
        for part in ("data", "indices", "indptr")
    }


def _from_arrays(arrays: Mapping[str, Any]) -> Evidence:
    verbs, features, contexts = json.loads(arrays["text"].tobytes())
    counts = {}
    for name, names in features.items():
        parts = tuple(arrays[f"{name} {part}"] for part in ("data", "indices", "indptr"))
        counts[name] = Counts(sparse.csr_array(parts, (len(verbs), len(names))), names)
    return Evidence(verbs, counts, [[Context(*one) for one in some] for some in contexts])
