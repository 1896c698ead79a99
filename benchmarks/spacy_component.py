"""The spaCy component in a blank pipeline, against `analyze` and `analyze_many`."""

from collections.abc import Iterable

import spacy
from timing import in_turns, machine, pin, read_lines, text_parser, word_count

import verbwise

SENTENCE = "The old man gave his neighbour the key to the garden."
CALLS = 300


def use_roles(events: Iterable[verbwise.Event]) -> None:
    """Roles become spans when they are read, so reading them is part of the job."""
    for event in events:
        _ = event.verb, event.roles


def main() -> None:
    parser = text_parser(__doc__)
    parser.add_argument("--lines", type=int, default=50_000)
    parser.add_argument("--turns", type=int, default=3)
    options = parser.parse_args()
    pin()
    lines = read_lines(options.text, options.lines)
    analyzer, nlp = verbwise.Analyzer(), spacy.blank("en")
    nlp.add_pipe("verbwise")
    analyzer.analyze(SENTENCE), nlp(SENTENCE)

    one = in_turns(
        {
            "verbwise": lambda: use_roles(analyzer.analyze(SENTENCE).events),
            "spaCy": lambda: use_roles(nlp(SENTENCE)._.events),
        },
        CALLS,
    )
    many = in_turns(
        {
            "verbwise": lambda: [use_roles(each.events) for each in analyzer.analyze_many(lines)],
            "spaCy": lambda: [use_roles(doc._.events) for doc in nlp.pipe(lines)],
        },
        options.turns,
    )
    print(f"{machine()}\n\n| text | verbwise alone | in spaCy | ratio |\n| --- | --- | --- | --- |")
    for name, best, unit, scale in (
        ("one sentence", one, "ms", 1000),
        (f"{word_count(lines):,} words", many, "s", 1),
    ):
        alone, within = best["verbwise"] * scale, best["spaCy"] * scale
        print(f"| {name} | {alone:.2f} {unit} | {within:.2f} {unit} | {within / alone:.2f}x |")


if __name__ == "__main__":
    main()
