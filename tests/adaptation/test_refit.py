from dataclasses import replace

import numpy as np
import pytest

from verbwise.adaptation.refit import CONTEXT, FREEDOMS, SHIFT, corrected, cross_validate, refit
from verbwise.adaptation.uses import Label


def fitted(labels):
    return refit(labels, 1)


def best(odds):
    return next(iter(odds))


def test_labels_teach_which_context_has_which_class(use, labels):
    corrections = fitted(labels(3, "fix", 0, "b") + labels(3, "fix", 1, "c"))
    found = [best(corrected(use("fix", context, a=1, b=0, c=0), corrections)) for context in (0, 1)]
    assert found == ["b", "c"]


def test_a_verb_with_no_label_keeps_its_probabilities(use, labels):
    other = use("set", 0, a=1, b=0, c=0)
    assert corrected(other, fitted(labels(9, "fix", 0, "b"))) == other.odds()


def test_a_sure_model_yields_to_many_labels_but_not_to_one(use):
    sure = [use("fix", 0, a=100, b=0) for _ in range(9)]
    taught = [Label.of(one, ["b"]) for one in sure]
    assert best(corrected(sure[0], fitted(taught[:1]))) == "a"
    assert best(corrected(sure[0], fitted(taught))) == "b"


def test_an_answer_of_two_classes_leaves_the_choice_between_them_open(use, labels):
    odds = corrected(use("fix", 0, a=1, b=0, c=0), fitted(labels(5, "fix", 0, "b", "c")))
    assert odds["b"] == pytest.approx(odds["c"], abs=0.01)
    assert odds["a"] < 0.05


def test_a_phrasal_verb_competes_but_is_not_corrected(use):
    both = replace(use("give", 0, a=0, b=1), senses=(("give", "a"), ("give_up", "b")))
    assert list(fitted([Label.of(both, ["a"])])) == [("give", "a")]


def test_a_verb_with_one_candidate_has_nothing_to_learn(use):
    only = Label.of(use("eat", 0, a=0), ["a"])
    assert fitted([only]) == {}
    assert cross_validate([only]).odds == [{"a": 1}]


def test_no_label_is_scored_by_a_refit_that_saw_it(labels):
    [alone] = labels(1, "set", 0, "b")
    *others, last = cross_validate([*labels(4, "fix", 0, "b"), alone]).odds
    assert list(map(best, others)) == ["b"] * 4
    assert last == pytest.approx(alone.use.odds())


def test_labels_that_agree_get_most_freedom_and_scattered_exceptions_least(labels):
    assert cross_validate(labels(3, "fix", 0, "b")).freedom == max(FREEDOMS)
    scattered = [one for class_id in "aabc" for one in labels(1, "fix", 0, class_id)]
    assert cross_validate(scattered).freedom == min(FREEDOMS)


def test_lone_labels_which_nothing_can_check_are_trusted(labels):
    assert cross_validate(labels(1, "fix", 0, "b") + labels(1, "set", 0, "c")).freedom == 1


def test_little_freedom_keeps_the_models_answer(labels):
    [label] = labels(1, "fix", 0, "b")
    assert [best(corrected(label.use, refit([label], one))) for one in (1, 0.1)] == ["b", "a"]


def test_the_fit_is_the_one_that_a_general_optimiser_finds(labels):
    minimize = pytest.importorskip("scipy.optimize").minimize
    taught = labels(4, "fix", 0, "b") + labels(2, "fix", 0, "a") + labels(3, "fix", 1, "c")
    senses = taught[0].use.senses
    length = np.mean([np.linalg.norm(one.use.features) for one in taught])

    def corrections(weights):
        rows = weights.reshape(3, 9) * [*[CONTEXT / length] * 8, SHIFT]
        return dict(zip(senses, rows, strict=True))

    exact = [
        replace(one, use=replace(one.use, logits=one.use.logits.astype(float))) for one in taught
    ]

    def loss(weights):
        own = corrections(weights)
        shares = [corrected(one.use, own)[min(one.classes)] for one in exact]
        return weights @ weights / 2 - np.log(shares).sum()

    wanted, found = corrections(minimize(loss, np.zeros(27), tol=1e-3).x), fitted(taught)
    for one in taught:
        assert corrected(one.use, found) == pytest.approx(corrected(one.use, wanted), abs=0.01)
