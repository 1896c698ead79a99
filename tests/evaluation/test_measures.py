import pytest

from verbwise.evaluation.measures import F1, accuracy, calibration_error, error_cut


def test_accuracy_is_a_percentage():
    assert accuracy([True, True, True, False]) == 75


def test_error_cut_is_the_share_of_the_baselines_errors_that_are_gone():
    assert error_cut(90, 80) == 50


def test_f1_is_the_harmonic_mean_of_precision_and_recall():
    assert F1.of({1, 2}, {2, 3, 4, 5}).score == pytest.approx(100 * 2 / (2 + 4))


def test_calibration_error_does_not_let_bins_cancel():
    too_sure, too_shy = ([0.95] * 2, [True, False]), ([0.55] * 2, [True, True])
    found = calibration_error(too_sure[0] + too_shy[0], too_sure[1] + too_shy[1])
    assert found == pytest.approx(0.45)
