"""`verbwise serve` on loopback: one sentence, 50 clients at once, and a sentence beside a book.

Every answer is compared with the library's. The server and the clients share the pinned cores.
"""

import json
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from itertools import cycle, takewhile
from typing import NamedTuple

from timing import machine, pin, read_lines, text_parser, word_count

import verbwise

CLIENTS = 50
SINGLES = 300


class Exchange(NamedTuple):
    text: str
    answer: bytes | None  # None after an error
    seconds: float


@contextmanager
def server() -> Iterator[int]:
    command = [sys.executable, "-m", "verbwise", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield int(re.findall(r":(\d+)", process.stdout.readline())[0])
        finally:
            process.terminate()


def client(port: int, texts: Iterable[str]) -> list[Exchange]:
    """Sends the texts one after another over one connection."""
    exchanges = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=300)) as connection:
        for text in texts:
            body, start = json.dumps({"text": text}).encode(), time.perf_counter()
            try:
                connection.request(
                    "POST", "/api/analyze", body, {"Content-Type": "application/json"}
                )
                response = connection.getresponse()
                content = response.read()
                answer = content if response.status == 200 else None
            except (OSError, HTTPException):
                connection.close()
                answer = None
            exchanges.append(Exchange(text, answer, time.perf_counter() - start))
    return exchanges


def report(name: str, exchanges: list[Exchange]) -> int:
    """Prints a row, and gives the number of errors and wrong answers."""
    answered = [one for one in exchanges if one.answer]
    expected = verbwise.analyze_many(one.text for one in answered)
    wrong = sum(
        json.loads(one.answer) != analysis.to_dict()
        for one, analysis in zip(answered, expected, strict=True)
    )
    errors = len(exchanges) - len(answered)
    times = sorted(one.seconds * 1000 for one in exchanges)
    cells = statistics.median(times), times[len(times) * 99 // 100], times[-1]
    shown = " | ".join(f"{cell:,.1f}" for cell in cells)
    print(f"| {name} | {len(exchanges):,} | {shown} | {errors} | {wrong} |")
    return errors + wrong


def main() -> None:
    parser = text_parser(__doc__)
    parser.add_argument("--lines", type=int, default=10_000, help="shared among the 50 clients")
    parser.add_argument("--long", type=int, default=5_000, help="lines in the long text")
    options = parser.parse_args()
    pin()
    lines = read_lines(options.text, options.lines)
    book = "\n\n".join(read_lines(options.text, options.long))
    with server() as port, ThreadPoolExecutor(CLIENTS) as pool:
        client(port, lines[-20:])
        alone = client(port, lines[:SINGLES])

        start = time.perf_counter()
        shares = pool.map(lambda first: client(port, lines[first::CLIENTS]), range(CLIENTS))
        together = [one for share in shares for one in share]
        seconds = time.perf_counter() - start

        long = pool.submit(client, port, [book])
        beside = client(port, takewhile(lambda _: not long.done(), cycle(lines)))

    print(f"{machine()}\n")
    print("| load | requests | median, ms | 99th percentile | slowest | errors | wrong answers |")
    print("| --- " * 7 + "|")
    faults = (
        report("one client, a sentence at a time", alone)
        + report(f"{CLIENTS} clients at once", together)
        + report("one client, while a long text runs", beside)
        + report(f"that text, of {word_count([book]):,} words", long.result())
    )
    print(f"\nThe {CLIENTS} clients got {len(together) / seconds:,.0f} answers a second.")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
