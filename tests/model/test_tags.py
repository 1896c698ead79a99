from itertools import product

import numpy as np
import pytest

from verbwise.model.tags import LABELS, TAG_COUNT, best_spans, spans_of, tags_of


def test_spans_and_tags_are_inverses():
    spans = [("ARG0", 0, 2), ("ARG1", 3, 4), ("ARG1", 4, 7)]
    assert spans_of(tags_of(spans, 8)) == spans


def test_a_span_cannot_go_on_without_beginning():
    with pytest.raises(ValueError, match="without a beginning"):
        spans_of(tags_of([("ARG0", 0, 3)], 3)[1:])


@pytest.mark.parametrize("seed", range(20))
def test_decoding_finds_the_best_well_formed_path(seed):
    used = [0, 1, 2, 1 + len(LABELS), 2 + len(LABELS)]
    scores = np.full((1, 4, TAG_COUNT), -50, np.float32)
    scores[0][:, used] = np.random.default_rng(seed).normal(size=(4, len(used)))

    def worth(tags):
        try:
            spans_of(tags)
        except ValueError:
            return -np.inf
        return scores[0, range(4), tags].sum()

    assert best_spans(scores) == [spans_of(max(product(used, repeat=4), key=worth))]
