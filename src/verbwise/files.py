"""Opening files so that a failure names the file, and writing them atomically."""

import gzip
import io
import lzma
import os
import uuid
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from verbwise.errors import VerbwiseError

StrPath = str | os.PathLike[str]

_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".xz": lzma.open}


@contextmanager
def reading(name: StrPath) -> Iterator[None]:
    """Reports whatever stops a file being read as one line that names it."""
    try:
        yield
    except UnicodeDecodeError as error:
        byte = error.object[error.start]
        raise VerbwiseError(
            f"{name}: not {error.encoding} text (byte 0x{byte:02x}): "
            "it is binary or in another encoding"
        ) from error
    except BrokenPipeError:
        raise
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise VerbwiseError(f"{name}: {getattr(error, 'strerror', None) or error}") from error


@contextmanager
def open_text(path: StrPath, encoding: str = "utf-8-sig") -> Iterator[IO[str]]:
    """A text file, plain, gzip or xz by its suffix, with its line ends as they are."""
    opener = _OPENERS.get(Path(path).suffix.lower(), open)
    with reading(path), opener(path, "rt", encoding=encoding, newline="") as file:
        yield file


def as_text(raw: IO[bytes], name: str, encoding: str = "utf-8-sig") -> IO[str]:
    """As `open_text`, for a file that is already open. Read it under `reading`."""
    opener = _OPENERS.get(Path(name).suffix.lower())
    return io.TextIOWrapper(opener(raw) if opener else raw, encoding, newline="")


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """A temporary path that takes the place of `path` once the block has finished."""
    target = Path(path)
    temporary = target.with_name(f".{uuid.uuid4().hex[:8]}.{target.name}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        yield temporary
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)


@contextmanager
def write_text(path: StrPath) -> Iterator[IO[str]]:
    """A UTF-8 file, compressed by its suffix, that appears whole or not at all."""
    opener = _OPENERS.get(Path(path).suffix.lower(), open)
    with (
        replacing(path) as temporary,
        opener(temporary, "wt", encoding="utf-8", newline="") as file,
    ):
        yield file
