"""What each output format costs, against `analyze_many` on the same text.

A format's time is all that the command does once it has started: read, analyse and write.
The rivals take turns on each passage, so that a busy moment falls on all of them alike.
"""

import time
from collections import Counter
from collections.abc import Callable
from functools import partial

from timing import in_turns, machine, pin, read_lines, text_parser, word_count

from verbwise.corpus import Setup
from verbwise.corpus.job import Job
from verbwise.formats.output import Output
from verbwise.formats.prose import read_text

SENTENCE = "The old man gave his neighbour the key to the garden."
CALLS = 300
FORMATS = ("table", "jsonl", "tsv", "conllu", "html")


def rivals(text: str) -> dict[str, Callable[[], object]]:
    analyzer = Setup().analyzer()

    def written(job: Job) -> bytes:
        return job(list(read_text(text)))

    return {
        "analyze_many": lambda: list(analyzer.analyze_many([text])),
        **{name: partial(written, Job(Setup(), Output(name))) for name in FORMATS},
    }


def cpu_seconds(text: str) -> Counter[str]:
    seconds: Counter[str] = Counter()
    for number, passage in enumerate(read_text(text)):
        jobs = list(rivals(passage.text).items())
        first = number % len(jobs)  # the first pays for words that are not yet cached
        for name, job in jobs[first:] + jobs[:first]:
            start = time.process_time()
            job()
            seconds[name] += time.process_time() - start
    return seconds


def main() -> None:
    parser = text_parser(__doc__)
    parser.add_argument("--lines", type=int, default=41_000, help="41,000 is a million words")
    options = parser.parse_args()
    pin()
    lines = read_lines(options.text, options.lines)
    one = in_turns(rivals(SENTENCE), CALLS)
    many, words = cpu_seconds("\n".join(lines)), word_count(lines)
    print(f"{machine()}\n\n| | one sentence | ratio | {words:,} words | ratio |")
    print("| --- | --- | --- | --- | --- |")
    for name in one:
        print(
            f"| {name} | {one[name] * 1000:.2f} ms | {one[name] / one['analyze_many']:.2f}x "
            f"| {many[name]:.1f} s | {many[name] / many['analyze_many']:.2f}x |"
        )


if __name__ == "__main__":
    main()
