"""The feature sets by name: the paper's, and the kernels that the best system combines."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial

import numpy as np

from verbwise.experiments.verb_types import inventory
from verbwise.experiments.verb_types.counts import Counts, Tally
from verbwise.experiments.verb_types.evidence import Evidence
from verbwise.experiments.verb_types.joanis import joanis_features
from verbwise.experiments.verb_types.weighting import centred, ranked
from verbwise.induction.neighbours import Matrix, correlation, unit_rows
from verbwise.lexicon import Lexicon

BEST = "everything"
_COLUMNS = 8000


class Features:
    """`states` are encoders' vectors, and `arguments` the counts from `analyze`."""

    def __init__(
        self, evidence: Evidence, states: Iterable[Matrix] = (), arguments: Counts | None = None
    ) -> None:
        self._evidence, self._states, self._arguments = evidence, list(states), arguments
        self.verbs = evidence.verbs

    def of_paper(self, name: str) -> Counts | Matrix:
        return self._joanis if name == "JOANIS07" else self._counts(name)

    def combinations(self) -> dict[str, list[Matrix]]:
        """The kernels of each system beyond the paper's. The last, `BEST`, has them all."""
        counts = self._evidence.counts
        nearby = [
            *_kernels(counts, correlation, "NEAR", "WIDE", "NOUN"),
            *_kernels(counts, np.sqrt, "NEAR"),
        ]
        # The floor keeps a rare preposition's noise from counting like a real difference.
        syntax = [
            *_kernels(counts, correlation, "SLOT", "MOD"),
            *_kernels(counts, np.sqrt, "DR", "SCF", "FORM"),
            _kernel(_standard(np.sqrt(self._joanis), 0.05)),
        ]
        states = [_kernel(_standard(vectors, 1e-6)) for vectors in self._states]
        arguments = []
        if self._arguments:
            weightings = correlation, np.sqrt
            arguments = [_kernel(weigh(_widest(self._arguments))) for weigh in weightings]
        spelling = [_kernel(_spelling(self.verbs))]
        systems = {
            "nearby words": nearby,
            "encoder states": states,
            "arguments": arguments,
            "no parser": nearby + spelling + states + arguments,
            "parses": syntax,
            "no encoder": nearby + spelling + syntax + arguments if states else [],
            BEST: nearby + spelling + syntax + arguments + states,
        }
        return {name: kernels for name, kernels in systems.items() if kernels}

    def _counts(self, name: str) -> Counts:
        counts = self._evidence.counts
        if name.startswith("binary "):
            return inventory.binary(self._counts(name.removeprefix("binary ")))
        if name == "FilteredLevinSCF":
            return inventory.filtered(self._counts("UnfilteredLevinSCF"))
        if name == "UnfilteredLevinSCF":
            frames = set(inventory.frame_inventory(Lexicon.default()))
            return counts["SCF"].regrouped(partial(inventory.backed_off, inventory=frames))
        return counts["SCF"].beside(counts["CO"]) if name == "ScfCo" else counts[name]

    @cached_property
    def _joanis(self) -> Matrix:
        counts, uses = self._evidence.counts, self._evidence.uses
        groups = joanis_features(counts["JOANIS07"], counts["SLOT"], uses, Lexicon.default())
        return np.column_stack([values for group in groups.values() for values in group.values()])


def _kernels(
    counts: Mapping[str, Counts], weigh: Callable[[Matrix], Matrix], *names: str
) -> list[Matrix]:
    return [_kernel(weigh(_widest(counts[name]))) for name in names]


def _widest(counts: Counts) -> Matrix:
    """The features that most verbs have: one that a single verb has can relate it to nothing."""
    columns = ranked(counts.matrix.sign(), "frequency")[:_COLUMNS]
    return np.asarray(counts.matrix[:, columns].toarray())


def _standard(vectors: Matrix, floor: float) -> Matrix:
    return np.asarray((vectors - vectors.mean(0)) / (vectors.std(0) + floor))


def _kernel(vectors: Matrix) -> Matrix:
    vectors = centred(unit_rows(vectors))
    return vectors @ vectors.T


def _spelling(verbs: list[str]) -> Matrix:
    """First and last letters, as in "unbolt" and "purify", and length; the rarer, the heavier."""
    tally = Tally(len(verbs))
    for row, verb in enumerate(verbs):
        affixes = [f"{verb[:2]}-", f"{verb[:3]}-", *(f"-{verb[-size:]}" for size in (2, 3, 4))]
        tally.add([row] * 6, [*affixes, str(min(len(verb), 9))])
    found = _widest(tally.counts())
    shared = found[:, found.sum(0) > 2]
    return np.asarray(shared * (1 + np.log(len(verbs) / shared.sum(0))))
