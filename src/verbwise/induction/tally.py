"""What the uses of each verb add up to, in memory that does not grow with the corpus."""

from array import array
from collections.abc import Iterable, Mapping
from heapq import nsmallest

import numpy as np

from verbwise.induction.neighbours import REACH, Matrix, Positions
from verbwise.induction.uses import Example, Use
from verbwise.text.lemmas import Lemmatizer

SAMPLE = 500  # uses of a verb whose nearby words are kept
MOST_VERBS = 10_000
EXAMPLES = 3

_HANDY_LENGTH = 80  # characters of an example


class Tally:
    """The uses of one verb. A sentence that comes again counts once, while the sample has it."""

    def __init__(self, first: Use) -> None:
        self.count, self.form = 0, first.window[REACH]
        self.seen_bare = False
        self._states, self._odds = np.zeros_like(first.state), np.zeros_like(first.odds)
        self._windows: dict[int, bytes] = {}
        self._examples: list[Example] = []

    def add(self, use: Use, numbers: Mapping[str, int]) -> None:
        if use.checksum in self._windows:
            return
        self.seen_bare |= not use.window[REACH].endswith(("ed", "ing"))
        window = array("H", [numbers.get(word, 0) for word in use.window]).tobytes()
        self._grow(1, use.state, use.odds, {use.checksum: window}, [use.example])

    def merge(self, other: "Tally") -> None:
        self._grow(other.count, other._states, other._odds, other._windows, other._examples)

    def _grow(
        self,
        count: int,
        states: Matrix,
        odds: Matrix,
        windows: Mapping[int, bytes],
        examples: Iterable[Example],
    ) -> None:
        self.count += count
        self._states += states
        self._odds += odds
        self._windows.update(windows)
        if len(self._windows) > SAMPLE * 5 // 4:
            self._windows = dict(self._sample())
        self._examples = sorted(
            dict.fromkeys([*self._examples, *examples]),
            key=lambda one: abs(len(one.text) - _HANDY_LENGTH),
        )[:EXAMPLES]

    def _sample(self) -> list[tuple[int, bytes]]:
        """The lowest checksums: a random sample of all the corpus, whatever its order."""
        return nsmallest(SAMPLE, self._windows.items())

    @property
    def windows(self) -> Positions:
        """A row for each sampled use: the numbers of the words around it."""
        flat = np.frombuffer(b"".join(window for _, window in self._sample()), np.uint16)
        return flat.reshape(-1, 2 * REACH + 1).astype(np.int64)

    @property
    def state(self) -> Matrix:
        return self._states / np.float32(self.count)

    @property
    def odds(self) -> Matrix:
        return self._odds / np.float32(self.count)

    @property
    def examples(self) -> tuple[Example, ...]:
        return tuple(self._examples)


class Tallies:
    """A tally for each verb. `forgotten` counts the uses that were dropped for want of room."""

    def __init__(self, numbers: Mapping[str, int]) -> None:
        self._numbers = numbers
        self.verbs: dict[str, Tally] = {}
        self.forgotten = 0

    def add(self, uses: Iterable[Use]) -> None:
        for use in uses:
            if use.lemma not in self.verbs:
                if len(self.verbs) >= MOST_VERBS:
                    self._forget_rarest()
                self.verbs[use.lemma] = Tally(use)
            self.verbs[use.lemma].add(use, self._numbers)

    def _forget_rarest(self) -> None:
        """Typos and names that pass for verbs never stop coming."""
        for lemma in nsmallest(MOST_VERBS // 4, self.verbs, lambda one: self.verbs[one].count):
            self.forgotten += self.verbs.pop(lemma).count

    def join_spellings(self) -> None:
        """Alone, "yeeted" may be taken for a form of "yeete". "Yeets" in the corpus settles it."""
        bare = {lemma for lemma, tally in self.verbs.items() if tally.seen_bare}
        lemmatizer = Lemmatizer(bare)
        for lemma, tally in list(self.verbs.items()):
            if lemma not in bare and (better := lemmatizer.lemmas(tally.form)[0]) in bare:
                self.verbs[better].merge(self.verbs.pop(lemma))
