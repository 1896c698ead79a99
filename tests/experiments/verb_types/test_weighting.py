import numpy as np
import pytest
from scipy import sparse

from verbwise.experiments.verb_types.weighting import NORMALISATIONS, ranked

COUNTS = np.array([[3, 4, 0], [9, 0, 0]], np.float32)


def test_frequency_and_variance_rank_features_differently():
    counts = sparse.csr_array(np.array([[5, 0, 0], [5, 0, 6]], np.float32))
    assert ranked(counts, "frequency").tolist() == [0, 2]
    assert ranked(counts, "variance").tolist() == [2, 0]


@pytest.mark.parametrize(
    ("name", "squares"),
    [
        ("row", [[3 / 7, 4 / 7, 0], [1, 0, 0]]),
        ("column", [[1 / 4, 1, 0], [3 / 4, 0, 0]]),
        ("length", [[3 / 5, 4 / 5, 0], [1, 0, 0]]),
    ],
)
def test_the_normalisations_are_the_roots_of_table_14(name, squares):
    assert NORMALISATIONS[name](COUNTS) ** 2 == pytest.approx(np.array(squares))


def test_correlation_is_the_root_of_equation_2_and_never_negative():
    positive = (16 * 4 - 7 * 4) / np.sqrt(7 * 9 * 4 * 12)
    expected = np.array([[0, positive, 0], [positive, 0, 0]])
    assert NORMALISATIONS["correlation"](COUNTS) ** 2 == pytest.approx(expected, abs=1e-6)
