import numpy as np
import pytest
from scipy import sparse

from verbwise.experiments.verb_types.counts import Counts
from verbwise.experiments.verb_types.paper import Space
from verbwise.experiments.verb_types.tasks import Split


@pytest.fixture(scope="module")
def space():
    """The hundred commonest features say nothing of the class, and the next 180 do."""
    chance = np.random.default_rng(0)
    telling = np.repeat(np.eye(3)[np.arange(36) // 12], 60, axis=1)
    values = np.hstack([chance.poisson(6, (36, 100)), chance.poisson(3 * telling)])
    counts = Counts(sparse.csr_array(values.astype(np.float32)), list(map(str, range(280))))
    return Space(counts, "frequency", "correlation", 3)


@pytest.mark.parametrize("classifier", ["BMR", "Laplace", "SVM"])
def test_cross_validation_keeps_enough_features(space, classifier):
    split = Split.of(list(np.arange(36).reshape(3, 12)), np.arange(36), 9)
    curve = space.curve(split.train, split.train_labels)
    assert curve[100] < 60 < curve[280]
    classify = space.learner(classifier)(split.train, split.train_labels)
    assert classify(split).tolist() == split.test_labels.tolist()
