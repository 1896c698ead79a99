import random

from verbwise.training.examples import Example, VerbExample
from verbwise.training.unlabelled import carelessly, reworded


def example(source, text):
    return Example(source, True, text.split(), (), [VerbExample(1, None, ())])


def test_a_word_is_swapped_only_for_one_seen_between_the_same_neighbours():
    examples = [example("treebank", "We sold it"), example("model", "We broke it , so sad")]
    assert {" ".join(one.words) for one in reworded(examples, 40)} == {"We broke it"}


def test_careless_typing_loses_punctuation_but_no_word():
    words = ["Oh", ",", "we", "ran", "."] * 20
    typed = carelessly(words, random.Random(0))
    assert [one.lower() for one in typed if one.isalpha()] == ["oh", "we", "ran"] * 20
    assert len(typed) < len(words) - 20
