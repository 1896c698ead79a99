"""The teacher's examples on disk, in shards that are not made twice."""

import json
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save_file

from verbwise.corpus.workers import cores
from verbwise.files import replacing
from verbwise.training.examples import Example, VerbExample

log = logging.getLogger(__name__)

FORMAT = 2
_SHARD = 5000


def taught(
    examples: Sequence[Example], complete: Callable[[Example], Example], folder: Path
) -> list[Example]:
    """The examples completed, on all cores. `folder` keeps them for a later run."""
    done: list[Example] = []
    for start in range(0, len(examples), _SHARD):
        path = folder / f"v{FORMAT}-{start // _SHARD:04}.safetensors"
        if not path.exists():
            with ThreadPoolExecutor(cores()) as pool:
                write_shard(path, list(pool.map(complete, examples[start : start + _SHARD])))
            count = min(start + _SHARD, len(examples))
            log.info("the teacher has labelled %d of %d sentences", count, len(examples))
        done += read_shard(path)
    return done


def write_shard(path: Path, examples: Sequence[Example]) -> None:
    arrays: dict[str, np.ndarray | None] = {}
    bare = []
    for number, example in enumerate(examples):
        arrays[f"{number}"] = example.gists
        arrays |= {f"{number}.{verb.index}": verb.tag_odds for verb in example.verbs}
        verbs = [replace(verb, tag_odds=None) for verb in example.verbs]
        bare.append(asdict(replace(example, gists=None, verbs=verbs)))
    with replacing(path) as temporary:
        present = {name: array for name, array in arrays.items() if array is not None}
        save_file(present, temporary, {"examples": json.dumps(bare)})


def read_shard(path: Path) -> list[Example]:
    with safe_open(path, "numpy") as file:
        arrays = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        bare = json.loads(file.metadata()["examples"])
    examples = []
    for number, fields in enumerate(bare):
        verbs = [
            VerbExample(**verb | {"tag_odds": arrays.get(f"{number}.{verb['index']}")})
            for verb in fields["verbs"]
        ]
        examples.append(Example(**fields | {"verbs": verbs, "gists": arrays.get(f"{number}")}))
    return examples
