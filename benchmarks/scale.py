"""`verbwise analyze --out` on one core, on two, and on Dask, and on a file with no full stop.

Each run is the real command, from its start to its end. What a run had cost by an earlier point,
such as its first tenth, is read when that share of its parts has been written. It needs Linux.
"""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import orjson
import psutil
from distributed import Client
from timing import machine, pin, read_lines, text_parser

from verbwise.formats.prose import read_text

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
MB = 1_000_000
NEAR_A_CUT = 40  # characters
TURN = 10  # seconds of processor time
DASK_SHARE = 0.2  # of the text


class Sample(NamedTuple):
    """A run so far. `peak` adds up its processes' peaks, in bytes; `own_cpu` is the command's."""

    parts: int
    seconds: float
    peak: int
    own_cpu: float


class Run(NamedTuple):
    samples: list[Sample]
    out: Path

    def at(self, share: float = 1.0) -> Sample:
        last = self.samples[-1]
        if share >= 1:
            return last
        return next(one for one in self.samples if one.parts >= share * last.parts)

    def parts(self) -> list[Path]:
        return sorted(self.out.glob("part-*"))

    def checksums(self) -> list[int]:
        return [zlib.crc32(part.read_bytes()) for part in self.parts()]

    def verbs(self, before: int) -> set[int]:
        """The offsets of the verbs in the first characters of the input."""
        found: set[int] = set()
        for part in self.parts():
            for record in map(orjson.loads, part.read_bytes().splitlines()):
                if record["start"] >= before:
                    return {start for start in found if start < before}
                found.update(event["verb"]["start"] for event in record["events"])
        return found


def turns(
    source: Path, name: str, options: Sequence[str], cores: int = 2
) -> Generator[None, None, Run]:
    """Runs the command a turn at a time, and stops it and its clock in between."""
    out = source.with_name(name)
    command = [sys.executable, "-m", "verbwise", "analyze", source, "--out", out, *options]
    samples, peaks, own_cpu = [], dict[int, int](), 0.0
    start = time.perf_counter()
    due = start + TURN / cores
    with psutil.Popen(command, process_group=0) as process:
        process.cpu_affinity(sorted(os.sched_getaffinity(0))[:cores])
        while process.poll() is None:
            if (now := time.perf_counter()) > due:
                os.killpg(process.pid, signal.SIGSTOP)
                yield
                os.killpg(process.pid, signal.SIGCONT)
                start, due = start + time.perf_counter() - now, time.perf_counter() + TURN / cores
            with suppress(psutil.Error, OSError):
                own_cpu = sum(process.cpu_times()[:2])
                for pid in (process.pid, *(child.pid for child in process.children())):
                    status = Path(f"/proc/{pid}/status").read_text()
                    if peak := re.search(r"VmHWM:\s*(\d+)", status):
                        peaks[pid] = int(peak[1]) * 1024
            time.sleep(0.25)
            parts = len(list(out.glob("part-*")))
            samples.append(Sample(parts, time.perf_counter() - start, sum(peaks.values()), own_cpu))
    if not (out / ".finished-jsonl").exists():
        sys.exit(f"the run on {name} failed")
    return Run(samples, out)


def finish(*rivals: Generator[None, None, Run]) -> list[Run]:
    """In turns, so that a busy spell of a shared machine falls on all of them alike."""
    runs: dict[int, Run] = {}
    while len(runs) < len(rivals):
        for number, rival in enumerate(rivals):
            try:
                if number not in runs:
                    next(rival)
            except StopIteration as end:
                runs[number] = end.value
    return [runs[number] for number in sorted(runs)]


@contextmanager
def cluster(folder: Path) -> Iterator[tuple[str, int]]:
    """The address of a scheduler with two workers, and the id of its process."""
    file = folder / "scheduler.json"
    worker = ["distributed.cli.dask_worker", "--nthreads", "1", "--no-nanny"]
    with ExitStack() as stack:
        pids = []
        for module in (["distributed.cli.dask_scheduler", "--port", "0"], worker, worker):
            command = [sys.executable, "-m", *module, "--scheduler-file", file, *LOOPBACK]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            pids.append(process.pid)
        with Client(scheduler_file=str(file)) as client:
            client.wait_for_workers(2, timeout=120)
        yield json.loads(file.read_text())["address"], pids[0]


