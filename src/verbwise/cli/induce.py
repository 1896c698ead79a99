"""`verbwise induce`."""

import json
import re
import shutil
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from verbwise.cli.corpus import (
    ColumnOption,
    EncodingOption,
    JobsOption,
    SchedulerOption,
    open_corpus,
    warn,
)
from verbwise.cli.options import LexiconOption, ModelOption, check_free
from verbwise.errors import VerbwiseError

if TYPE_CHECKING:
    from verbwise.induction.proposals import Proposal

_VERB = re.compile(r"[^\W\d_]+(?:[-_ ][^\W\d_]+)*")


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"


def induce(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH", help="Your text: files, folders, globs or URLs, or - for a pipe."
        ),
    ],
    verbs: Annotated[
        list[str] | None,
        typer.Option(
            "--verb",
            metavar="VERB",
            help="Only this verb, in its base form, listed or not. May be repeated. "
            "Default: every verb that the lexicon lacks.",
        ),
    ] = None,
    output_format: Annotated[
        Format, typer.Option("--format", "-f", help="jsonl is a verb a line.")
    ] = Format.TABLE,
    min_confidence: Annotated[
        float,
        typer.Option(
            min=0, max=1, metavar="P", help="Keep only the verbs whose best class is this probable."
        ),
    ] = 0.0,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE.xml", help="Also write each new verb into its best class, for --lexicon."
        ),
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace a file that is at --out.")
    ] = False,
    column: ColumnOption = None,
    encoding: EncodingOption = "utf-8",
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    model: ModelOption = None,
    lexicon: LexiconOption = None,
) -> None:
    """Propose classes for verbs from their uses in a corpus."""
    from verbwise.corpus import Setup, map_shards
    from verbwise.induction.fitted import network_digest, read_fitted
    from verbwise.induction.proposals import Proposer
    from verbwise.induction.tally import MOST_VERBS, Tallies
    from verbwise.induction.uses import Search
    from verbwise.model.folder import read_lexicon, read_model

    setup = Setup(model, tuple(lexicon or ()))
    if out:
        _check_out(out, overwrite, setup.lexicon)
    listed = read_lexicon(model, setup.lexicon)
    asked = _asked(verbs or (), listed.lemmas)
    fitted = read_fitted()
    same_network = network_digest(read_model(model).folder) == fitted.network
    proposer = Proposer(fitted, listed, same_network)
    if not same_network:
        warn("the model has a network of its own, for which the confidences are not calibrated")
    setup = setup.absolute() if scheduler else setup
    search = Search(setup, asked, setup.fingerprint() if scheduler else None)
    tallies = Tallies(fitted.words.numbers)
    with open_corpus(paths, encoding=encoding, column=column) as corpus:
        with closing(map_shards(search, corpus.shards(), jobs, scheduler)) as found:
            for uses in found:
                tallies.add(uses)
        if corpus.failures and not tallies.verbs:
            return
        if tallies.forgotten:
            warn(
                f"the text has over {MOST_VERBS:,} new verbs, so {tallies.forgotten:,} uses of "
                "the rarest were dropped. --verb misses none"
            )
        if not asked:
            tallies.join_spellings()
            if not tallies.verbs:
                warn("found no verb that the lexicon lacks. --verb checks a listed one")
        seen = tallies.verbs
        lemmas = asked or sorted(seen, key=lambda one: (-seen[one].count, one))
        proposals = [proposer.propose(lemma, seen.get(lemma)) for lemma in lemmas]
        if min_confidence:
            proposals = [
                one
                for one in proposals
                if one.classes and one.classes[0].confidence >= min_confidence
            ]
        # The file comes first, since a reader such as `head` may close the pipe.
        if out:
            _write(out, proposals)
        _print(proposals, output_format, bool(asked))


def _asked(verbs: Sequence[str], listed: Iterable[str]) -> tuple[str, ...]:
    from verbwise.lexicon import lemma_key
    from verbwise.text.lemmas import Lemmatizer
    from verbwise.text.words import plain

    asked, as_listed = {}, Lemmatizer(listed).as_given
    for verb in verbs:
        spelt = as_listed(" ".join(plain(verb).lower().split()))
        if not _VERB.fullmatch(spelt):
            raise VerbwiseError(f"--verb {verb!r}: give one verb, such as google or 'log in'")
        asked[lemma_key(spelt)] = spelt
    return tuple(asked.values())


def _check_out(out: Path, overwrite: bool, lexicons: Sequence[Path]) -> None:
    if out.suffix.lower() != ".xml" or out.is_dir():
        raise VerbwiseError(f"{out}: --out takes a file whose name ends in .xml")
    if out.resolve() in map(Path.resolve, lexicons):
        raise VerbwiseError(f"{out}: it is also a --lexicon, whose verbs would be lost")
    check_free(out, overwrite)


def _write(out: Path, proposals: Sequence["Proposal"]) -> None:
    from verbwise.induction.proposals import extension
    from verbwise.lexicon.writer import write_classes

    if not (classes := extension(proposals)):
        warn(f"{out}: not written, for no new verb has enough evidence")
        return
    write_classes(out, classes)
    count = sum(len(one.own_members) for one in classes)
    warn(f"{out}: {count:,} verb{'s' * (count != 1)}. Check it, then use it with --lexicon")


def _print(proposals: Sequence["Proposal"], output_format: Format, asked: bool) -> None:
    from verbwise.formats.table import Terminal
    from verbwise.induction.report import report

    if output_format is Format.JSONL:
        sys.stdout.writelines(f"{json.dumps(one.to_dict())}\n" for one in proposals)
    elif proposals:
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
        print("\n\n".join(report(proposals, Terminal(width), asked)))
    sys.stdout.flush()
