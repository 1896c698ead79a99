import numpy as np
import pytest

from verbwise.training.examples import Example, VerbExample

pytest.importorskip("safetensors", reason="needs the train extra")

from verbwise.training.lessons import taught


def lesson(example):
    odds = np.full((2, 3), len(example.words[0]), np.uint8)
    verbs = [VerbExample(1, [], [["run", 0.0]], soft=[0.9, 0.1], tag_odds=odds)]
    return Example("corpus", True, example.words, [0, 1], verbs, np.eye(2, dtype=np.float16))


def test_lessons_come_back_whole_and_are_not_made_twice(tmp_path):
    examples = [Example("corpus", True, [who, "ran"], (), ()) for who in ("I", "they")]
    taught(examples, lesson, tmp_path)
    first, second = taught(examples, pytest.fail, tmp_path)
    assert (first.words, first.gists.tolist()) == (["I", "ran"], [[1, 0], [0, 1]])
    assert (second.verbs[0].soft, second.verbs[0].tag_odds.tolist()) == ([0.9, 0.1], [[4] * 3] * 2)
