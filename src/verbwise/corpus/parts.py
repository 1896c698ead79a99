"""Results in a folder, a file for each shard, so that a run that was killed can go on.

A part is named by its number and by a digest of all that decides its content, and it appears
whole or not at all. So a part that has the right name needs no other marker.
"""

import hashlib
import uuid
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from typing import NamedTuple

from verbwise.corpus.job import Job
from verbwise.corpus.reading import SHARD, Shard
from verbwise.corpus.sources import file_system, is_url
from verbwise.corpus.workers import map_shards
from verbwise.errors import VerbwiseError
from verbwise.formats.manifest import PART_NAME, manifest_bytes, manifest_name

PART = 8 * SHARD  # characters of input: two seconds of work, and some ten megabytes of JSON


class Tally(NamedTuple):
    """How many parts there are, and how many of an earlier run's were kept and were removed."""

    parts: int
    reused: int
    removed: int


def write_parts(
    job: Job,
    shards: Iterable[Shard],
    folder: str,
    jobs: int | None = None,
    scheduler: str | None = None,
    input_is_missing: bool = False,
) -> Tally:
    """Leaves in `folder` the parts of this job, and no other part in the same format.

    If `input_is_missing`, as after a typing error, it stops rather than remove a part.
    """
    system, root = file_system(folder)
    if system.isfile(root):
        raise VerbwiseError(f"{folder}: it is a file, and --out takes a folder")
    system.makedirs(root, exist_ok=True)
    suffix = job.output.suffix

    def listing() -> list[str]:
        system.invalidate_cache()
        paths = system.ls(root, detail=False) if system.exists(root) else []
        return [path.rpartition("/")[2] for path in paths]

    def remove(name: str) -> None:
        with suppress(FileNotFoundError):
            system.rm_file(f"{root}/{name}")

    earlier, names = _parts(listing(), suffix), list[str]()
    by_number = {name.split("-")[1]: name for name in earlier}

    def guard(stale: object) -> None:
        if stale and input_is_missing:
            raise VerbwiseError(
                f"{folder}: its results were kept, since they may be those of the missing input. "
                "Correct that path, or leave it out"
            )

    def unfinished() -> Iterator[tuple[str, Shard]]:
        for number, shard in enumerate(shards):
            names.append(f"part-{number:06}-{_digest(job, shard)}.{suffix}")
            if names[-1] not in earlier:
                guard(by_number.get(f"{number:06}"))
                yield names[-1], shard

    # A worker has a current directory of its own.
    work = partial(_write_part, job, folder if is_url(folder) else root)
    with closing(map_shards(work, unfinished(), jobs, scheduler, few=1)) as written:
        for count, name in enumerate(written):
            if not count:  # only now, so that a job that cannot start leaves the folder as it was
                remove(manifest_name(suffix))
            if stale := by_number.get(name.split("-")[1]):
                remove(stale)
    files = listing()
    present = _parts(files, suffix)
    if not present.issuperset(names):
        raise VerbwiseError(
            f"{folder}: {len(set(names) - present)} parts are missing. It must be one folder "
            "for every worker, and for one run at a time"
        )
    guard(present.difference(names))
    remove(manifest_name(suffix))
    abandoned = [name for name in files if name.endswith(f".{suffix}.unfinished")]
    for name in [*present.difference(names), *abandoned]:
        remove(name)
    _write(folder, manifest_name(suffix), manifest_bytes(names), suffix)
    reused = len(earlier.intersection(names))
    return Tally(len(names), reused, len(earlier) - reused)


def _parts(names: Iterable[str], suffix: str) -> set[str]:
    return {name for name in names if PART_NAME.fullmatch(name) and name.endswith(f".{suffix}")}


def _digest(job: Job, shard: Shard) -> str:
    return hashlib.sha256(ascii((job, shard)).encode()).hexdigest()[:16]


def _write_part(job: Job, folder: str, part: tuple[str, Shard]) -> str:
    name, shard = part
    output = job.output
    _write(folder, name, output.opening() + job(shard) + output.closing(), output.suffix)
    return name


def _write(folder: str, name: str, content: bytes, suffix: str) -> None:
    system, root = file_system(folder)
    temporary = f"{root}/.{uuid.uuid4().hex}.{suffix}.unfinished"
    system.pipe_file(temporary, content)
    system.mv(temporary, f"{root}/{name}")
