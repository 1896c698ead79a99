"""The files that a model is trained from."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from verbwise.evaluation.labelled import LabelledSentence, read_labelled
from verbwise.files import files_below, open_text, reading
from verbwise.lexicon import lemma_key
from verbwise.training.written import read_written


@dataclass(frozen=True)
class Sources:
    """`dev` sets the temperature and `test` gives the card its figures; neither is learnt."""

    labelled: Sequence[Path]
    verbnet: Path | None = None
    trees: Path | None = None
    corpus: Path | None = None
    withhold: Path | None = None
    dev: Path | None = None
    test: Path | None = None

    def sentences(self) -> dict[Path, list[LabelledSentence]]:
        return {
            path: read_written(path) if path.suffix == ".txt" else read_labelled(path)
            for path in self.labelled
        }

    def withheld(self) -> list[str]:
        """The first column of the table of verbs whose classes must not be learnt."""
        if not self.withhold:
            return []
        with open_text(self.withhold) as lines:
            return [lemma_key(line.replace(",", "\t").split("\t")[0]) for line in lines]

    def corpus_lines(self) -> Iterator[str]:
        for path in _files(self.corpus, "*.txt*"):
            with open_text(path) as lines:
                yield from lines

    def digest(self) -> str:
        """Changes with anything that a checkpoint depends on."""
        total = hashlib.sha256()
        below = [
            *_files(self.verbnet, "*.xml"),
            *_files(self.trees, "*.conllu"),
            *_files(self.corpus, "*.txt*"),
        ]
        for path in [*self.labelled, *below, *_files(self.withhold, "*")]:
            with reading(path), path.open("rb") as file:
                total.update(hashlib.file_digest(file, "sha256").digest())
        return total.hexdigest()


def _files(path: Path | None, pattern: str) -> list[Path]:
    return files_below(path, pattern) if path else []
