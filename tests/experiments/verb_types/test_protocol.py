from collections import Counter

import numpy as np

from verbwise.experiments.verb_types.protocol import evaluate, many_way_tasks, trials_of

CLASSES = list(np.arange(48 * 11).reshape(48, 11))
VERBS = [f"verb{number}" for number in range(48 * 11)]


def test_the_default_samples_20_tasks_and_the_full_run_has_the_papers():
    def sizes(full):
        return Counter(len(task) for _, task in many_way_tasks(CLASSES, "48-way", full=full))

    assert sizes(False) == dict.fromkeys((2, 5, 10, 20, 30, 40), 20) | {48: 1}
    assert sizes(True) == dict.fromkeys((5, 10, 20, 30, 40), 100) | {2: 1128, 48: 1}


def test_there_are_ten_different_trials():
    trials = trials_of([("48-way", CLASSES)], VERBS, 9)
    assert len({frozenset(trial.splits[0][1].train.tolist()) for trial in trials}) == 10


def test_no_setting_is_chosen_on_a_verb_that_the_trial_tests():
    # As in Joanis15, a class has more verbs in a small task than in the largest.
    tasks = [("small", [np.arange(30), CLASSES[5]]), ("large", [np.arange(12), *CLASSES[5:8]])]
    for full in (False, True):
        tuned = []

        def learner(rows, labels, tuned=tuned):
            def classify(split):
                tuned.append(np.isin(split.test, rows).any())
                return split.test_labels

            return classify

        results = evaluate(learner, list(trials_of(tasks, VERBS, 9)), full=full)
        assert tuned == [False] * 20
        assert str(results["large"]) == "100.0/100.0"
