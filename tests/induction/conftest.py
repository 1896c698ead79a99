import zlib

import numpy as np
import pytest

from verbwise.induction.uses import Example, Use


@pytest.fixture
def use():
    """Makes a use by hand, from a sentence whose verb is in [brackets]."""

    def make(lemma, text, state=(1, 0), odds=(0.5, 0.5)):
        before, verb, after = text.replace("]", "[").split("[")
        window = (*([""] * 4 + before.split())[-4:], verb, *(after.split() + [""] * 4)[:4])
        state, odds = np.array(state, np.float32), np.array(odds, np.float32)
        return Use(lemma, window, state, odds, zlib.crc32(text.encode()), Example(text, "a.txt", 1))

    return make
