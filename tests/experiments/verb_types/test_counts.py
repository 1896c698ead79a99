from verbwise.experiments.verb_types.counts import Tally


def counted(*pairs):
    tally = Tally(2)
    tally.add([row for row, _ in pairs], [feature for _, feature in pairs])
    return tally.counts()


def test_counts_made_apart_merge_by_the_names_of_their_features():
    total = Tally(2)
    total.merge(counted((0, "ice"), (1, "door")))
    total.merge(counted((0, "snow"), (0, "ice"), (1, "ice")))
    assert total.counts().of_verb(0) == {"ice": 2, "snow": 1}
    assert total.counts().of_verb(1) == {"door": 1, "ice": 1}


def test_regrouping_adds_up_a_group_and_drops_the_rest():
    counts = counted((0, "ice"), (0, "snow"), (0, "door"))
    assert counts.regrouped({"ice": "cold", "snow": "cold"}.get).of_verb(0) == {"cold": 2}
