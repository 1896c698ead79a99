"""The clues to a verb's class. Each is a number for every class of the lexicon in use."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from verbwise.induction.fitted import Fitted
from verbwise.induction.neighbours import Matrix, Positions, unit_rows
from verbwise.induction.profiles import Space
from verbwise.induction.tally import SAMPLE, Tally
from verbwise.lexicon import Lexicon, lemma_key

NEARBY_ALONE = ("size", "nearby centre", "nearby votes")

_SHARPNESS = 15  # how much more a near member's vote counts than a far one's
_AFFIXES = {
    "ending": (slice(-2, None), slice(-3, None), slice(-4, None)),
    "beginning": (slice(2), slice(3), slice(4)),
}
_AFFIX_DOUBT = 20  # verbs of no special class that are added to those with an affix


class Clues(NamedTuple):
    """`likeness` is the verb's similarity to each verb of `Fitted.lemmas`, from -1 to 1."""

    by_name: dict[str, Matrix]
    likeness: Matrix
    uses: int

    def only(self, names: Sequence[str]) -> "Clues":
        return self._replace(by_name={name: self.by_name[name] for name in names})

    @property
    def blend(self) -> str:
        """Which clues there are. Each blend has weights of its own."""
        return ", ".join(self.by_name)

    @property
    def terms(self) -> Matrix:
        """A row a class. Each clue stands twice, so that its weight can move with the uses."""
        clues = np.column_stack(list(self.by_name.values())).astype(np.float32)
        return np.hstack([clues, clues * np.float32(min(self.uses, SAMPLE) ** -0.5)])


class Members:
    """The verbs of a lexicon that have a profile: member `rows[i]` is in class `classes[i]`."""

    def __init__(self, lexicon: Lexicon, lemmas: Sequence[str]) -> None:
        self._columns = {one.id: column for column, one in enumerate(lexicon)}
        self._lexicon = lexicon
        pairs = [(row, one) for row, lemma in enumerate(lemmas) for one in self.columns(lemma)]
        self.rows: Positions
        self.classes: Positions
        self.rows, self.classes = np.array(pairs, np.int64).reshape(-1, 2).T
        # A verb of three classes is a third of a member of each.
        self.shares = (1 / np.bincount(self.rows)[self.rows]).astype(np.float32)

    def columns(self, lemma: str) -> list[int]:
        """The places of a verb's classes in the lexicon's order."""
        return [self._columns[one.id] for one in self._lexicon.classes(lemma)]

    def table(self, count: int) -> Matrix:
        """The share of each of `count` verbs in each class."""
        table = np.zeros((count, len(self._columns)), np.float32)
        table[self.rows, self.classes] = self.shares
        return table


class Investigator:
    """Compares a verb with the members of each class.

    The states of the members are of use only if the verb's came from the `same_network`.
    """

    def __init__(self, fitted: Fitted, lexicon: Lexicon, same_network: bool) -> None:
        self._fitted, self._same_network = fitted, same_network
        self.members = members = Members(lexicon, fitted.lemmas)
        self._rows = {lemma: row for row, lemma in enumerate(fitted.lemmas)}
        self._table = members.table(len(fitted.lemmas))
        self._sums = {one: self._table.T @ one.members for one in (fitted.nearby, fitted.states)}
        self._centres = {space: unit_rows(sums) for space, sums in self._sums.items()}
        # New verbs have one sense as a rule, so it is the verbs of one class that they resemble.
        single = {one: own[0] for one in lexicon.lemmas if len(own := members.columns(one)) == 1}
        self._sizes = np.bincount(list(single.values()), minlength=len(lexicon)) + 0.5
        self._spelt: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
        for lemma, column in single.items():
            for name, cuts in _AFFIXES.items():
                for cut in cuts:
                    self._spelt[name, lemma[cut]][lemma] = column
        places = {class_id: n for n, class_id in enumerate(fitted.dictionary.class_ids)}
        twins = (lexicon.translate(one.id, Lexicon.default()) for one in lexicon)
        self._in_dictionary = np.array([places.get(twin or "", -1) for twin in twins])

    def clues(self, lemma: str, tally: Tally, as_member: bool = False) -> Clues:
        """Unless `as_member`, a listed verb is not compared with its own known profile."""
        fitted, key = self._fitted, lemma_key(lemma)
        own = None if as_member else self._rows.get(key)
        rows, values = fitted.words.weighted(tally.windows)
        profiles = {"nearby": (fitted.nearby, fitted.nearby.profile(values, rows))}
        if self._same_network:
            profiles["states"] = fitted.states, fitted.states.profile(tally.state)
        clues, likenesses = {"size": np.log(self._sizes)}, []
        for name, (space, profile) in profiles.items():
            likeness = space.members @ profile
            if own is not None:
                likeness[own] = -1
            clues[f"{name} centre"] = self._centres_without(space, own) @ profile
            clues[f"{name} votes"] = np.log1p(np.exp(_SHARPNESS * likeness) @ self._table)
            likenesses.append(likeness)
        clues["odds"] = np.log(tally.odds + 1e-4)
        clues |= {name: self._spelling(name, key) for name in _AFFIXES}
        if key in fitted.dictionary.rows and not self.members.columns(key):
            scores = np.append(fitted.dictionary.scores(key), 0)[self._in_dictionary]
            clues["dictionary"] = np.log(scores + 0.02)
        return Clues(clues, np.mean(likenesses, axis=0), tally.count)

    def _centres_without(self, space: Space, row: int | None) -> Matrix:
        if row is None:
            return self._centres[space]
        sums = self._sums[space] - np.outer(self._table[row], space.members[row])
        sums[self._table.sum(0) == self._table[row]] = 0  # it was the only member
        return unit_rows(sums)

    def _spelling(self, name: str, lemma: str) -> Matrix:
        """How much likelier each class is among the verbs that begin or end as this one does."""
        expected = _AFFIX_DOUBT * self._sizes / self._sizes.sum()
        lifts = []
        for cut in _AFFIXES[name]:
            alike = self._spelt.get((name, lemma[cut]), {})
            columns = np.array([column for one, column in alike.items() if one != lemma], np.int64)
            lifts.append(np.log1p(np.bincount(columns, minlength=len(expected)) / expected))
        return np.asarray(np.mean(lifts, axis=0))
