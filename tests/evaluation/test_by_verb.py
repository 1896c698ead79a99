from verbwise.evaluation.by_verb import by_verb, confusions
from verbwise.evaluation.comparison import Outcome
from verbwise.evaluation.labelled import LabelledVerb


def outcome(lemma, labelled, given, event="found"):
    return Outcome(None, LabelledVerb(0, lemma, labelled), (), event, given, {})


OUTCOMES = [
    outcome("eat", ("a",), "a"),
    outcome("fix", ("a", "b"), "b"),
    outcome("fix", ("a",), "b"),
    outcome("set", ("a",), "b"),
    outcome("set", ("a",), "b"),
    outcome("set", (), "b"),
    outcome("set", (), None, event=None),
]


def test_verbs_come_in_order_of_their_errors():
    assert by_verb(OUTCOMES) == [("set", 4, 4, 0), ("fix", 2, 1, 50), ("eat", 1, 0, 100)]


def test_confusions_are_pooled_over_verbs_and_a_missed_verb_is_not_no_class():
    assert confusions(OUTCOMES) == [
        ("a", "b", 3, ("set", "fix")),
        ("none", "b", 1, ("set",)),
        ("none", "verb not found", 1, ("set",)),
    ]
