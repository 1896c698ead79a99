"""From a verb's uses to ranked classes, and from those to an extension of the lexicon."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np

from verbwise.induction.clues import NEARBY_ALONE, Clues, Investigator
from verbwise.induction.fitted import Fitted
from verbwise.induction.neighbours import Matrix, Positions
from verbwise.induction.tally import Tally
from verbwise.induction.uses import Example
from verbwise.lexicon import Lexicon, Member, VerbClass
from verbwise.model.classes import softmax

FEWEST_USES = 5
CLASSES = 5

_NEAREST, _NEAREST_IN_CLASS = 5, 3


class Status(StrEnum):
    NEW = "new"
    FITS = "fits its classes"
    MISFIT = "fits none of its classes"
    TOO_LITTLE = "too little evidence"


class Candidate(NamedTuple):
    """A class, with those of its members that are most like the verb."""

    class_id: str
    confidence: float
    members: tuple[str, ...]


@dataclass(frozen=True)
class Proposal:
    """`listed` has the verb's classes in the lexicon, and `evidence` what the ranking rests on."""

    lemma: str
    status: Status
    uses: int
    listed: tuple[str, ...]
    examples: tuple[Example, ...]
    classes: tuple[Candidate, ...] = ()
    nearest: tuple[str, ...] = ()
    evidence: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {
            "classes": [one._asdict() for one in self.classes],
            "examples": [one._asdict() for one in self.examples],
        }


class Proposer:
    def __init__(self, fitted: Fitted, lexicon: Lexicon, same_network: bool = True) -> None:
        self._fitted, self._lexicon = fitted, lexicon
        self._class_ids = [one.id for one in lexicon]
        self.investigator = Investigator(fitted, lexicon, same_network)

    def propose(self, lemma: str, tally: Tally | None) -> Proposal:
        listed = tuple(one.id for one in self._lexicon.classes(lemma))
        uses, examples = (tally.count, tally.examples) if tally else (0, ())
        if not tally or uses < FEWEST_USES:
            return Proposal(lemma, Status.TOO_LITTLE, uses, listed, examples)
        clues, status = self.investigator.clues(lemma, tally), Status.NEW
        if listed:
            # The network knows a listed verb by sight, however it is used. Its neighbours do not.
            usual = self.investigator.clues(lemma, tally, as_member=True)
            fits = self.fit(usual, self.investigator.members.columns(lemma)) >= self._fitted.misfit
            clues, status = (
                (clues, Status.FITS) if fits else (clues.only(NEARBY_ALONE), Status.MISFIT)
            )
        odds, members = self.odds(clues), self.investigator.members
        classes = tuple(
            Candidate(
                self._class_ids[column],
                round(float(odds[column]), 3),
                self._nearest(lemma, clues, members.rows[members.classes == column])[
                    :_NEAREST_IN_CLASS
                ],
            )
            for column in np.argsort(-odds, kind="stable")[:CLASSES]
        )
        nearest = self._nearest(lemma, clues, np.unique(members.rows))
        evidence = ("uses", "WordNet") if "dictionary" in clues.by_name else ("uses",)
        return Proposal(lemma, status, uses, listed, examples, classes, nearest, evidence)

    def odds(self, clues: Clues) -> Matrix:
        """The probability of each class of the lexicon."""
        logits = clues.terms @ np.array(self._fitted.weights[clues.blend])
        return softmax(logits)

    def fit(self, clues: Clues, columns: list[int]) -> float:
        """By nearby words alone, the probability of these classes over that of the likeliest."""
        odds = self.odds(clues.only(NEARBY_ALONE))
        return float(odds[columns].sum() / odds.max())

    def _nearest(self, lemma: str, clues: Clues, rows: Positions) -> tuple[str, ...]:
        best = rows[np.argsort(-clues.likeness[rows], kind="stable")[: _NEAREST + 1]]
        names = (self._fitted.lemmas[row] for row in best)
        return tuple(name for name in names if name != lemma)[:_NEAREST]


def extension(proposals: Iterable[Proposal]) -> list[VerbClass]:
    """Each new verb as a member of its likeliest class, marked so that an editor can tell."""
    members: dict[str, list[Member]] = defaultdict(list)
    for one in sorted(proposals, key=lambda one: one.lemma):
        if one.status is Status.NEW:
            best = one.classes[0]
            marks = ("induced", f"confidence={best.confidence:.2f}", f"uses={one.uses}")
            members[best.class_id].append(Member(one.lemma.replace(" ", "_"), marks))
    return [VerbClass(class_id, tuple(own)) for class_id, own in sorted(members.items())]
