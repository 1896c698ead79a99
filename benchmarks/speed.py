"""verbwise against spaCy's small English pipeline: words a second, start-up and memory."""

import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator

import spacy
from timing import in_turns, machine, pin, read_lines, text_parser, word_count

import verbwise

PEER = "en_core_web_sm"
TURNS = 4
SENTENCE = "The committee sent its report to the mayor."
_PEAK = "; print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
STARTS = {
    "verbwise, to its first result": f"import verbwise; verbwise.analyze({SENTENCE!r})",
    "spaCy, to a loaded model": f"import spacy; spacy.load({PEER!r})",
}


def main() -> None:
    parser = text_parser(__doc__)
    parser.add_argument("--lines", type=int, default=4000, help="how many lines to read")
    parser.add_argument("--model", help="a model folder")
    arguments = parser.parse_args()
    pin()
    lines = read_lines(arguments.text, arguments.lines)
    print(f"{word_count(lines):,} words; {machine()}; spaCy {spacy.__version__}\n")
    print_rates(lines, verbwise.Analyzer(arguments.model))
    print_starts()


def print_rates(lines: list[str], analyzer: verbwise.Analyzer) -> None:
    whole, bare = spacy.load(PEER), spacy.load(PEER, exclude=["ner"])
    systems: dict[str, Callable[[list[str]], Iterable[object]]] = {
        "verbwise, `analyze_many`": analyzer.analyze_many,
        "verbwise, sentence by sentence": lambda part: map(analyzer.analyze, part),
        "spaCy, `pipe`": lambda part: whole.pipe(part, batch_size=32),
        "spaCy, sentence by sentence": lambda part: map(whole, part),
        "spaCy's tagger and parser, `pipe`": lambda part: bare.pipe(part, batch_size=32),
    }
    # Each job of verbwise gets lines of its own, so that no cache has seen its text.
    seconds, words = dict.fromkeys(systems, 0.0), dict.fromkeys(systems, 0)
    parts = _parts(lines, 2 * TURNS)
    for batched in parts:
        single = next(parts)
        for name, system in systems.items():
            part = single if "by sentence" in name else batched
            job = {name: lambda system=system, part=part: deque(system(part), 0)}
            seconds[name] += in_turns(job, 1)[name]
            words[name] += word_count(part)
    rates = {name: words[name] / seconds[name] for name in systems}
    many, single_rate, pipe, call, tagger = rates.values()
    print("| system | words a second |\n| --- | ---: |")
    for name, rate in rates.items():
        print(f"| {name} | {rate:,.0f} |")
    print("\n| verbwise against | ratio |\n| --- | ---: |")
    print(f"| spaCy's default pipeline, in batches | {many / pipe:.1f}x |")
    print(f"| spaCy's default pipeline, sentence by sentence | {single_rate / call:.1f}x |")
    print(f"| spaCy's tagger and parser alone, in batches | {many / tagger:.1f}x |\n")


def print_starts() -> None:
    peaks = {}

    def start(name: str) -> None:
        code = STARTS[name] + _PEAK * (sys.platform == "linux")
        peaks[name] = int(subprocess.check_output([sys.executable, "-c", code]) or 0) / 1024

    seconds = in_turns({name: lambda name=name: start(name) for name in STARTS})
    print("| from process start | seconds | peak memory, MB |\n| --- | ---: | ---: |")
    for name in STARTS:
        print(f"| {name} | {seconds[name]:.2f} | {peaks[name]:.0f} |")
    ours, theirs = seconds.values()
    print(f"\nverbwise starts {theirs / ours:.1f}x as fast.")


def _parts(lines: list[str], count: int) -> Iterator[list[str]]:
    return (lines[number::count] for number in range(count))


if __name__ == "__main__":
    main()
