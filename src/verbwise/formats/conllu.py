"""CoNLL-U in and out. Events go into the last column, and every line that came in goes out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest

from verbwise.analysis.records import predicate_texts
from verbwise.analysis.values import Event, Span
from verbwise.errors import VerbwiseError
from verbwise.formats.passage import Finding, Passage

# Lines are kept as text, since a parsed and rewritten line is not always the line that came in.
_ID = re.compile(r"(\d{1,9})(?:([-.])(\d{1,9}))?")
_OWN_COMMENT = re.compile(r"# vn_(?:predicates|changes)_\d+ = ")
_OWN_ATTRIBUTE = re.compile(
    r"Vn(?:Lemma|Class|Subclass|Confidence|Guess|Args|Particle|Negated|Modal|Asserted)="
)


def read_conllu(lines: Iterable[str], name: str) -> Iterator[Passage]:
    """A passage for each sentence. Its text is its words, spaced as `SpaceAfter=No` says."""
    numbered = enumerate((line.rstrip("\r\n") for line in lines), 1)
    for blank, block in groupby(numbered, lambda one: not one[1].strip()):
        if not blank:
            yield _sentence(list(block), name)


def _sentence(block: list[tuple[int, str]], name: str) -> Passage:
    text, space = "", ""
    words: list[tuple[int, int]] = []
    # The last word of the multiword token under way, what is left of its form, its last column.
    last, rest, token_misc = 0, "", ""
    for number, line in block:
        if line.startswith("#"):
            continue
        cells = line.split("\t")
        word_id = _ID.fullmatch(cells[0])
        if len(cells) != 10 or not word_id:
            raise VerbwiseError(
                f"{name}, line {number}: not CoNLL-U, whose lines have an id and nine more "
                f"columns, between tabs. This one has {len(cells)} in all"
            )
        form, misc = cells[1], cells[9]
        if word_id[2] == "-":
            last, rest, token_misc = int(word_id[3]), form, misc
        elif not word_id[2]:
            if int(word_id[1]) != len(words) + 1 or not form.strip():
                raise VerbwiseError(
                    f"{name}, line {number}: word {len(words) + 1} should come next, with its "
                    "form. A blank line must end each sentence"
                )
            text += space + form
            words.append((len(text) - len(form), len(text)))
            if len(words) < last:
                space, rest = "" if rest.startswith(form) else " ", rest.removeprefix(form)
            else:
                joined = "SpaceAfter=No" in (token_misc if len(words) == last else misc)
                space = "" if joined else " "
    return Passage(text, name, block[0][0], None, None, words, [line for _, line in block])


def conllu_text(findings: Iterable[Finding]) -> str:
    return "".join([_block(one) for one in findings if one.words or one.passage.conllu])


def _block(finding: Finding) -> str:
    firsts = {start: number for number, (start, _) in enumerate(finding.words, 1)}
    lasts = {end: number for number, (_, end) in enumerate(finding.words, 1)}
    marks, notes = {}, []
    for event in finding.events:
        verb = lasts[event.verb.end]
        marks[verb] = _attributes(event, firsts, lasts)
        if predicates := predicate_texts(event):
            notes.append(f"# vn_predicates_{verb} = {'; '.join(predicates)}")
        if event.changes:
            notes.append(f"# vn_changes_{verb} = {'; '.join(map(str, event.changes))}")
    lines = _given(finding, marks, notes) if finding.passage.conllu else _new(finding, marks, notes)
    return "\n".join(lines) + "\n\n"


def _attributes(event: Event, firsts: dict[int, int], lasts: dict[int, int]) -> str:
    def words(span: Span) -> str:
        first, last = firsts[span.start], lasts[span.end]
        return str(first) if first == last else f"{first}-{last}"

    arguments = [f"{words(one)}:{one.label}:{one.role or '_'}" for one in event.arguments]
    attributes = {
        "Lemma": event.lemma,
        "Class": event.class_id or "None",
        "Subclass": event.subclass_id != event.class_id and event.subclass_id,
        "Confidence": str(event.confidence),
        "Guess": ",".join([str(one.class_id) for one in event.alternatives if one.guess]),
        "Args": ",".join(arguments),
        "Particle": event.particle and words(event.particle),
        "Negated": event.negated and "Yes",
        "Modal": event.modal,
        "Asserted": not event.asserted and "No",
    }
    kept = [f"Vn{name}={value}".replace("|", "_") for name, value in attributes.items() if value]
    return "|".join(kept)


def _given(finding: Finding, marks: dict[int, str], notes: Sequence[str]) -> list[str]:
    """The lines that came in, with the events of any earlier run replaced."""
    lines = []
    for line in finding.passage.conllu:
        if line.startswith("#"):
            lines += [] if _OWN_COMMENT.match(line) else [line]
            continue
        lines += notes
        notes = ()
        word_id = line[: line.index("\t")]
        mark = marks.get(int(word_id)) if word_id.isdecimal() else None
        if mark or "Vn" in line:
            head, _, misc = line.rpartition("\t")
            own = [one for one in misc.split("|") if one != "_" and not _OWN_ATTRIBUTE.match(one)]
            line = f"{head}\t{'|'.join(filter(None, [*own, mark])) or '_'}"
        lines.append(line)
    return lines


def _new(finding: Finding, marks: dict[int, str], notes: Sequence[str]) -> list[str]:
    passage, words = finding.passage, finding.words
    text, rows, forms = passage.text, [], []
    following = [start for start, _ in words[1:]]
    for number, ((start, end), after) in enumerate(zip_longest(words, following), 1):
        form, misc = text[start:end], marks.get(number, "_")
        if not form.isalnum():  # a word may be hyphenated across two lines
            form = " ".join(form.split())
        if after == end:
            misc = "SpaceAfter=No" if misc == "_" else f"SpaceAfter=No|{misc}"
        forms.append(form if after in (end, None) else f"{form} ")
        rows.append(f"{number}\t{form}\t_\t_\t_\t_\t_\t_\t_\t{misc}")
    start = finding.sentence.start + (passage.offset or 0)
    return [
        f"# sent_id = {'_'.join(finding.place.split()) or 'text'}:{start}",
        f"# text = {''.join(forms)}",
        *(
            " ".join(f"# column {name} = {value}".split())
            for name, value in (passage.columns or {}).items()
        ),
        *notes,
        *rows,
    ]