def prose(path: Path, words: int) -> str:
    """So many words of the file, which starts again if it has too few."""
    lines = []
    for line in cycle(read_lines(path, words)):
        lines.append(line)
        words -= len(line.split())
        if words <= 0:
            break
    return "\n".join(lines) + "\n"


def print_rates(runs: dict[str, Run], words: int) -> None:
    print(f"| {words:,} words | seconds | words a second | peak memory | at a tenth | growth |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name, one in runs.items():
        end, tenth = one.at(), one.at(0.1)
        print(
            f"| {name} | {end.seconds:.0f} | {words / end.seconds:,.0f} | {end.peak / MB:.0f} MB "
            f"| {tenth.peak / MB:.0f} MB | {end.peak / tenth.peak - 1:.1%} |"
        )


def unbroken_rows(text: str, size: int, ordinary: Run, folder: Path) -> dict[str, str]:
    """The start of the same text, with spaces for its line breaks and its . ! and ?"""
    unbroken = re.sub(r"[.!?\n]", " ", text[:size])
    (folder / "unbroken.txt").write_text(unbroken, encoding="utf-8")
    [result] = finish(turns(folder / "unbroken.txt", "unbroken", ["--jobs", "2"]))
    slower = result.at().seconds / ordinary.at(len(unbroken) / len(text)).seconds
    found, expected = result.verbs(size), ordinary.verbs(size)
    cuts = [one.offset for one in read_text(unbroken) if one.offset]
    near = expected & {at for cut in cuts for at in range(cut - NEAR_A_CUT, cut + NEAR_A_CUT)}
    return {
        f"{len(unbroken) / MB:.1f} MB unbroken against prose, time on two cores": f"{slower:.2f}x",
        "verbs found, unbroken and in prose": f"{len(found):,} and {len(expected):,}",
        "of the verbs in prose, found unbroken": f"{len(found & expected) / len(expected):.1%}",
        f"of the {len(near):,} next to a cut": f"{len(found & near) / max(len(near), 1):.1%}",
    }


def main() -> None:
    parser = text_parser(__doc__)
    parser.add_argument("--words", type=int, default=5_000_000)
    parser.add_argument("--unbroken", type=float, default=10, metavar="MB")
    options = parser.parse_args()
    pin(2)
    text = prose(options.text, options.words)
    words = len(text.split())
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        source = folder / "prose.txt"
        source.write_text(text, encoding="utf-8")
        one, two = finish(
            turns(source, "one", ["--jobs", "1"], cores=1), turns(source, "two", ["--jobs", "2"])
        )
        print(f"{machine()}\n")
        print_rates({"one core": one, "two cores": two}, words)
        size = sum(part.stat().st_size for part in one.parts())
        fewer = prose(options.text, int(DASK_SHARE * words))
        source.write_text(fewer, encoding="utf-8")
        with cluster(folder) as (address, scheduler):
            [dask] = finish(turns(source, "dask", ["--scheduler", address]))
            serial = max(dask.at().own_cpu, sum(psutil.Process(scheduler).cpu_times()[:2]))
        checksums, early = one.checksums(), dask.checksums()[:-1]  # its last part is cut short
        same = two.checksums() == checksums and early == checksums[: len(early)]
        rate = DASK_SHARE * words / dask.at().seconds / 2
        fed = DASK_SHARE * words / serial / rate
        against_pool = two.at(DASK_SHARE).seconds / dask.at().seconds
        rows = {
            "two cores against one": f"{one.at().seconds / two.at().seconds:.2f}x",
            "Dask against the process pool": f"{against_pool:.2f}x",
            "the same bytes from all three": "yes" if same else "NO",
            **unbroken_rows(text, int(options.unbroken * MB), two, folder),
            "a billion words: hours of one Dask worker": f"{1e9 / rate / 3600:.1f}",
            "a billion words: minutes with 64 workers": f"{1e9 / rate / 64 / 60:.0f}",
            "a billion words: jsonl": f"{size / words:.0f} GB",
            "workers that one command and scheduler can feed": f"{fed:.0f}",
        }
    print("\n| measure | result |\n| --- | --- |")
    print("\n".join(f"| {measure} | {result} |" for measure, result in rows.items()))


if __name__ == "__main__":
    main()
