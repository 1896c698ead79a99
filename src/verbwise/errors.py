"""The errors that users are meant to read."""

from collections.abc import Iterator
from contextlib import contextmanager


class VerbwiseError(ValueError):
    """Bad input. The message names the place and the cause."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turns a failed import into the command that installs the extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise VerbwiseError(
            f"this needs the package {error.name}. "
            f'In your clone of verbwise, run: pip install ".[{extra}]"'
        ) from error
