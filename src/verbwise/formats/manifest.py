"""An `--out` folder: the names of its parts, and the list of them that a finished run leaves."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from verbwise.errors import VerbwiseError
from verbwise.files import open_text

VERSION = 1
PART_NAME = re.compile(r"part-\d+-[0-9a-f]{16}\.\w+")


def manifest_name(suffix: str) -> str:
    return f".finished-{suffix}"


def manifest_bytes(parts: Sequence[str]) -> bytes:
    return json.dumps({"version": VERSION, "parts": parts}).encode()


def finished_parts(folder: Path, suffix: str) -> list[Path]:
    """The parts in order. Those of a stopped run are refused: some may be missing or stale."""
    path = folder / manifest_name(suffix)
    if not path.exists():
        stopped = any(folder.glob(f"part-*.{suffix}"))
        raise VerbwiseError(
            f"{folder}: its run has not finished. Give the same command again to resume it"
            if stopped
            else f"{folder}: holds no results in the {suffix} format"
        )
    with open_text(path) as file:
        text = file.read()
    try:
        manifest = json.loads(text)
        if manifest["version"] == VERSION:
            return [folder / Path(name).name for name in manifest["parts"]]
    except (ValueError, KeyError, TypeError) as error:
        raise VerbwiseError(f"{path}: it is damaged. Give the same command again") from error
    raise VerbwiseError(f"{path}: its version is {manifest['version']}: upgrade verbwise")
