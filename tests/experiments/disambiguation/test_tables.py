from verbwise.experiments.disambiguation.protocol import Score
from verbwise.experiments.disambiguation.tables import comparison_table, cross_validation_table


def test_a_frequent_verb_weighs_more_over_instances_than_in_the_mean_of_verbs():
    table = cross_validation_table("x", {"svm": {"a": Score(90, 45, 90), "b": Score(10, 5, 5)}})
    assert [row[1:] for row in table.rows] == [
        ["50.0", "95.0", "90.0"],
        ["50.0", "75.0", "50.0"],
        ["77.8", "88.7", "49.0"],
    ]


def test_error_cut_counts_only_ambiguous_verbs_and_the_lead_counts_all(use):
    uses = [use(label, 0) for label in "aabb"] + [use("c", 0, lemma="eat")]
    systems = {"SVM": [True, True, True, False, False], "ours": [True] * 5}
    svm, ours = comparison_table("x", uses, {"fix": "a"}, systems).rows
    assert svm == ["SVM", "60.0 (60.0 to 60.0)", "75.0", "50.0", "40.0 (40.0 to 40.0)"]
    assert ours[2:] == ["100.0", "100.0", ""]
