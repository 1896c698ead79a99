"""From paths, folders, globs and URLs to the files that they stand for, in a fixed order."""

import glob
import os
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import IO, Any, NamedTuple

from verbwise.errors import VerbwiseError
from verbwise.files import reading

STANDARD_INPUT = "-"


class Source(NamedTuple):
    """A file by the name that the user knows it by. `size` is in bytes, and None if unknown."""

    name: str
    size: int | None = None


def suffix(name: str) -> str:
    """The suffix that says what a file holds: ".txt" for "a.TXT.gz"."""
    return PurePath(name.lower().removesuffix(".gz").removesuffix(".xz")).suffix


def is_url(path: str) -> bool:
    return "://" in path


def file_system(path: str) -> tuple[Any, str]:
    """The fsspec file system of a path or URL, and the full path within it."""
    from fsspec.core import url_to_fs

    try:
        system, within = url_to_fs(path)
    except (ImportError, ValueError) as error:  # fsspec's message names the package to install
        raise VerbwiseError(f"{path}: {error}") from error
    return system, within


def find(
    path: str, suffixes: Collection[str], fail: Callable[[str], None]
) -> tuple[list[Source], list[Source]]:
    """The files that a path stands for, and those in its folders that have other suffixes."""
    if path == STANDARD_INPUT:
        return [Source(path)], []
    wanted: list[Source] = []
    others: list[Source] = []
    with reading(path):
        for source, named in _remote(path) if is_url(path) else _local(path, fail):
            (wanted if named or suffix(source.name) in suffixes else others).append(source)
    if not wanted:
        kinds = ", ".join(filter(None, suffixes))
        raise VerbwiseError(f"{path}: no {kinds} file there. For others, give a glob")
    return wanted, others


def _local(path: str, fail: Callable[[str], None]) -> Iterator[tuple[Source, bool]]:
    """Each file, and whether it was named, as against found in a folder."""
    matches = [path]
    if glob.has_magic(path) and not os.path.lexists(path):
        matches = sorted(glob.glob(os.path.expanduser(path), recursive=True))  # noqa: PTH111, PTH207
        if not matches:
            raise VerbwiseError(f"{path}: no file matches")
        if "**" in path:  # it has been through the folders already
            matches = [match for match in matches if not Path(match).is_dir()]
    else:
        Path(path).lstat()  # a mistyped name shows before any work is done
    for match in matches:
        if not (match and Path(match).is_dir()):
            yield _sized(match), True
            continue
        walk = os.walk(match, onerror=lambda error: fail(f"{error.filename}: {error.strerror}"))
        for folder, folders, names in walk:
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for file in (Path(folder, name) for name in sorted(names) if name[0] != "."):
                if file.is_file() or not file.exists():  # a socket or a pipe would hang the run
                    yield _sized(str(file)), False


def _sized(name: str) -> Source:
    """A broken link is reported when its turn comes to be read."""
    return Source(name, Path(name).stat().st_size if Path(name).is_file() else None)


def _remote(url: str) -> Iterator[tuple[Source, bool]]:
    system, path = file_system(url)
    if not glob.has_magic(path) and not system.isdir(path):
        yield Source(url, system.size(path)), True
        return
    named = glob.has_magic(path)
    found = system.glob(path, detail=True) if named else system.find(path, detail=True)
    # Listings drop the host and the user, which opening a file needs.
    prefix = url[: url.rindex(path)] if path in url else system.unstrip_protocol("")
    for name, details in sorted(found.items()):
        if details["type"] == "file" and "/." not in name.removeprefix(path):
            yield Source(prefix + name, details["size"]), named


@contextmanager
def open_bytes(name: str) -> Iterator[IO[bytes]]:
    if name == STANDARD_INPUT:
        yield sys.stdin.buffer
    elif is_url(name):
        system, path = file_system(name)
        with system.open(path, "rb") as file:
            yield file
    else:
        with Path(name).open("rb") as file:
            yield file
