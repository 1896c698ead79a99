import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

from verbwise.experiments.verb_types import classifiers

LABELS = np.arange(40) % 4
VECTORS = (np.random.default_rng(0).normal(size=(40, 30)) + np.eye(30)[LABELS] * 2) / 6
VECTORS = VECTORS.astype(np.float32)
KERNEL = VECTORS @ VECTORS.T


def test_the_gaussian_prior_gives_scikit_learns_l2_weights():
    peer = LogisticRegression(C=classifiers.GAUSSIAN_VARIANCE, fit_intercept=False, tol=1e-8)
    weights = classifiers.fit_gaussian(KERNEL, LABELS, tolerance=1e-3) @ VECTORS
    assert weights == pytest.approx(peer.fit(VECTORS, LABELS).coef_, abs=0.02)


def test_the_laplace_prior_gives_a_sparse_mode():
    weights = classifiers.fit_laplace(VECTORS, LABELS, tolerance=0.02)
    errors = classifiers.softmax(weights @ VECTORS.T) - classifiers.one_hot(LABELS)
    pull = errors @ VECTORS / classifiers.LAPLACE_RATE
    assert 0.1 < np.mean(weights != 0) < 0.6
    assert pull[weights != 0] == pytest.approx(-np.sign(weights[weights != 0]), abs=0.05)
    assert np.abs(pull).max() < 1.05


def test_the_svm_is_libsvms_rbf_machine():
    train, test = np.arange(20), np.arange(20, 40)
    peer = SVC(C=8, gamma=0.5).fit(VECTORS[train], LABELS[train])
    found = classifiers.svm_labels(KERNEL, train, LABELS[train], test, 8, 0.5)
    assert found.tolist() == peer.predict(VECTORS[test]).tolist()


def test_the_origin_moves_to_the_mean_of_the_training_verbs():
    train, test = np.arange(10), np.arange(10, 40)
    moved = VECTORS - VECTORS[train].mean(0)
    inner, outer = classifiers.around_training(KERNEL, train, test)
    assert np.hstack([inner, outer]) == pytest.approx(moved[train] @ moved.T, abs=1e-5)
