"""The spaCy component in a blank pipeline, against `analyze_many` on the same lines.

The rivals take turns on each batch of lines, so that a busy moment falls on both alike.
"""

from collections import Counter
from collections.abc import Callable, Iterable

import spacy
from spacy.language import Language
from timing import in_turns, machine, pin, read_lines, text_parser, word_count

import verbwise

SENTENCE = "The old man gave his neighbour the key to the garden."
CALLS = 300
LINES_A_TURN = 500


def use_roles(texts: Iterable[Iterable[verbwise.Event]]) -> None:
    """Roles become spans when they are read, so reading them is part of the job."""
    for events in texts:
        for event in events:
            _ = event.verb, event.roles


def rivals(nlp: Language, lines: list[str]) -> dict[str, Callable[[], object]]:
    return {
        "analyze_many": lambda: use_roles(one.events for one in verbwise.analyze_many(lines)),
        "nlp.pipe": lambda: use_roles(doc._.events for doc in nlp.pipe(lines)),
    }


def main() -> None:
    parser = text_parser(__doc__)
    parser.add_argument("--lines", type=int, default=41_000, help="41,000 is a million words")
    options = parser.parse_args()
    pin()
    lines = read_lines(options.text, options.lines)
    nlp = spacy.blank("en")
    nlp.add_pipe("verbwise")
    one = in_turns(rivals(nlp, [SENTENCE]), CALLS)
    many: Counter[str] = Counter()
    for turn, start in enumerate(range(0, len(lines), LINES_A_TURN)):
        jobs = rivals(nlp, lines[start : start + LINES_A_TURN]).items()
        # The first pays for words that are not yet cached.
        many.update(in_turns(dict(reversed(jobs) if turn % 2 else jobs), 1))
    print(f"{machine()}\n\n| text | `analyze_many` | `nlp.pipe` | ratio |")
    print("| --- | ---: | ---: | ---: |")
    for name, seconds, unit, scale in (
        ("one sentence", one, "ms", 1000),
        (f"{word_count(lines):,} words", many, "s", 1),
    ):
        alone, within = seconds["analyze_many"] * scale, seconds["nlp.pipe"] * scale
        print(f"| {name} | {alone:.2f} {unit} | {within:.2f} {unit} | {within / alone:.2f}x |")


if __name__ == "__main__":
    main()
