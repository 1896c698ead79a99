"""SemLink's pointers into the Penn Treebank, as labelled sentences."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path, PurePosixPath

from nltk import Tree

from verbwise.errors import VerbwiseError
from verbwise.evaluation.labelled import LabelledSentence, LabelledVerb
from verbwise.experiments.parses import files_in, kind_of
from verbwise.files import open_text
from verbwise.lexicon import Lexicon
from verbwise.text.lemmas import Lemmatizer

# OntoNotes' trees (.parse) split hyphenated words and add traces, so a pointer made for them
# can miss its verb in the Penn Treebank's (.mrg) by a few terminals.
LARGEST_DRIFT = 8

_LINE = re.compile(
    r"(?P<file>\S+)\s+(?P<sentence>\d{1,9})\s+(?P<terminal>\d{1,9})\s+(?:gold\s+)?(?P<lemma>\S+)-v"
    r"\s+(?:none|(?P<number>\d+(?:\.\d+)*)(?:-\S*)?)(?:\s|$)",
    re.IGNORECASE,
)
_SPELLINGS = {"-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}", "``": '"', "''": '"'}
_CLOSING = re.compile(r"[.,;:?!%]|-R.B-|''|n't|'(s|re|ve|ll|d|m)?", re.IGNORECASE)
_OPENING = ("``", "-LRB-", "-LCB-", "$")

Terminals = Sequence[tuple[str, str]]
"""A tree's words with their tags, traces included."""


@dataclass(frozen=True, slots=True)
class _Pointer:
    terminal: int
    lemma: str
    classes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SemLink:
    """`unplaced` counts the lines whose verb is not in the trees, or that contradict each other."""

    sentences: list[LabelledSentence]
    unplaced: int


def read_semlink(path: Path, treebank: Path, lexicon: Lexicon) -> SemLink:
    """A class whose number `lexicon` lacks keeps that number as its name."""
    # Where a document is there in both editions, the pointers mostly count OntoNotes' terminals.
    by_edition = sorted(files_in([treebank], ".mrg", ".parse"), key=kind_of)
    tree_files = {file.name.lower().partition(".")[0]: file for file in by_edition}
    lemmatizer = Lemmatizer(lexicon.lemmas)
    sentences, unplaced = [], 0
    for doc, by_sentence in _pointers(path, lexicon).items():
        trees = _read_trees(tree_files[doc]) if doc in tree_files else []
        for number, terminals in enumerate(trees):
            verbs, missed = _verbs(terminals, by_sentence.pop(number, []), lemmatizer)
            sentences.append(_sentence(f"{doc}-{number}", doc, terminals, verbs))
            unplaced += missed
        unplaced += sum(map(len, by_sentence.values()))
    if not any(sentence.verbs for sentence in sentences):
        raise VerbwiseError(
            f"{path}: none of its lines points at a verb of the trees in {treebank}"
        )
    return SemLink(sentences, unplaced)


def _pointers(path: Path, lexicon: Lexicon) -> dict[str, dict[int, list[_Pointer]]]:
    ids = {one.number: one.id for one in lexicon}
    found: dict[str, dict[int, list[_Pointer]]] = defaultdict(lambda: defaultdict(list))
    with open_text(path) as lines:
        for number, line in enumerate(map(str.strip, lines), 1):
            if not line or line.startswith("#"):
                continue
            if not (fields := _LINE.match(line)):
                raise VerbwiseError(
                    f"{path}, line {number}: not a SemLink label. One starts with its file, "
                    'sentence, terminal, verb and class, as in "wsj_0001.mrg 0 8 gold join-v 22.1"'
                )
            classes = (ids.get(fields["number"], fields["number"]),) if fields["number"] else ()
            pointer = _Pointer(int(fields["terminal"]), fields["lemma"].lower(), classes)
            doc = PurePosixPath(fields["file"].lower()).stem
            found[doc][int(fields["sentence"])].append(pointer)
    return found


def _read_trees(path: Path) -> list[Terminals]:
    with open_text(path) as file:
        text = file.read()
    try:
        return [tree.pos() for tree in Tree.fromstring(f"(FILE {text})")]
    except (ValueError, AttributeError) as error:
        raise VerbwiseError(f"{path}: not bracketed trees, or a bracket is unmatched") from error


def _verbs(
    terminals: Terminals, pointers: list[_Pointer], lemmatizer: Lemmatizer
) -> tuple[list[LabelledVerb], int]:
    """The verbs that the pointers label, and how many pointers were of no use."""
    placed = defaultdict(list)
    for pointer in pointers:
        if (terminal := _place(pointer, terminals, lemmatizer)) is not None:
            placed[terminal].append(pointer)
    agreed = {at: own for at, own in placed.items() if len({one.classes for one in own}) == 1}
    words_before = [0, *accumulate(tag != "-NONE-" for _, tag in terminals)]
    verbs = [
        LabelledVerb(words_before[at], own[0].lemma, own[0].classes, "human")
        for at, own in sorted(agreed.items())
    ]
    return verbs, len(pointers) - sum(map(len, agreed.values()))


def _place(pointer: _Pointer, terminals: Terminals, lemmatizer: Lemmatizer) -> int | None:
    """The nearest form of the verb, unless another is as near."""
    forms = sorted(
        (abs(at - pointer.terminal), at)
        for at, (word, tag) in enumerate(terminals)
        if abs(at - pointer.terminal) <= LARGEST_DRIFT
        and tag.startswith("VB")
        and pointer.lemma.split("_")[0] in lemmatizer.lemmas(word)
    )
    tied = len(forms) > 1 and forms[0][0] == forms[1][0]
    return forms[0][1] if forms and not tied else None


def _sentence(
    name: str, doc: str, terminals: Terminals, verbs: list[LabelledVerb]
) -> LabelledSentence:
    words = [word for word, tag in terminals if tag != "-NONE-"]
    tokens = tuple(_SPELLINGS.get(word, word).replace("\\", "") for word in words)
    text = "".join(gap + token for gap, token in zip(_gaps(words), tokens, strict=True))
    return LabelledSentence(name, doc, text, tokens, tuple(verbs))


def _gaps(words: Sequence[str]) -> Iterator[str]:
    for at, word in enumerate(words):
        yield "" if not at or words[at - 1] in _OPENING or _CLOSING.fullmatch(word) else " "
