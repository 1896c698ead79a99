"""One sentence's dependency tree."""

from collections.abc import Sequence
from dataclasses import dataclass

NO_HEAD = -1


@dataclass(frozen=True, slots=True)
class Parse:
    """One entry a word in each field.

    `heads` count from 0, with `NO_HEAD` for a root. `deprels` are the parser's own: spaCy's
    English labels (`dobj`, `prep`, `pobj`) or Universal Dependencies (`obj`, `obl`, `case`).
    `entities` are types such as `PERSON`, and "" outside a name or where none were looked for.
    """

    words: Sequence[str]
    lemmas: Sequence[str]
    upos: Sequence[str]
    tags: Sequence[str]
    deprels: Sequence[str]
    entities: Sequence[str]
    heads: Sequence[int]

    def __len__(self) -> int:
        return len(self.words)

    def children(self, head: int) -> list[int]:
        """The dependents of one word, left to right."""
        return [index for index, other in enumerate(self.heads) if other == head]
