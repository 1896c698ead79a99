"""Fitting the weights with which `analysis.roles` names the arguments."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

from verbwise.analysis.clause import read_clause
from verbwise.analysis.roles import ANY_ROLE, clause_support, slot_cues, slot_support, verb_cue
from verbwise.lexicon import Lexicon
from verbwise.model.folder import RoleWeights
from verbwise.model.tags import NO_ROLE, PASSIVE
from verbwise.training.examples import Example
from verbwise.training.inventory import Inventory

_PENALTY = 0.15
_NEGLIGIBLE = 0.03


class _Choice(NamedTuple):
    """The features of each role that a slot could have, and which of them it has."""

    options: list[list[tuple[str, str]]]
    right: int


def fit_roles(examples: Iterable[Example], inventory: Inventory) -> RoleWeights:
    """Conditional logistic regression, on examples whose arguments have labels and roles."""
    numbers: dict[tuple[str, str], int] = {}
    columns, row_ends, starts, rights = [], [0], [], []
    for example in examples:
        for options, right in _choices(example, inventory):
            starts.append(len(row_ends) - 1)
            rights.append(starts[-1] + right)
            for features in options:
                columns += [numbers.setdefault(one, len(numbers)) for one in features]
                row_ends.append(len(columns))
    if not rights:
        return {}
    table = sparse.csr_array((np.ones(len(columns)), columns, row_ends))
    sizes = np.diff([*starts, table.shape[0]])

    def objective(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(table @ weights)
        shares = odds / np.repeat(np.add.reduceat(odds, starts), sizes)
        loss = -np.log(shares[rights]).sum() + _PENALTY * weights @ weights
        shares[rights] -= 1
        return loss, table.T @ shares + 2 * _PENALTY * weights

    fitted = optimize.minimize(
        objective, np.zeros(len(numbers)), jac=True, method="L-BFGS-B", options={"maxiter": 150}
    )
    weights: dict[str, dict[str, float]] = defaultdict(dict)
    for (cue, role), weight in sorted(zip(numbers, fitted.x.tolist(), strict=True)):
        if abs(weight) > _NEGLIGIBLE:
            weights[cue][role] = round(weight, 2)
    return dict(weights)


def _choices(example: Example, inventory: Inventory) -> Iterator[_Choice]:
    lexicon = Lexicon.default()
    lowered = [word.lower() for word in example.words]
    positions = {verb.index for verb in example.verbs}
    for verb in example.verbs:
        if not (verb.roles and verb.spans and verb.class_id and verb.class_id in lexicon):
            continue
        lemma = inventory.senses.of(verb.readings)[list(verb.right).index(True)][0][0]
        subclass = lexicon.subclass(lemma, verb.class_id)
        passive = example.kinds[verb.index] == PASSIVE
        clause, _, heads = read_clause(lowered, verb.index, passive, verb.spans, positions)
        given = {(start, end): role for role, start, end in verb.roles}
        whole = clause_support(subclass, clause)
        for number, (slot, head) in enumerate(zip(clause.slots, heads, strict=True)):
            ways = {NO_ROLE: set[str](), **slot_support(subclass, slot)}
            role = given.get((verb.spans[head][1], verb.spans[head][2]), "")
            if role not in ways:
                continue
            cues = [*slot_cues(verb.class_id, slot), verb_cue(verb.class_id, lemma, slot)]
            options = [
                [
                    *((cue, name) for cue in cues),
                    *((way, ANY_ROLE) for way in sorted(ways[name])),
                    *([(whole[number, name], ANY_ROLE)] if (number, name) in whole else ()),
                ]
                for name in ways
            ]
            yield _Choice(options, list(ways).index(role))
