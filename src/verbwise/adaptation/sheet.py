"""The table that a person fills in: its columns, and how its cells are written and read."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from string import ascii_lowercase

from tokenizers import Tokenizer

from verbwise.adaptation.uses import Use
from verbwise.analysis.analyzer import Analyzer
from verbwise.analysis.events import Sentence
from verbwise.errors import VerbwiseError
from verbwise.lexicon import Lexicon
from verbwise.model.folder import TOKENIZER

COLUMNS = ("source", "sentence", "verb", "candidates", "model's choice", "answer")
NO_CLASS, UNSURE = "none", "?"

_SIMILAR_VERBS = 4
_MARK = re.compile(r"\[\[([^\[\]]+)\]\]")
_DOUBLED_BRACKET = re.compile(r"(\[)(?=\[)|(\])(?=\])")
_CANDIDATE = re.compile(r"(?:^|\|)\s*([a-z]{1,2})\) ([^\s:]+)")
# A comma between digits is a class number that a spreadsheet has read as a decimal.
_BETWEEN_ANSWERS = re.compile(r"[|;/]|,(?!\d)|\bor\b", re.IGNORECASE)


def rows_of(uses: Iterable[Use], analyzer: Analyzer) -> Iterator[tuple[str, ...]]:
    """A row for each use, with its candidates likeliest first and its answer empty."""
    tokenizer = Tokenizer.from_file(str(analyzer.model.folder / TOKENIZER))
    vocabulary = tokenizer.get_vocab()
    in_words = cache(lambda lemma, one: _in_words(lemma, one, analyzer.lexicon, vocabulary))
    for use in uses:
        odds = use.odds()
        offered = [
            f"{one}: {in_words(use.lemma_in([one]), one)}" if one else f"{NO_CLASS}: no class fits"
            for one in dict.fromkeys([*odds, None])
        ]
        lettered = (f"{letter}) {one}" for letter, one in zip(_letters(), offered, strict=False))
        yield (
            use.place,
            marked(use.sentence, use.position),
            use.sentence.cut(use.position, use.position + 1).text,
            " | ".join(lettered),
            next(iter(odds)) or NO_CLASS,
            "",
        )


def marked(sentence: Sentence, position: int) -> str:
    """The sentence on one line, with the verb in [[double brackets]] and no others."""
    start, end = sentence.offsets[position]
    before, after = (
        _DOUBLED_BRACKET.sub(r"\g<0> ", part)
        for part in (
            sentence.text[sentence.span.start : start],
            sentence.text[end : sentence.span.end],
        )
    )
    return " ".join(f"{before}[[{sentence.text[start:end]}]]{after}".split())


def unmarked(cell: str) -> tuple[str, range | None]:
    """The inverse of `marked`: the text, and the offsets of what was in brackets, if anything."""
    marks = list(_MARK.finditer(cell))
    if len(marks) > 1:
        raise VerbwiseError("several words are in [[ ]]. Mark one verb in each row")
    if not marks:
        return cell, None
    [mark] = marks
    return _MARK.sub(r"\1", cell), range(mark.start(), mark.start() + len(mark[1]))


def named_in(answer: str, candidates: str) -> list[str]:
    """The names in an answer, with each letter replaced by the candidate that it stands for."""
    if pasted := _CANDIDATE.findall(answer):
        return [name for _, name in pasted]
    by_letter = dict(_CANDIDATE.findall(candidates))
    names = [name.strip() for name in _BETWEEN_ANSWERS.split(answer) if name.strip()]
    return [by_letter.get(name.lower().rstrip(")."), name) for name in names or [answer]]


def _letters() -> Iterator[str]:
    yield from ascii_lowercase
    yield from map("".join, product(ascii_lowercase, repeat=2))


def _in_words(lemma: str, class_id: str, lexicon: Lexicon, vocabulary: dict[str, int]) -> str:
    """A class as its familiar members and its first frame, since VerbNet has no definitions."""

    def obscurity(member: str) -> tuple[float, str]:
        # A vocabulary lists words by frequency. A verb of many classes says little about this one.
        rank = vocabulary.get(member, 2 * len(vocabulary))
        return rank * len(lexicon.classes(member)) ** 2, member

    similar = sorted(lexicon.verb_class(class_id).lemmas - {lemma}, key=obscurity)[:_SIMILAR_VERBS]
    part = lexicon.subclass(lemma, class_id)
    fullest = max(part.frames, key=lambda frame: min(len(frame.roles), 2), default=None)
    verb, *particles = lemma.split("_")
    if fullest:
        words = [
            " ".join([verb, *particles])
            if one.category == "VERB"
            else one.role or "/".join(one.words[:2])
            for one in fullest.syntax
        ]
    else:
        words = [", ".join(role.name for role in part.roles)]
    shape = " ".join(filter(None, words))
    return f"like {', '.join(similar).replace('_', ' ')} ({shape})" if similar else shape
