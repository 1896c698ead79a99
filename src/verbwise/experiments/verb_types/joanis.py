"""JOANIS07: 224 features of slots, their overlap, tense, voice, aspect and animacy."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from scipy import sparse

from verbwise.experiments.verb_types.clauses import (
    INDIRECT,
    INTRANSITIVE_SUBJECT,
    OBJECT,
    PP,
    SUBJECT,
    TRANSITIVE_SUBJECT,
    Clause,
)
from verbwise.experiments.verb_types.counts import Counts
from verbwise.experiments.verb_types.inventory import alternating_slots, preposition_groups
from verbwise.induction.neighbours import Matrix, inverse
from verbwise.lexicon import Lexicon

PREPOSITIONS, GROUPS, OVERLAPS = 51, 19, 41
AS_NOUN, AS_PAST_ADJECTIVE, AS_PRESENT_ADJECTIVE = "noun", "adjective -ed", "adjective -ing"

_ANIMATE = {"i", "me", "we", "us", "you", "he", "him", "she", "her", "they", "them"}
_MODALS = ("will", "can", "could", "might", "must", "would", "should", "may")
_ANY_MODAL = {*_MODALS, "shall", "ought"}
_TAGS = ("VB", "VBP", "VBZ", "VBG", "VBD", "VBN")
_PRONOUNS = (
    f"-self {OBJECT}",
    *(f"it {slot}" for slot in (SUBJECT, INTRANSITIVE_SUBJECT, OBJECT)),
    *(f"there {slot}" for slot in (SUBJECT, TRANSITIVE_SUBJECT)),
)


def observations(clause: Clause) -> list[str]:
    """What one use adds to the counts from which the features are made."""
    seen = [clause.tag, *(f"aux {lemma}" for lemma in clause.auxiliaries)]
    for slot in clause.slots:
        for name in (SUBJECT, clause.place(slot)) if slot.name == SUBJECT else (slot.name,):
            seen.append(name)
            if slot.word in _ANIMATE:
                seen.append(f"ANIMATE({name})")
            elif slot.word in ("it", "there"):
                seen.append(f"{slot.word} {name}")
            elif slot.word.endswith(("self", "selves")):
                seen.append(f"-self {name}")
    if clause.passive:
        seen += ["passive", "passive with agent"] if SUBJECT in seen else ["passive"]
    if any(relation == "advmod" for relation, _ in clause.modifiers):
        seen.append("adverb")
    return seen


def overlap(first: sparse.csr_array, second: sparse.csr_array) -> Matrix:
    """Footnote 2's measure for each row, between two slots' counts of the same nouns."""
    shared = first.maximum(second).multiply(first.multiply(second) > 0).sum(1)
    return np.asarray(shared * inverse(first.sum(1) + second.sum(1)), np.float32)


def joanis_features(
    observed: Counts, fillers: Counts, uses: Matrix, lexicon: Lexicon
) -> dict[str, dict[str, Matrix]]:
    """The eight groups of Table 6. Each feature has a value from 0 to about 1 for each verb."""
    columns = {feature: at for at, feature in enumerate(observed.features)}
    matrix = observed.matrix.tocsc()

    def total(names: Iterable[str]) -> Matrix:
        found = matrix[:, [columns[name] for name in names if name in columns]]
        return np.asarray(found.sum(1), np.float32)

    def shares(*names: str) -> dict[str, Matrix]:
        return {name: total([name]) * inverse(uses) for name in names}

    frequency = matrix.sum(0)
    phrases = [name for name in observed.features if name.startswith(PP)]
    phrases.sort(key=lambda name: -frequency[columns[name]])
    single = [SUBJECT, TRANSITIVE_SUBJECT, INTRANSITIVE_SUBJECT, OBJECT, INDIRECT]
    slots = {name: [name] for name in single + phrases[:PREPOSITIONS]}
    slots["other PP"] = phrases[PREPOSITIONS:]
    for group in preposition_groups(lexicon)[:GROUPS]:
        slots[f"PP{{{'|'.join(group)}}}"] = [PP + word for word in group]
    nouns = _nouns_by_slot(fillers)
    pairs = [pair for pair in alternating_slots(lexicon) if set(pair) <= nouns.keys()]
    auxiliaries = {f"aux {word}": [f"aux {word}"] for word in ("have", "be", *_MODALS)}
    auxiliaries |= {"modal": [f"aux {word}" for word in _ANY_MODAL], "aux do": ["aux do"]}
    derived = {name: total([name]) for name in (AS_NOUN, AS_PAST_ADJECTIVE, AS_PRESENT_ADJECTIVE)}
    return {
        "syntactic slots": {
            name: total(parts) * inverse(uses) for name, parts in (slots | {PP: phrases}).items()
        },
        "use of pronouns": shares(*_PRONOUNS),
        "slot overlap": {f"{a}~{b}": overlap(nouns[a], nouns[b]) for a, b in pairs[:OVERLAPS]},
        "passive": shares("passive", "passive with agent"),
        "POS of the verb": shares(*_TAGS),
        "aux, modal, adv": shares("adverb")
        | {name: total(parts) * inverse(uses) for name, parts in auxiliaries.items()},
        "derived forms": {name: n * inverse(n + uses) for name, n in derived.items()},
        "animacy of NPs": {
            f"ANIMATE({name})": total(f"ANIMATE({part})" for part in parts) * inverse(uses)
            for name, parts in slots.items()
        },
    }


def _nouns_by_slot(fillers: Counts) -> dict[str, sparse.csr_array]:
    """For each slot a matrix of verbs by nouns, with the same columns in all."""
    nouns: dict[str, int] = {}
    places: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for column, feature in enumerate(fillers.features):
        slot, _, noun = feature.partition(" ")
        places[slot].append((column, nouns.setdefault(noun, len(nouns))))
    matrix = fillers.matrix.tocsc()
    result = {}
    for slot, pairs in places.items():
        columns, targets = np.array(pairs).T
        part = matrix[:, columns].tocoo()
        shape = matrix.shape[0], len(nouns)
        result[slot] = sparse.csr_array((part.data, (part.row, targets[part.col])), shape)
    return result
