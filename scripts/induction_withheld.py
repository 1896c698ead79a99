"""The withheld verbs, which stand in for new ones: for `fit_induction.py` and the benchmark."""

import argparse
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path

from induction_sentences import Selection, select

from verbwise import Analyzer, Lexicon
from verbwise.files import open_text
from verbwise.formats.passage import Passage
from verbwise.induction.tally import Tally
from verbwise.induction.uses import Finder, Use
from verbwise.lexicon import VerbClass, lemma_key


def add_inputs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "corpus", type=Path, help="a folder of *.txt or *.txt.xz, a sentence a line"
    )
    parser.add_argument("withheld", type=Path, help="a TSV of verb and split, dev or test")
    parser.add_argument(
        "--cache", type=Path, default=Path("build/induction"), help="keeps the chosen sentences"
    )


def read_inputs(options: argparse.Namespace) -> tuple[dict[str, str], Selection]:
    """Each withheld verb's half, and what the corpus has for all verbs."""
    with open_text(options.withheld) as file:
        halves = dict(line.split() for line in islice(file, 1, None) if line.strip())
    return halves, select(sorted(options.corpus.glob("*.txt*")), halves, options.cache)


def lexicon_without(lemmas: Collection[str]) -> Lexicon:
    def without(part: VerbClass) -> VerbClass:
        members = tuple(one for one in part.own_members if lemma_key(one.lemma) not in lemmas)
        return replace(part, own_members=members, subclasses=tuple(map(without, part.subclasses)))

    return Lexicon(map(without, Lexicon.default()))


def first_uses(
    analyzer: Analyzer, sentences: Mapping[str, list[str]], lemmas: Collection[str], count: int
) -> dict[str, list[Use]]:
    """Up to `count` uses of each verb, as `induce --verb` finds them in its sentences."""
    finder, found = Finder(analyzer, list(lemmas)), {}
    for lemma in lemmas:
        uses = finder.uses([Passage(line) for line in sentences.get(lemma, ())])
        found[lemma] = list(islice((use for use in uses if use.lemma == lemma), count))
    return found


def tally_of(uses: Iterable[Use], numbers: Mapping[str, int]) -> Tally | None:
    tally = None
    for use in uses:
        tally = tally or Tally(use)
        tally.add(use, numbers)
    return tally
