import numpy as np
import pytest

from verbwise import Analyzer
from verbwise.adaptation.uses import Label, Use, sentence_of


@pytest.fixture(scope="session")
def analyzer():
    return Analyzer()


@pytest.fixture
def use():
    """Makes a use in one of a few unlike contexts, whose classes have the logits given."""
    chance = np.random.default_rng(0)

    def make(lemma, context, **logits):
        features = np.eye(8)[context] + chance.normal(0, 0.05, 8)
        return Use(
            f"{lemma} in context {context}",
            sentence_of(f"We {lemma} {chance.integers(10**9)} things"),
            1,
            tuple((lemma, class_id) for class_id in logits),
            np.array(list(logits.values()), np.float32),
            features.astype(np.float32),
        )

    return make


@pytest.fixture
def labels(use):
    """Makes labels for uses that the model takes for class "a"."""

    def make(count, lemma, context, *classes):
        return [Label.of(use(lemma, context, a=1, b=0, c=0), classes) for _ in range(count)]

    return make
