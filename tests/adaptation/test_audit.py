from verbwise.adaptation.audit import audit
from verbwise.adaptation.uses import Label


def test_the_label_that_its_like_contradict_comes_first_even_if_the_model_agrees(labels):
    [odd] = labels(1, "fix", 0, "a")
    first, second, *_ = audit([*labels(8, "fix", 0, "b"), odd, *labels(8, "fix", 1, "a")])
    assert (first.label, first.rival) == (odd, "b")
    assert first.probability < 0.1 < 0.8 < first.rival_probability
    assert second.probability > second.rival_probability


def test_a_label_with_no_alternative_is_not_listed(use, labels):
    assert audit([Label.of(use("eat", 0, a=0), ["a"]), *labels(1, "fix", 0, "a", "b", "c")]) == []
