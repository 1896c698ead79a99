"""A verb's arguments as `analyze` finds them, as features.

The model has seen VerbNet's classes, so these never enter a Levin48 or Joanis15 figure.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from verbwise.analysis.analyzer import Analyzer
from verbwise.analysis.values import Event
from verbwise.experiments.parses import Shard
from verbwise.experiments.verb_types.counts import Counts, Tally
from verbwise.experiments.verb_types.windows import Occurrences


def argument_features(event: Event) -> list[str]:
    """The labels in order around the verb, and each label with its preposition and last word."""
    places = [(event.verb.start, "Vpassive" if event.passive else "V")]
    features = []
    for argument in event.arguments:
        place = " ".join(filter(None, [argument.label, (argument.preposition or "").lower()]))
        features += [place, f"{argument.label}({argument.filler.text.rpartition(' ')[2].lower()})"]
        if not argument.label.startswith("ARGM"):
            places.append((argument.start, place))
    return ["-".join(place for _, place in sorted(places)), *features]


def count_arguments(shards: Iterable[Shard], verbs: Sequence[str], analyzer: Analyzer) -> Counts:
    """Only the sentences that hold one of the verbs are analysed."""
    rows = {verb: row for row, verb in enumerate(verbs)}
    tally = Tally(len(verbs))
    for shard in shards:
        uses = Occurrences.of(shard, rows, "VERB").positions
        wanted = set((np.searchsorted(shard.bounds, uses, side="right") - 1).tolist())
        found = [
            (rows[event.lemma], feature)
            for number, parse in enumerate(shard)
            if number in wanted
            for event in analyzer.analyze_tokens(parse.words).events
            if event.lemma in rows
            for feature in argument_features(event)
        ]
        tally.add([row for row, _ in found], [feature for _, feature in found])
    return tally.counts()
