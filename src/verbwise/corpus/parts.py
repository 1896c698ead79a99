"""Results in a folder, a file for each shard, so that a run that was killed can go on.

A part is named by its number and by a digest of all that decides its content, and it appears
whole or not at all. So a part that has the right name needs no other marker.
"""

import hashlib
import json
import re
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

VERSION = 1
PART = 8 * SHARD  # characters of input: two seconds of work, and some ten megabytes of JSON


class Tally(NamedTuple):
    """How many parts the results have, and how many of them an earlier run had finished."""

    parts: int
    reused: int


def write_parts(
    job: Job,
    shards: Iterable[Shard],
    folder: str,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Tally:
    """Leaves in `folder` the parts of this job, and no other part in the same format."""
    system, root = file_system(folder)
    if system.isfile(root):
        raise VerbwiseError(f"{folder}: it is a file, and --out takes a folder")
    system.makedirs(root, exist_ok=True)
    suffix = job.output.suffix
    ours = re.compile(rf"part-(\d+)-[0-9a-f]{{16}}\.{suffix}|\.\w+\.{suffix}\.unfinished")

    def listing() -> set[str]:
        system.invalidate_cache()
        paths = system.ls(root, detail=False) if system.exists(root) else []
        return set(filter(ours.fullmatch, (path.rpartition("/")[2] for path in paths)))

    earlier, names = listing(), list[str]()
    marker = f"{root}/.finished-{suffix}"

    def unfinished() -> Iterator[tuple[str, Shard]]:
        for number, shard in enumerate(shards):
            names.append(f"part-{number:06}-{_digest(job, shard)}.{suffix}")
            if names[-1] not in earlier:
                with suppress(FileNotFoundError):
                    system.rm_file(marker)
                yield names[-1], shard

    # A worker has a current directory of its own.
    work = partial(_write_part, job, folder if is_url(folder) else root)
    by_number = {name.split("-")[1]: name for name in earlier if name.startswith("part-")}
    with closing(map_shards(work, unfinished(), jobs, scheduler, few=1)) as written:
        for name in written:
            if stale := by_number.get(name.split("-")[1]):
                system.rm_file(f"{root}/{stale}")
    present = listing()
    if not present.issuperset(names):
        raise VerbwiseError(
            f"{folder}: {len(set(names) - present)} parts are missing. It must be one folder "
            "for every worker, and for one run at a time"
        )
    for name in present.difference(names):
        system.rm_file(f"{root}/{name}")
    _write(
        folder,
        marker.rpartition("/")[2],
        json.dumps({"version": VERSION, "parts": names}).encode(),
        suffix,
    )
    return Tally(len(names), len(earlier.intersection(names)))


def _digest(job: Job, shard: Shard) -> str:

    return hashlib.sha256(ascii((VERSION, job, shard)).encode()).hexdigest()[:16]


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
