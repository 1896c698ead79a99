import pytest

from verbwise.errors import VerbwiseError
from verbwise.evaluation.bootstrap import accuracy_interval, difference_interval


def test_interval_agrees_with_the_normal_approximation():
    interval = accuracy_interval([True] * 800 + [False] * 200)
    margin = 196 * (0.8 * 0.2 / 1000) ** 0.5
    assert interval.value == 80
    assert (interval.low, interval.high) == pytest.approx((80 - margin, 80 + margin), abs=0.2)


def test_pairing_shows_a_small_lead_that_separate_intervals_hide():
    ahead, behind = [True] * 520 + [False] * 480, [True] * 500 + [False] * 500
    assert accuracy_interval(ahead).low < accuracy_interval(behind).high
    difference = difference_interval(ahead, behind)
    assert difference.value == 2
    assert 0 < difference.low < 2 < difference.high


def test_errors_that_cluster_in_documents_widen_the_interval():
    right = [True] * 500 + [False] * 500
    interval = accuracy_interval(right, [index // 100 for index in range(1000)])
    assert str(interval) == "50.0 (20.0 to 80.0)"


def test_no_items_is_an_error():
    with pytest.raises(VerbwiseError, match="nothing to score"):
        accuracy_interval([])


def test_systems_scored_on_different_items_cannot_be_paired():
    with pytest.raises(ValueError, match="same items"):
        difference_interval([True], [True, False])
