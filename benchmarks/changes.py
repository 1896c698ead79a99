"""Precision and recall of `event.changes`, and of `event.asserted`, on labelled sentences.

A change is right if its kind, its participant and both its sides are the labelled text.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from verbwise import Analyzer, Event, Lexicon
from verbwise.analysis.analyzer import split
from verbwise.files import open_text

KINDS = ("possession", "location", "existence", "state")
VERDICTS = {True: "`asserted` is true", False: "`asserted` is false"}


class Labelled(NamedTuple):
    text: str
    verb_start: int
    class_id: str
    asserted: bool
    changes: set[tuple[str, ...]]


def read_labelled(path: Path) -> list[Labelled]:
    with open_text(path) as file:
        return [
            Labelled(
                row["sentence"].replace("*", ""),
                row["sentence"].index("*"),
                row["class"],
                row["asserted"] == "yes",
                {tuple(one.split("|")) for one in row["changes"].split("; ") if one},
            )
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]


def event_of(analyzer: Analyzer, one: Labelled, given_class: bool) -> Event | None:
    if given_class and (class_id := Lexicon.default().translate(one.class_id, analyzer.lexicon)):
        [sentence] = split(one.text)
        position = [start for start, _ in sentence.offsets].index(one.verb_start)
        return analyzer.event_as(sentence, position, class_id)
    events = analyzer.analyze(one.text).events
    return next((event for event in events if event.verb.start == one.verb_start), None)


def changes_in(event: Event | None) -> set[tuple[str, ...]]:
    return {
        (one.kind, one.participant.text, str(one.before or ""), str(one.after or ""))
        for one in (event.changes if event else ())
    }


def share(part: int, whole: int) -> str:
    return f"{100 * part / whole:.1f}% ({part}/{whole})" if whole else "-"


def errors(pairs: list[tuple[Labelled, Event | None]]) -> Iterator[str]:
    for one, event in pairs:
        if not event or changes_in(event) != one.changes or event.asserted != one.asserted:
            yield f"{one.text}\n  labelled {one.class_id} {one.asserted} {sorted(one.changes)}"
            if event:
                yield f"  found    {event.class_id} {event.asserted} {sorted(changes_in(event))}"
                spans = " ".join(f"[{a.label} {a.role}: {a}]" for a in event.arguments)
                yield f"    {spans} {event.frame}"


def table(pairs: list[tuple[Labelled, Event | None]]) -> Iterator[str]:
    """A verb that is not found has no changes, and counts as neither asserted nor unasserted."""
    right, found, wanted = Counter(), Counter(), Counter()
    for one, event in pairs:
        changes = changes_in(event)
        for counts, some in (
            (right, changes & one.changes),
            (found, changes),
            (wanted, one.changes),
        ):
            counts.update(key for change in some for key in (change[0], "all changes"))
        wanted[VERDICTS[one.asserted]] += 1
        if event:
            found[VERDICTS[event.asserted]] += 1
            right[VERDICTS[event.asserted]] += event.asserted == one.asserted
    yield "| | precision | recall |\n| --- | ---: | ---: |"
    for row in (*KINDS, "all changes", *VERDICTS.values()):
        yield f"| {row} | {share(right[row], found[row])} | {share(right[row], wanted[row])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="such as data/changes/held-out.tsv")
    parser.add_argument("--lexicon", type=Path, help="another VerbNet version")
    parser.add_argument("--given-class", action="store_true", help="use each verb's labelled class")
    parser.add_argument("--errors", action="store_true", help="list them; not for held-out files")
    options = parser.parse_args()
    analyzer = Analyzer(lexicon=options.lexicon)
    for path in options.files:
        pairs = [(one, event_of(analyzer, one, options.given_class)) for one in read_labelled(path)]
        classes = len({one.class_id for one, _ in pairs})
        print(f"{path.name}: {len(pairs)} sentences, {classes} classes\n")
        print(*table(pairs), "", *(errors(pairs) if options.errors else ()), sep="\n")


if __name__ == "__main__":
    main()
