"""Timing rivals in one run: pinned to the same cores, in turns, keeping each one's best."""

import argparse
import os
import platform
import time
from collections.abc import Callable, Mapping
from itertools import islice
from pathlib import Path

from verbwise.files import open_text


def pin(cores: int = 1) -> None:
    """Keeps this process and its children to `cores` cores, where the system allows it."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])


def in_turns(jobs: Mapping[str, Callable[[], object]], turns: int = 3) -> dict[str, float]:
    """Each job's shortest time, in seconds."""
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(turns):
        for name, job in jobs.items():
            start = time.perf_counter()
            job()
            best[name] = min(best[name], time.perf_counter() - start)
    return best


def text_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("text", type=Path, help="prose, one sentence a line; may be gzip or xz")
    return parser


def read_lines(path: Path, count: int) -> list[str]:
    with open_text(path) as file:
        return [line.strip() for line in islice(file, count)]


def word_count(lines: list[str]) -> int:
    """A word is what stands between spaces, for every system alike."""
    return sum(len(line.split()) for line in lines)


def machine() -> str:
    return f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
