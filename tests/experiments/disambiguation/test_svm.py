import pytest

from verbwise.experiments.disambiguation.features import KINDS
from verbwise.experiments.disambiguation.svm import PLAIN, Settings, Vectors


def test_each_kind_keeps_its_share_of_the_vector_however_many_features_it_has():
    features = {kind: set() for kind in KINDS} | {"frame": {"V"}, "sentence": {"a", "b", "c", "d"}}
    vectors = Vectors([features])
    weighted = Settings(1, dict.fromkeys(KINDS, 1) | {"frame": 3}, ("frame", "sentence"))
    squares = vectors.matrix(weighted).toarray()[0] ** 2
    assert squares.tolist() == pytest.approx([3 / 4] + [1 / 16] * 4)
    assert vectors.matrix(PLAIN).toarray().tolist() == [[1] * 5]
    assert vectors.matrix(PLAIN.only(("frame",))).toarray().tolist() == [[1, 0, 0, 0, 0]]
