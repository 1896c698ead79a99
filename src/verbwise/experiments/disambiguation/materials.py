"""From the files that a researcher names to sentences, parses and instances."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from verbwise.errors import VerbwiseError
from verbwise.evaluation.labelled import LabelledSentence, read_labelled
from verbwise.experiments.disambiguation.semlink import read_semlink
from verbwise.experiments.parses import Parse, ParseCache, SpacyParser, files_in, read_conllu
from verbwise.files import open_text
from verbwise.lexicon import Lexicon


@dataclass(frozen=True, slots=True)
class Labels:
    """One file's sentences, and the number of its labels that could not be put on a verb."""

    path: Path
    sentences: list[LabelledSentence]
    unplaced: int = 0


def read_labels(path: Path, treebank: Path | None, lexicon: Lexicon) -> Labels:
    """JSON Lines, or SemLink's pointers into the trees below `treebank`."""
    with open_text(path) as lines:
        first = next(filter(None, map(str.strip, lines)), "{")
    if first.startswith("{"):
        labels = Labels(path, read_labelled(path))
    elif treebank is None:
        raise VerbwiseError(
            f"{path}: not JSON Lines. If it is a SemLink file, give its trees with --treebank"
        )
    else:
        semlink = read_semlink(path, treebank, lexicon)
        labels = Labels(path, semlink.sentences, semlink.unplaced)
    if all(verb.classes is None for sentence in labels.sentences for verb in sentence.verbs):
        raise VerbwiseError(f"{path}: no verb in it has a class label")
    return labels


class SentenceParses:
    """Parses of labelled sentences: from CoNLL-U if any is given, and otherwise from spaCy."""

    def __init__(self, cache_folder: Path, conllu: Sequence[Path] = ()) -> None:
        self._cache = ParseCache(cache_folder, SpacyParser(entities=True))
        self._conllu = conllu
        files = files_in(conllu, ".conllu")
        self._given = {tuple(one.words): one for file in files for one in read_conllu(file)}

    def of(self, labels: Labels) -> list[Parse]:
        if not self._conllu:
            shards = self._cache.shards(sentence.tokens for sentence in labels.sentences)
            return [parse for shard in shards for parse in shard]
        for sentence in labels.sentences:
            if sentence.tokens not in self._given:
                raise VerbwiseError(
                    f"{labels.path}: no sentence in {', '.join(map(str, self._conllu))} has the "
                    f"words of {sentence.id}. The parser must keep the labelled tokens"
                )
        return [self._given[sentence.tokens] for sentence in labels.sentences]
