"""Every command and public function on a small input, a large one, and ten times that.

Times are processor seconds, with a command's start-up. The labels for `evaluate`, `audit` and
`train` are the model's own classes, with the second choice for every tenth verb.
"""

import gc
import resource
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import machine, pin, read_lines, text_parser, word_count

from verbwise import Analysis, Analyzer, Lexicon, read_results
from verbwise.evaluation.labelled import LabelledSentence, LabelledVerb, write_labelled
from verbwise.text.words import word_spans

SMALL = 2  # sentences


def seconds(job: Callable[[], object]) -> float:
    def spent() -> float:
        own = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        return sum(one.ru_utime + one.ru_stime for one in own)

    gc.collect()  # or one job pays for the garbage of another
    start = spent()
    job()
    return spent() - start


def labelled(analyses: list[Analysis]) -> Iterator[LabelledSentence]:
    for number, analysis in enumerate(analyses):
        spans = word_spans(analysis.text, 0, len(analysis.text))
        verbs = []
        for event in analysis.events:
            place = (event.verb.start, event.verb.end)
            if event.class_id and event.lemma != "be" and place in spans:
                choice = event.alternatives[min(number % 10 == 0, len(event.alternatives) - 1)]
                classes = (choice.class_id,) if choice.class_id else ()
                verbs.append(
                    LabelledVerb(spans.index(place), event.lemma, classes, "human", None, ())
                )
        tokens = tuple(analysis.text[start:end] for start, end in spans)
        yield LabelledSentence(str(number), "text", analysis.text, tokens, tuple(verbs))


def timings(lines: list[str], analyzer: Analyzer) -> dict[str, float]:
    """Works in the current directory."""
    text, analyses = "\n".join(lines), list(analyzer.analyze_many(lines))
    events = [event for one in analyses for event in one.events]
    Path("text.txt").write_text(text, encoding="utf-8")
    write_labelled("labels.jsonl", labelled(analyses))
    names = ("".join(chr(97 + int(digit)) for digit in str(n)) for n in range(len(lines)))
    members = "".join(f'<MEMBER name="zor{name}"/>' for name in names)
    extension = f'<VNCLASS ID="give-13.1"><MEMBERS>{members}</MEMBERS></VNCLASS>'
    Path("verbs.xml").write_text(extension, encoding="utf-8")

    def command(line: str) -> Callable[[], object]:
        words = [sys.executable, "-m", "verbwise", *line.split()]
        return lambda: subprocess.run(words, check=True, capture_output=True)

    lexicon, records = analyzer.lexicon, list[dict[str, object]]()
    other = lexicon.extend("verbs.xml")
    jobs: dict[str, Callable[[], object]] = {
        "`verbwise analyze`": command("analyze text.txt --jobs 1"),
        "`verbwise analyze --explain`": command("analyze text.txt --jobs 1 --explain"),
        "`verbwise analyze --out`": command("analyze text.txt --jobs 1 --out results"),
        "`verbwise induce`": command("induce text.txt --jobs 1"),
        "`verbwise suggest`": command("suggest text.txt --out sheet.csv"),
        "`verbwise audit`": command("audit labels.jsonl"),
        "`verbwise train --from`": command("train --from default labels.jsonl --out model"),
        "`verbwise evaluate`": command("evaluate labels.jsonl"),
        "`verbwise lookup --lexicon`": command("lookup give-13.1 --lexicon verbs.xml"),
        "`analyze`": lambda: analyzer.analyze(text),
        "`analyze_many`": lambda: list(analyzer.analyze_many(lines)),
        "`analyze_tokens`": lambda: [analyzer.analyze_tokens(line.split()) for line in lines],
        "`predicates` and `changes`": lambda: [(one.predicates, one.changes) for one in events],
        "`to_dict`": lambda: records.extend(one.to_dict() for one in analyses),
        "`Analysis.from_dict`": lambda: list(map(Analysis.from_dict, records)),
        "`to_rows`": lambda: [one.to_rows() for one in analyses],
        "a notebook's picture": lambda: [one._repr_html_() for one in analyses],
        "`read_results`": lambda: list(read_results("results")),
        "`Lexicon.extend`": lambda: lexicon.extend("verbs.xml"),
        "`Lexicon.load`": lambda: Lexicon.load("verbs.xml"),
        "`Lexicon.classes`": lambda: [lexicon.classes(one.lemma) for one in events],
        "`Lexicon.translate`": lambda: [
            lexicon.translate(one.class_id, to=other) for one in events if one.class_id
        ],
    }
    return {name: seconds(job) for name, job in jobs.items()}


def main() -> None:
    parser = text_parser(__doc__)
    parser.add_argument("--lines", type=int, default=400, help="of the large input")
    options = parser.parse_args()
    pin()
    lines, analyzer = read_lines(options.text, 10 * options.lines), Analyzer()
    columns = {}
    for size in (SMALL, options.lines, len(lines)):
        with TemporaryDirectory() as folder, chdir(folder):
            columns[f"{word_count(lines[:size]):,} words"] = timings(lines[:size], analyzer)
    print(f"{machine()}\n\n| milliseconds | {' | '.join(columns)} | growth |")
    print("| --- | ---: | ---: | ---: | ---: |")
    small, large, larger = columns.values()
    for name in small:
        cells = " | ".join(f"{1000 * own[name]:,.1f}" for own in columns.values())
        print(f"| {name} | {cells} | {larger[name] / large[name]:.1f}x |")


if __name__ == "__main__":
    main()
