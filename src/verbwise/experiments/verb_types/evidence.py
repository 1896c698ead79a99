"""All that a corpus says about a list of verbs, gathered in one pass."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from verbwise.experiments.parses import Shard
from verbwise.experiments.verb_types import clauses, joanis
from verbwise.experiments.verb_types.contexts import Context, add_contexts
from verbwise.experiments.verb_types.counts import Counts, Tally
from verbwise.experiments.verb_types.windows import Occurrences, count_windows
from verbwise.induction.neighbours import Matrix
from verbwise.text.lemmas import Lemmatizer

_FROM_CLAUSES: dict[str, Callable[[clauses.Clause], list[str]]] = {
    "SCF": lambda clause: [clause.frame],
    "DR": clauses.relations,
    "SLOT": clauses.fillers,
    "MOD": clauses.modifiers,
    "FORM": clauses.constructions,
    "JOANIS07": joanis.observations,
}
_FROM_WINDOWS = ("CO", "ACO", "NEAR", "WIDE", "NOUN")


@dataclass(frozen=True, eq=False)
class Evidence:
    """`counts` and `contexts` have a row for each of `verbs`."""

    verbs: list[str]
    counts: dict[str, Counts]
    contexts: list[list[Context]]

    @property
    def uses(self) -> Matrix:
        return np.asarray(self.counts["SCF"].matrix.sum(1), np.float32)

    def of(self, verbs: Sequence[str]) -> "Evidence":
        row_of = {verb: row for row, verb in enumerate(self.verbs)}
        rows = [row_of[verb] for verb in verbs]
        counts = {name: counts.rows(rows) for name, counts in self.counts.items()}
        return Evidence(list(verbs), counts, [self.contexts[row] for row in rows])


def gather(shards: Iterable[Shard], verbs: Sequence[str]) -> Evidence:
    """Holds one shard at a time. The result does not depend on how the corpus is cut up."""
    rows = {verb: row for row, verb in enumerate(verbs)}
    tallies = {name: Tally(len(verbs)) for name in (*_FROM_CLAUSES, *_FROM_WINDOWS)}
    contexts: list[list[Context]] = [[] for _ in verbs]
    lemmatizer = Lemmatizer(verbs)
    for shard in shards:
        uses, nouns = (Occurrences.of(shard, rows, upos) for upos in ("VERB", "NOUN"))
        count_windows(shard, uses, nouns, tallies)
        _count_derived_forms(shard, nouns, rows, lemmatizer, tallies["JOANIS07"])
        add_contexts(shard, uses, contexts)
        parses = list(shard)
        sentences = np.searchsorted(shard.bounds, uses.positions, side="right") - 1
        places = uses.positions - shard.bounds[sentences]
        found = [
            clauses.clause_of(parses[sentence], verb)
            for sentence, verb in zip(sentences.tolist(), places.tolist(), strict=True)
        ]
        for name, features_of in _FROM_CLAUSES.items():
            features = list(map(features_of, found))
            flat = [feature for some in features for feature in some]
            tallies[name].add(np.repeat(uses.rows, list(map(len, features))), flat)
    return Evidence(list(verbs), {name: one.counts() for name, one in tallies.items()}, contexts)


def _count_derived_forms(
    shard: Shard, nouns: Occurrences, rows: Mapping[str, int], lemmatizer: Lemmatizer, tally: Tally
) -> None:
    tally.add(nouns.rows, [joanis.AS_NOUN] * len(nouns.rows))
    adjectives = shard.column("words")[shard.where("upos", "ADJ")]
    found: dict[str, list[int]] = defaultdict(list)
    for code, times in np.column_stack(np.unique(adjectives, return_counts=True)).tolist():
        word = shard.strings[code].lower()
        if word.endswith(("ed", "en", "ing")):
            lemma = lemmatizer.lemmas(word)[0]
            if lemma != word and lemma in rows:
                present = word.endswith("ing")
                name = joanis.AS_PRESENT_ADJECTIVE if present else joanis.AS_PAST_ADJECTIVE
                found[name] += [rows[lemma]] * times
    for name, verbs in found.items():
        tally.add(verbs, [name] * len(verbs))
