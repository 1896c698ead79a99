"""Sentences typed with their labels in brackets.

# dub-29.3.2 call
[Agent The crew] *called* [Theme the storm] [Result Bertha].
# none call
That *calls* for a drink.
"""

import re

from verbwise.errors import VerbwiseError
from verbwise.evaluation.labelled import LabelledArgument, LabelledSentence, LabelledVerb
from verbwise.files import StrPath, open_text
from verbwise.text.words import word_spans

SOURCE = "model"
NO_CLASS = "none"

_MARK = re.compile(r"\[(?P<role>[\w-]+) (?P<phrase>[^][*]+)\]|\*(?P<verb>[^][*]+)\*")


def read_written(path: StrPath) -> list[LabelledSentence]:
    sentences, header = [], []
    with open_text(path) as lines:
        for number, line in enumerate(map(str.strip, lines), 1):
            place = f"{path}, line {number}"
            if line.startswith("#"):
                header = line[1:].split()
            elif line and len(header) != 2:
                raise VerbwiseError(f'{place}: a line "# CLASS VERB" must come first')
            elif line:
                sentences.append(parse_written(line, header[0], header[1], place))
    return sentences


def parse_written(line: str, class_id: str, lemma: str, place: str) -> LabelledSentence:
    text, marks, done = "", [], 0
    for mark in _MARK.finditer(line):
        text += line[done : mark.start()]
        words = mark["phrase"] or mark["verb"]
        marks.append((mark["role"], len(text), len(text) + len(words)))
        text, done = text + words, mark.end()
    text += line[done:]
    if sum(role is None for role, _, _ in marks) != 1 or re.search(r"[][*]", text):
        raise VerbwiseError(
            f"{place}: needs one *verb*, and brackets that neither nest nor hold it"
        )
    spans = word_spans(text, 0, len(text))
    index, arguments = 0, []
    for role, start, end in marks:
        inside = [n for n, span in enumerate(spans) if span[0] < end and start < span[1]]
        if role:
            arguments.append(LabelledArgument(None, inside[0], inside[-1] + 1, role))
        else:
            index = inside[-1]
    classes = () if class_id == NO_CLASS else (class_id,)
    verb = LabelledVerb(index, lemma, classes, SOURCE, None, tuple(arguments))
    return LabelledSentence(place, class_id, text, tuple(text[a:b] for a, b in spans), (verb,))
