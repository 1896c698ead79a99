import pytest

from verbwise.experiments.disambiguation.features import KINDS
from verbwise.experiments.disambiguation.instances import Instance


@pytest.fixture
def use():
    """Makes an instance of "fix" from its labels, its document and one feature of some kinds."""

    def make(labels, doc, lemma="fix", **features):
        present = {kind: {features[kind]} if kind in features else set() for kind in KINDS}
        return Instance(lemma, tuple(labels.split()), "human", str(doc), present)

    return make
