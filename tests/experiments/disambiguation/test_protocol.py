import pytest

from verbwise.experiments.disambiguation.protocol import (
    FEATURE_SETS,
    Score,
    Verb,
    folds,
    is_held_out,
    score_verbs,
    seventy_thirty,
    signed_rank_p,
)
from verbwise.experiments.disambiguation.svm import PLAIN, TUNED


@pytest.mark.parametrize("settings", [PLAIN, TUNED])
def test_only_the_feature_sets_that_hold_the_clue_beat_the_baseline(use, settings):
    verb = Verb([use(label, doc, object_neighbours=label) for doc in range(20) for label in "aabc"])
    for name, kinds in FEATURE_SETS.items():
        told = name in ("lexical + semantic", "lexical + syntactic + DDN", "all features")
        [score] = score_verbs([verb], settings.only(kinds), folds).values()
        assert (score.instances, score.baseline) == (80, 40)
        assert score.right == 80 if told else score.right <= 40


def test_remembering_a_document_does_not_help(use):
    verb = Verb([use("ab"[doc % 2], doc, context=f"topic {doc}") for doc in range(10)] * 5)
    assert len(list(folds(verb))) == 5
    assert score_verbs([verb], PLAIN, folds)["fix"].right <= 25


def test_any_listed_class_is_right(use):
    uses = [use("a", doc, heads="x") for doc in range(10)] + [use("b a", 10, heads="x")]
    assert score_verbs([Verb(uses)], PLAIN, folds)["fix"] == Score(11, 11, 11)


def test_a_verb_of_one_document_cannot_be_scored(use):
    verb = Verb([use(label, "doc", heads=label) for label in "ab" * 5])
    assert score_verbs([verb], PLAIN, folds) == score_verbs([verb], PLAIN, seventy_thirty) == {}


def test_three_documents_in_ten_are_held_out():
    assert sum(is_held_out(f"doc{n}") for n in range(2000)) == pytest.approx(600, abs=50)


def test_signed_rank_test_of_six_verbs_that_all_gain():
    before = {str(n): Score(10, 0, 0) for n in range(1, 7)}
    after = {str(n): Score(10, 0, n) for n in range(1, 7)}
    assert signed_rank_p(before, after) == pytest.approx(2 / 2**6)
    assert signed_rank_p(before, before) == 1
