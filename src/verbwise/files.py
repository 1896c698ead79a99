"""Opening files so that a failure names the file, and writing them atomically."""

import codecs
import gzip
import io
import lzma
import os
import re
import uuid
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, TextIO

from verbwise.errors import VerbwiseError

StrPath = str | os.PathLike[str]

_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".xz": lzma.open}
# No text holds NUL, and bytes that cannot be decoded come through as these surrogates.
_NOT_TEXT = re.compile("[\0\udc80-\udcff]")
# Latin-1 accepts any byte, and makes control characters of Windows' quotes and dashes.
_NOT_LEGACY_TEXT = re.compile("[\0\udc80-\udcff\x80-\x9f]")


@contextmanager
def reading(name: StrPath) -> Iterator[None]:
    """Reports whatever stops a file being read as one line that names it."""
    try:
        yield
    except UnicodeDecodeError as error:
        fault = _not_text(error.encoding, error.object[error.start])
        raise VerbwiseError(f"{name}: {fault}") from error
    except BrokenPipeError:
        raise
    except (OSError, EOFError, UnicodeError, lzma.LZMAError, zlib.error) as error:
        raise VerbwiseError(f"{name}: {getattr(error, 'strerror', None) or error}") from error


@contextmanager
def open_text(path: StrPath, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A text file, plain, gzip or xz by its suffix, with its line ends as they are.

    A byte-order mark is dropped. What is not text in this encoding is refused as it is read.
    """
    with reading(path), Path(path).open("rb") as raw, as_text(raw, str(path), encoding) as file:
        yield file


def as_text(raw: IO[bytes], name: str, encoding: str = "utf-8") -> TextIO:
    """As `open_text`, for a file that is already open. Read it under `reading`."""
    opener = _OPENERS.get(Path(name).suffix.lower())
    return _CheckedText(opener(raw) if opener else raw, name, known_encoding(encoding))


def files_below(path: Path, pattern: str = "*") -> list[Path]:
    """A folder's files that match, at any depth and in a fixed order; or else the path itself."""
    if not path.is_dir():
        return [path]
    return sorted(one for one in path.rglob(pattern) if not one.is_dir())


def known_encoding(encoding: str) -> str:
    """The encoding's name as it was given, or "utf-8" for any spelling of that."""
    try:
        "a".encode(encoding)
    except (LookupError, UnicodeError) as error:
        raise VerbwiseError(
            f'"{encoding}" is no encoding. Common ones are utf-8, cp1252, latin-1 and utf-16'
        ) from error
    return "utf-8" if codecs.lookup(encoding).name.startswith("utf-8") else encoding


def line_breaks(text: str, start: int, end: int) -> int:
    """How many lines end in `text[start:end]`, by the custom of Unix, Windows or old Macs."""
    count = text.count
    return count("\n", start, end) + count("\r", start, end) - count("\r\n", start, end)


class _CheckedText(io.TextIOWrapper):
    """A strict decoder cannot name the line, and most encodings accept the bytes of another."""

    def __init__(self, raw: Any, name: str, encoding: str) -> None:
        codec = "utf-8-sig" if encoding == "utf-8" else encoding
        super().__init__(raw, codec, "surrogateescape", newline="")
        self._name, self._encoding, self._line, self._last = name, encoding, 1, ""
        unicode = codecs.lookup(encoding).name.startswith("utf")
        self._faults = _NOT_TEXT if unicode else _NOT_LEGACY_TEXT
        self._may_be_utf8 = encoding != "utf-8"

    def read(self, size: int | None = -1, /) -> str:
        text = self._checked(super().read(size))
        self._line += line_breaks(text, 0, len(text)) - (self._last + text[:1] == "\r\n")
        self._last = text[-1:]
        return text

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        text = self._checked(super().readline(size))
        self._line += 1
        return text

    def _checked(self, text: str) -> str:
        if text.isascii() and "\0" not in text:
            return text
        if self._may_be_utf8 and self._is_utf8(text):
            raise VerbwiseError(
                f"{self._name}: it is UTF-8, which {self._encoding} would garble. "
                "Leave out --encoding"
            )
        self._may_be_utf8 = False
        if fault := self._faults.search(text):
            line = self._line + line_breaks(text, 0, fault.start())
            raise UnicodeError(_not_text(self._encoding, ord(fault[0]) & 0xFF, f" in line {line}"))
        return text

    def _is_utf8(self, text: str) -> bool:
        try:
            content = text.encode(self._encoding, "surrogateescape")
            other = codecs.getincrementaldecoder("utf-8")().decode(content)
        except UnicodeError:
            return False
        return "\0" not in other and not text.startswith(other)


def _not_text(encoding: str, byte: int, place: str = "") -> str:
    return f"not {encoding} text (byte 0x{byte:02x}{place}): it is binary or in another encoding"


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
