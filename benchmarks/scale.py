"""`verbwise analyze --out` on one core, on two, and on Dask, and on a file with no full stop.

Each run is the real command, from its start to its end. What a run had cost by an earlier point,
such as its first tenth, is read when that share of its parts has been written. It needs Linux.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator, Sequence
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


def run(source: Path, name: str, options: Sequence[str], others: Sequence[int] = ()) -> Run:
    """`others` are processes that work for the command without being its children."""
    out = source.with_name(name)
    command = [sys.executable, "-m", "verbwise", "analyze", source, "--out", out, *options]
    samples, peaks, own_cpu = [], dict[int, int](), 0.0
    start = time.perf_counter()
    with psutil.Popen(command) as process:
        while process.poll() is None:
            with suppress(psutil.Error, OSError):
                own_cpu = sum(process.cpu_times()[:2])
                for pid in (process.pid, *(child.pid for child in process.children()), *others):
                    if peak := re.search(
                        r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text()
                    ):
                        peaks[pid] = int(peak[1]) * 1024
            with suppress(psutil.TimeoutExpired):
                process.wait(0.25)
            parts = len(list(out.glob("part-*")))
            samples.append(Sample(parts, time.perf_counter() - start, sum(peaks.values()), own_cpu))
    if not (out / ".finished-jsonl").exists():
        sys.exit(f"the run on {name} failed")
    return Run(samples, out)


@contextmanager
def cluster(folder: Path) -> Iterator[tuple[str, list[int]]]:
    """The address of a scheduler with two workers, and the ids of their processes."""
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
        yield json.loads(file.read_text())["address"], pids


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
    result = run(folder / "unbroken.txt", "unbroken", ["--jobs", "2"])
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
    cores = os.sched_getaffinity(0)
    text = prose(options.text, options.words)
    words = len(text.split())
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        source = folder / "prose.txt"
        source.write_text(text, encoding="utf-8")
        pin(1)
        one = run(source, "one", ["--jobs", "1"])
        checksums, size = one.checksums(), sum(part.stat().st_size for part in one.parts())
        shutil.rmtree(one.out)
        os.sched_setaffinity(0, cores)
        with cluster(folder) as (address, pids):
            dask = run(source, "dask", ["--scheduler", address], pids)
            serial = max(dask.at().own_cpu, sum(psutil.Process(pids[0]).cpu_times()[:2]))
        same = dask.checksums() == checksums
        shutil.rmtree(dask.out)
        two = run(source, "two", ["--jobs", "2"])
        rate = words / dask.at().seconds / 2
        rows = {
            "two cores against one": f"{one.at().seconds / two.at().seconds:.2f}x",
            "Dask against the process pool": f"{two.at().seconds / dask.at().seconds:.2f}x",
            "the same bytes from all three": "yes"
            if same and two.checksums() == checksums
            else "NO",
            **unbroken_rows(text, int(options.unbroken * MB), two, folder),
            "a billion words: hours of one Dask worker": f"{1e9 / rate / 3600:.1f}",
            "a billion words: minutes with 64 workers": f"{1e9 / rate / 64 / 60:.0f}",
            "a billion words: jsonl": f"{size / words:.0f} GB",
            "workers that one command and scheduler can feed": f"{words / serial / rate:.0f}",
        }
    print(f"{machine()}\n")
    print_rates({"one core": one, "two cores": two, "Dask, two workers": dask}, words)
    print("\n| measure | result |\n| --- | --- |")
    print("\n".join(f"| {measure} | {result} |" for measure, result in rows.items()))


if __name__ == "__main__":
    main()
