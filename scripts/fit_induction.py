"""Fits the file that `verbwise induce` ships, for the shipped model. It needs the research extra.

The spaces and the dictionary never see the class of a withheld verb. The weights of the clues and
the threshold for a misfit are fitted to the dev half of them.
"""

import argparse
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from induction_dictionary import fit_dictionary
from induction_sentences import Selection
from induction_withheld import add_inputs, first_uses, lexicon_without, read_inputs, tally_of
from scipy import linalg, optimize, sparse
from scipy.special import softmax
from sklearn.utils.extmath import randomized_svd

from verbwise import Analyzer, Lexicon
from verbwise.induction.clues import NEARBY_ALONE, Clues, Investigator, Members
from verbwise.induction.fitted import SHIPPED, Fitted, network_digest, write_fitted
from verbwise.induction.neighbours import NEARBY, REACH, Matrix, Positions, inverse, unit_rows
from verbwise.induction.profiles import NearbyWords, Space, nearby_features
from verbwise.induction.proposals import FEWEST_USES, Proposer
from verbwise.induction.uses import Use

FEATURES = 20_000
NEARBY_AXES, STATE_AXES = 192, 128
SHRINKAGE = 0.3
MEMBER_USES = 6  # that go through the network
SIZES = (5, 10, 20, 60)  # uses of a dev verb
FALSE_ALARMS = 0.03


def windows_of(selection: Selection, lemma: str) -> Positions:
    """As `Tally.windows`, with the corpus's words numbered from 1."""
    verbs, bounds = selection.verbs[lemma], selection.bounds
    following = np.searchsorted(bounds, verbs, side="right")
    places = verbs[:, None] + np.arange(-REACH, REACH + 1)
    inside = (places >= bounds[following - 1, None]) & (places < bounds[following, None])
    return np.where(inside, selection.words.take(places, mode="clip") + 1, 0)


def count_nearby(
    selection: Selection, lemmas: Sequence[str], labelled: np.ndarray
) -> tuple[NearbyWords, sparse.csr_array]:
    """The features that the most labelled verbs have, and every verb's vector of them."""
    windows = [windows_of(selection, lemma) for lemma in lemmas]
    counted = [nearby_features(windows[row]) for row in np.flatnonzero(labelled)]
    features, counts = map(np.concatenate, zip(*counted, strict=True))
    spread = np.bincount(features)
    spread[: len(NEARBY)] = 0  # no word
    kept = np.sort(np.argsort(-spread, kind="stable")[:FEATURES])
    totals = np.bincount(features, counts)[kept]
    words, places = np.divmod(kept, len(NEARBY))
    numbers = np.zeros(len(selection.vocabulary) + 1, np.int64)
    used = np.unique(words)
    numbers[used] = np.arange(1, len(used) + 1)
    nearby = NearbyWords(
        [selection.vocabulary[word - 1] for word in used],
        numbers[words] * len(NEARBY) + places,
        (totals / totals.sum()).astype(np.float32),
    )
    columns, values = zip(*(nearby.weighted(numbers[one]) for one in windows), strict=True)
    starts = np.cumsum([0, *map(len, columns)])
    entries = np.concatenate(values), np.concatenate(columns), starts
    return nearby, sparse.csr_array(entries, (len(lemmas), len(kept)))


def fit_space(vectors: Matrix | sparse.csr_array, table: Matrix, size: int) -> Space:
    """The main axes of the labelled verbs, scaled so that the classes come out round."""
    labelled = table.any(axis=1)
    axes = randomized_svd(vectors[labelled], size, n_oversamples=64, n_iter=3, random_state=0)[2].T
    points = vectors @ axes
    origin = points[labelled].mean(axis=0)
    points -= origin
    sums = table.T @ points
    within = points[labelled].T @ points[labelled] - sums.T * inverse(table.sum(axis=0)) @ sums
    within *= size / np.trace(within)
    within = (1 - SHRINKAGE) * within + SHRINKAGE * np.eye(size)
    scales, turn = linalg.eigh(within)
    rounding = (turn / np.sqrt(scales) @ turn.T).astype(np.float32)
    return Space(axes @ rounding, origin @ rounding, unit_rows(points @ rounding))


