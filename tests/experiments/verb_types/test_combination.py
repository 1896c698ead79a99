import numpy as np

from verbwise.experiments.verb_types.combination import combined, kernel_weights
from verbwise.experiments.verb_types.tasks import Split
from verbwise.experiments.verb_types.weighting import centred


def test_a_kernel_of_noise_gets_little_weight():
    chance, labels = np.random.default_rng(0), np.arange(60) // 20
    views = chance.normal(size=(60, 20)), chance.normal(size=(60, 20)) + 6 * np.eye(20)[labels]
    kernels = [one @ one.T for one in (centred(view.astype(np.float32)) for view in views)]
    split = Split.of(list(np.arange(60).reshape(3, 20)), np.arange(60), 12)
    noise, signal = kernel_weights(kernels, split.train, split.train_labels)
    assert noise < 0.1 < 0.9 < signal
    found = combined(kernels)(split.train, split.train_labels)(split)
    assert found.tolist() == split.test_labels.tolist()
