"""Where the class errors are: results by verb, and the commonest confusions."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from verbwise.evaluation.comparison import Outcome
from verbwise.evaluation.measures import accuracy
from verbwise.lexicon import lemma_key

NOT_FOUND = "verb not found"
NO_CLASS = "none"


class VerbResult(NamedTuple):
    verb: str
    labels: int
    errors: int
    accuracy: float


class Confusion(NamedTuple):
    """`errors` verbs were `labelled` one way and `given` another class. `verbs` says which."""

    labelled: str
    given: str
    errors: int
    verbs: tuple[str, ...]


def by_verb(outcomes: Iterable[Outcome]) -> list[VerbResult]:
    """Every verb, those with the most errors first."""
    rights = defaultdict(list)
    for one in outcomes:
        rights[lemma_key(one.verb.lemma)].append(one.class_is_right)
    results = [
        VerbResult(verb, len(own), own.count(False), accuracy(own)) for verb, own in rights.items()
    ]
    return sorted(results, key=lambda one: (-one.errors, -one.labels, one.verb))


def confusions(outcomes: Iterable[Outcome]) -> list[Confusion]:
    """Every pair of a label and a wrong answer, the commonest first."""
    verbs: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for one in outcomes:
        if not one.class_is_right:
            labelled = " or ".join(sorted(one.verb.classes or [NO_CLASS]))
            given = (one.class_id or NO_CLASS) if one.event else NOT_FOUND
            verbs[labelled, given][lemma_key(one.verb.lemma)] += 1
    found = [
        Confusion(*pair, own.total(), tuple(verb for verb, _ in own.most_common()))
        for pair, own in verbs.items()
    ]
    return sorted(found, key=lambda one: (-one.errors, one.labelled, one.given))
