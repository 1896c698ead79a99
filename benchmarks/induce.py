"""`verbwise induce`: how often it is right on withheld verbs, and its time and memory.

The verbs are taken out of the lexicon. Each is given up to 300 sentences that hold one of its
forms, those first in which it looks like a verb, and `induce` finds the uses in them.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
from timing import machine, pin

sys.path.append(str(Path(__file__).parents[1] / "scripts"))
from induction_withheld import add_inputs, first_uses, lexicon_without, read_inputs, tally_of

from verbwise import Analyzer, Lexicon
from verbwise.files import open_text
from verbwise.induction.fitted import Fitted, network_digest, read_fitted
from verbwise.induction.proposals import CLASSES, FEWEST_USES, Proposal, Proposer
from verbwise.induction.uses import Use

SIZES = {"5": 5, "20": 20, "100": 100, "all": 1000}
BANDS = (0, 0.25, 0.5, 0.75, 1.001)


def is_among(lemma: str, class_ids: Sequence[str]) -> bool:
    return any(one.id in class_ids for one in Lexicon.default().classes(lemma))


def scores(rankings: Mapping[str, Sequence[str]]) -> str:
    """The true class first, and among the first five. A verb with no ranking is wrong."""
    return " / ".join(
        f"{100 * np.mean([is_among(lemma, ids[:count]) for lemma, ids in rankings.items()]):.1f}"
        for count in (1, CLASSES)
    )


def print_accuracy(fitted: Fitted, lexicon: Lexicon, uses: Mapping[str, list[Use]]) -> None:
    no_entries = replace(fitted, dictionary=replace(fitted.dictionary, rows={}))
    proposers = Proposer(fitted, lexicon), Proposer(no_entries, lexicon)
    every: tuple[list[Proposal], list[Proposal]] = [], []
    print(f"| uses of each of {len(uses)} verbs | verbs with so many | as shipped | uses alone |")
    print("| --- | --- | --- | --- |")
    for name, size in SIZES.items():
        tallies = {one: tally_of(own[:size], fitted.words.numbers) for one, own in uses.items()}
        cells = []
        for proposer, kept in zip(proposers, every, strict=True):
            proposals = [proposer.propose(lemma, tally) for lemma, tally in tallies.items()]
            kept += [one for one in proposals if one.classes]
            cells.append(
                scores({one.lemma: [c.class_id for c in one.classes] for one in proposals})
            )
        enough = sum(len(own) >= (FEWEST_USES if name == "all" else size) for own in uses.values())
        print(f"| {name} | {enough} | {' | '.join(cells)} |")
    largest = [one.id for one in sorted(lexicon, key=lambda one: -len(one.lemmas))]
    baseline = scores(dict.fromkeys(uses, largest))
    print(f"| none: the largest classes | | {baseline} | {baseline} |")
    print("\n| confidence | as shipped: cases, mean, right | uses alone |\n| --- | --- | --- |")
    for low, high in pairwise(BANDS):
        cells = [
            band([one for one in kept if low <= one.classes[0].confidence < high]) for kept in every
        ]
        print(f"| {low:.0%} to {high:.0%} | {' | '.join(cells)} |")


def band(proposals: Sequence[Proposal]) -> str:
    if not proposals:
        return "0"
    mean = np.mean([one.classes[0].confidence for one in proposals])
    right = np.mean([is_among(one.lemma, [one.classes[0].class_id]) for one in proposals])
    return f"{len(proposals)}, {mean:.0%}, {right:.0%}"


def print_misfits(fitted: Fitted, lexicon: Lexicon, uses: Mapping[str, list[Use]]) -> None:
    """Each verb is judged as if listed in its true class, and in that of another of the verbs."""
    proposer, chance = Proposer(fitted, lexicon), random.Random(0)
    places = {one.id: column for column, one in enumerate(lexicon)}
    true = {one: [places[c.id] for c in Lexicon.default().classes(one)] for one in uses}
    wrong = {one: chance.choice([c for c in true.values() if c != true[one]]) for one in uses}
    print("\n| uses | called a misfit in its true class | in a wrong class |\n| --- | --- | --- |")
    for name, size in SIZES.items():
        alarms = []
        for lemma, own in uses.items():
            if len(own) >= FEWEST_USES:
                tally = tally_of(own[:size], fitted.words.numbers)
                clues = proposer.investigator.clues(lemma, tally)
                alarms.append(
                    [proposer.fit(clues, c[lemma]) < fitted.misfit for c in (true, wrong)]
                )
        print("| {} | {:.0%} | {:.0%} |".format(name, *np.mean(alarms, axis=0)))


def cost(command: str, text: Path) -> tuple[float, float]:
    """The seconds and the peak megabytes of the whole command on one core. It needs Linux."""
    arguments = [sys.executable, "-m", "verbwise", command, text, "-f", "jsonl", "--jobs", "1"]
    start, peak = time.perf_counter(), 0.0
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL) as process:
        # The system's own count would start from the size of this process.
        while process.poll() is None:
            for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
                if line.startswith("VmHWM"):
                    peak = int(line.split()[1]) * 1024 / 1e6
            time.sleep(0.05)
    if process.returncode:
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, peak


def print_costs(corpus: Path, words: int) -> None:
    with open_text(min(corpus.glob("*.txt*"))) as file:
        lines = file.readlines()
    totals = np.cumsum([len(line.split()) for line in lines])
    print(f"\n| {machine()}; one core | words | seconds | peak memory |\n| --- | --- | --- | --- |")
    seconds = {}
    with tempfile.TemporaryDirectory() as folder:
        for command, size in (("induce", words // 10), ("induce", words), ("analyze", words)):
            count = int(np.searchsorted(totals, size, side="right"))
            (text := Path(folder, "text.txt")).write_text("".join(lines[:count]), encoding="utf-8")
            seconds[command], peak = cost(command, text)
            print(f"| {command} | {totals[count - 1]:,} | {seconds[command]:.1f} | {peak:.0f} MB |")
    print(f"| induce against analyze | | {seconds['induce'] / seconds['analyze']:.2f}x | |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_inputs(parser)
    parser.add_argument("--half", choices=("dev", "test"), default="dev")
    parser.add_argument("--verbs", type=int, default=250, help="how many of that half")
    parser.add_argument("--words", type=int, default=1_000_000, help="to time; 0 times nothing")
    options = parser.parse_args()
    pin()
    halves, selection = read_inputs(options)
    fitted, lexicon = read_fitted(), lexicon_without(halves)
    analyzer = Analyzer(lexicon=lexicon)
    if network_digest(analyzer.model.folder) != fitted.network:
        sys.exit("the model has changed: run scripts/fit_induction.py first")
    lemmas = [lemma for lemma, half in halves.items() if half == options.half][: options.verbs]
    uses = first_uses(analyzer, selection.sentences, lemmas, SIZES["all"])
    print_accuracy(fitted, lexicon, uses)
    print_misfits(fitted, lexicon, uses)
    if options.words:
        print_costs(options.corpus, options.words)


if __name__ == "__main__":
    main()