def fit_profiles(analyzer: Analyzer, selection: Selection, lexicon: Lexicon) -> Fitted:
    """All but the weights. `analyzer` has every verb, and `lexicon` lacks the withheld ones."""
    common = [lemma for lemma, places in selection.verbs.items() if len(places) >= FEWEST_USES]
    uses = first_uses(analyzer, selection.sentences, common, MEMBER_USES)
    lemmas = [lemma for lemma in common if uses[lemma]]
    states = np.array([np.mean([use.state for use in uses[lemma]], axis=0) for lemma in lemmas])
    table = Members(lexicon, lemmas).table(len(lemmas))
    words, vectors = count_nearby(selection, lemmas, table.any(axis=1))
    return Fitted(
        network_digest(analyzer.model.folder),
        lemmas,
        words,
        fit_space(vectors, table, NEARBY_AXES),
        fit_space(states, table, STATE_AXES),
        fit_dictionary(lexicon),
        weights={},
        misfit=0.0,
    )


def fit_weights(cases: Sequence[tuple[Clues, list[int]]]) -> list[float]:
    """Multinomial logistic regression in which all classes share the weights, by Newton's steps."""
    terms = np.stack([clues.terms for clues, _ in cases])
    terms -= terms.mean(axis=1, keepdims=True)
    scales = terms.std(axis=(0, 1))
    terms /= scales
    truth = np.array([columns[0] for _, columns in cases])
    right = terms[np.arange(len(cases)), truth].sum(axis=0)
    weights, prior = np.zeros(len(scales)), len(SIZES)  # each verb stands once for each size
    for _ in range(15):
        odds = softmax(terms @ weights.astype(np.float32), axis=1)
        means = (odds[:, None] @ terms)[:, 0]
        spread = (terms * np.sqrt(odds)[..., None]).reshape(-1, len(scales))
        curvature = spread.T @ spread - means.T @ means + prior * np.eye(len(scales))
        step = linalg.solve(curvature, right - means.sum(axis=0) - prior * weights)
        weights += step / max(1, 2 * np.abs(step).max())
    return (weights / scales * softening(terms @ weights, truth)).round(5).tolist()


def softening(logits: Matrix, truth: Positions) -> float:
    """The factor that makes the first choices as confident, on average, as they are right."""
    right = np.mean(logits.argmax(axis=1) == truth)
    return optimize.brentq(
        lambda factor: softmax(factor * logits, axis=1).max(axis=1).mean() - right, 0, 3, xtol=1e-3
    )


def calibrate(fitted: Fitted, lexicon: Lexicon, uses: Mapping[str, list[Use]]) -> Fitted:
    """With weights for each blend of clues that `induce` can meet, and the misfit threshold."""
    investigator = Investigator(fitted, lexicon, same_network=True)
    truth = Members(Lexicon.default(), [])
    blends = defaultdict(list)
    for lemma, own in uses.items():
        for size in SIZES if len(own) >= FEWEST_USES else ():
            clues = investigator.clues(lemma, tally_of(own[:size], fitted.words.numbers))
            choices = {NEARBY_ALONE} | {
                tuple(name for name in clues.by_name if not name.startswith(lacking))
                for lacking in ((), ("states",), ("dictionary",), ("states", "dictionary"))
            }
            for names in sorted(choices):
                some = clues.only(names)
                blends[some.blend].append((some, truth.columns(lemma)))
    fitted = replace(fitted, weights={blend: fit_weights(cases) for blend, cases in blends.items()})
    proposer = Proposer(fitted, lexicon)
    fits = [proposer.fit(*case) for case in blends[", ".join(NEARBY_ALONE)]]
    return replace(fitted, misfit=float(np.quantile(fits, FALSE_ALARMS)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_inputs(parser)
    halves, selection = read_inputs(parser.parse_args())
    lexicon = lexicon_without(halves)
    dev = [lemma for lemma, half in halves.items() if half == "dev"]
    uses = first_uses(Analyzer(lexicon=lexicon), selection.sentences, dev, max(SIZES))
    write_fitted(SHIPPED, calibrate(fit_profiles(Analyzer(), selection, lexicon), lexicon, uses))
    print(f"{SHIPPED}: {SHIPPED.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
