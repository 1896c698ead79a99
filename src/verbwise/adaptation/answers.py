"""Reading people's answers, from tables and from labelled sentences, and checking them all."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from verbwise.adaptation.sheet import NO_CLASS, UNSURE, named_in, unmarked
from verbwise.adaptation.uses import Answer, sentence_of
from verbwise.analysis.events import Sentence
from verbwise.errors import VerbwiseError
from verbwise.evaluation.comparison import Translation
from verbwise.evaluation.labelled import LabelledSentence, LabelledVerb, parse_labelled
from verbwise.files import open_text
from verbwise.formats.sheet import read_sheet
from verbwise.lexicon import Lexicon, lemma_key
from verbwise.model.senses import Senses

_NO_CLASS = (NO_CLASS, "no class")
_REACH = 30  # words between a verb and its particle
_EXTEND = "To give a verb another class, name a lexicon extension with --lexicon."
_VERSION = "If the labels are written in another version of VerbNet, name it with --verbnet."
_ENCODING = 'Save the table as "CSV UTF-8", or give `train`, `audit` or `evaluate` its --encoding.'


def is_table(path: Path) -> bool:
    return not {".json", ".jsonl", ".ndjson"} & {suffix.lower() for suffix in path.suffixes}


def read_answers(
    paths: Iterable[Path],
    lexicon: Lexicon,
    written_in: Lexicon | None = None,
    encoding: str = "utf-8",
    may_conflict: bool = False,
) -> list[Answer]:
    """The files' answers, each once, in the lexicon's terms. One error lists every problem.

    Where labels are `written_in` another VerbNet, it is enough that their classes exist there.
    """
    paths = list(paths)
    reader = _Reader(lexicon, written_in)
    for path in paths:
        with reader.noting(None):
            if is_table(path):
                reader.read_table(path, encoding)
            else:
                reader.read_labelled(path)
    answers = reader.merged(may_conflict)
    if problems := reader.problems:
        count = f"{len(problems)} problem{'s' * (len(problems) > 1)}"
        raise VerbwiseError("\n".join([f"{count} in the labels:", *problems, *reader.hints]))
    if not answers:
        raise VerbwiseError(
            f"{', '.join(map(str, paths))}: no answers. "
            'Fill in the column "answer" of a table, or the "classes" of labelled verbs'
        )
    return answers


def as_labelled(answer: Answer) -> LabelledSentence:
    """The answer in the form that the measures take."""
    text = answer.sentence.text
    classes = tuple(sorted(filter(None, answer.classes)))
    verb = LabelledVerb(answer.position, answer.lemma, classes, "human")
    tokens = tuple(text[start:end] for start, end in answer.sentence.offsets)
    return LabelledSentence(answer.place, answer.place, text, tokens, (verb,))


def shown(classes: Iterable[str | None]) -> str:
    return " or ".join(sorted(one or NO_CLASS for one in classes))


class _Reader:
    def __init__(self, lexicon: Lexicon, written_in: Lexicon | None) -> None:
        self._lexicon, self._written_in = lexicon, written_in
        self._translation = Translation(written_in or lexicon, lexicon)
        self._senses = Senses(
            {lemma: [one.id for one in lexicon.classes(lemma)] for lemma in lexicon.lemmas}
        )
        self._answers: list[Answer] = []
        self.problems: list[str] = []
        self.hints: dict[str, None] = {}

    @contextmanager
    def noting(self, place: str | None) -> Iterator[None]:
        """Notes an error, and goes on after the block."""
        try:
            yield
        except VerbwiseError as error:
            self.problems.append(f"{place}: {error}" if place else str(error))

    def read_table(self, path: Path, encoding: str) -> None:
        try:
            rows = read_sheet(path, ("sentence", "verb", "answer"), ("candidates",), encoding)
        except VerbwiseError as error:
            if isinstance(error.__cause__, UnicodeError):
                self.hints[_ENCODING] = None
            raise
        for line, cells in rows:
            place, row = f"{path}, line {line}", {key: cell.strip() for key, cell in cells.items()}
            if row["answer"] not in ("", UNSURE):
                with self.noting(place):
                    text, mark = unmarked(row["sentence"])
                    sentence = sentence_of(text)
                    position = self._position(sentence, row["verb"], mark)
                    names = named_in(row["answer"], row.get("candidates", ""))
                    self._add(place, sentence, position, names)

    def read_labelled(self, path: Path) -> None:
        with open_text(path) as lines:
            for number, line in enumerate(lines, 1):
                if line.strip():
                    with self.noting(None):
                        place = f"{path}, line {number}"
                        self._add_labelled(place, parse_labelled(line, place))

    def merged(self, may_conflict: bool) -> list[Answer]:
        """Answers that agree about a use become one."""
        by_use: dict[tuple[int, tuple[str, ...]], list[Answer]] = {}
        for answer in self._answers:
            earlier = by_use.setdefault((answer.position, tuple(answer.sentence.words)), [])
            for number, other in enumerate(earlier):
                if both := other.classes & answer.classes:
                    earlier[number] = replace(other, classes=both)
                    break
            else:
                if may_conflict or not earlier:
                    earlier.append(answer)
                else:
                    self.problems.append(
                        f'{answer.place}: "{answer.sentence.words[answer.position]}" is '
                        f"{shown(answer.classes)} here, but {shown(earlier[0].classes)} in the "
                        f"same sentence at {earlier[0].place}. Keep one answer"
                    )
        return [answer for own in by_use.values() for answer in own]

    def _add_labelled(self, place: str, labelled: LabelledSentence) -> None:
        # The words are split afresh, so that the model sees what it will see in analysis.
        sentence, offsets = sentence_of(labelled.text), labelled.offsets()
        for verb in labelled.verbs:
            if verb.classes is None:
                continue
            with self.noting(place):
                words = _words_in(sentence, range(*offsets[verb.index]))
                fitting = [at for at in words if self._is_form(sentence, at, verb.lemma)]
                # Public data has typos under the right lemma. What cannot be learnt is left out.
                if not (fitting or (words and self._written_in)):
                    raise VerbwiseError(
                        f'token {verb.index} is "{labelled.tokens[verb.index]}", '
                        f'which is no form of the verb "{verb.lemma}"'
                    )
                self._add(place, sentence, (fitting or words)[-1], verb.classes or [NO_CLASS])

    def _position(self, sentence: Sentence, verb: str, mark: range | None) -> int:
        words = _words_in(sentence, mark) if mark else range(len(sentence.words))
        if not verb:
            raise VerbwiseError('the column "verb" is empty')
        found = [at for at in words if self._is_form(sentence, at, verb)]
        if not found:
            where = "what its sentence has in [[ ]]" if mark else "in its sentence"
            raise VerbwiseError(f'the verb "{verb}" is not {where}')
        if len(found) > 1:
            raise VerbwiseError(
                f'"{verb}" is in its sentence {len(found)} times. '
                f"Mark the one that is meant: [[{sentence.words[found[0]]}]]"
            )
        return found[0]

    def _is_form(self, sentence: Sentence, position: int, verb: str) -> bool:
        """Whether the word is the verb as written ("gave up") or a form of it ("give")."""
        parts = sentence_of(verb.replace("_", " ")).words
        if not parts:
            return False
        # The first word bends in "gave up", and the last in "stir-fried".
        head = (parts[-1] if "-" in parts or parts[0] == "'" else parts[0]).lower()
        word = sentence.words[position].lower()
        lemmas = self._lemmas(sentence, position)
        return word.lstrip("'") == head or any(
            self._senses.spelt(one) in lemmas for one in (head, lemma_key(verb))
        )

    def _lemmas(self, sentence: Sentence, position: int) -> list[str]:
        """Every verb that the word could be, with any particle that comes soon after."""
        start = max(position - 2, 0)
        near = [word.lower() for word in sentence.words[start : position + _REACH]]
        at = position - start
        return [lemma for lemma, _ in self._senses.readings(near, at, near[at + 1 :])]

    def _add(self, place: str, sentence: Sentence, position: int, names: Sequence[str]) -> None:
        lemmas = self._lemmas(sentence, position)
        classes = frozenset(self._class_id(name, lemmas) for name in names)
        listed = (one for one in lemmas if classes & {c.id for c in self._lexicon.classes(one)})
        self._answers.append(Answer(place, sentence, position, next(listed, lemmas[0]), classes))

    def _class_id(self, name: str, lemmas: Sequence[str]) -> str | None:
        """The top-level class with this id, name or number, or that of such a subclass."""
        if name.lower() in _NO_CLASS:
            return None
        own = list(dict.fromkeys(c.id for one in lemmas for c in self._lexicon.classes(one)))
        lexicon = self._written_in or self._lexicon
        parts = [lexicon.verb_class(name)] if name in lexicon else lexicon.find(name)
        named = list(dict.fromkeys(self._translation.class_id(part.top_id) for part in parts))
        fitting: list[str] = [one for one in named if one in own]
        if len(fitting) > 1:
            raise VerbwiseError(f'"{name}" may be {shown(fitting)}. Give the whole id')
        if fitting or (named and self._written_in):
            return (fitting or named)[0]
        if not self._written_in:
            self.hints[_EXTEND if named else _VERSION] = None
        theirs = f"Its classes are {', '.join(own)}" if own else "The lexicon lacks this verb"
        raise VerbwiseError(f'"{name}" is no class of "{lemmas[0]}". {theirs}')


def _words_in(sentence: Sentence, offsets: range) -> list[int]:
    return [
        position
        for position, (start, end) in enumerate(sentence.offsets)
        if start < offsets.stop and offsets.start < end
    ]
