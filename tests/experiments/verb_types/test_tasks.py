import numpy as np
import pytest

from verbwise.errors import VerbwiseError
from verbwise.experiments.verb_types import tasks


def test_macro_recall_weighs_classes_alike_and_micro_recall_verbs():
    assert tasks.recalls(np.array([0, 0, 0, 1]), np.array([0, 0, 0, 0])) == (50, 75)


def test_a_small_class_trains_on_all_but_one():
    split = tasks.Split.of([np.arange(12), np.arange(12, 16)], np.arange(16), 9)
    assert np.bincount(split.train_labels).tolist() == [9, 3]
    assert split.test.tolist() == [9, 10, 11, 15]


def test_folds_are_stratified_and_test_each_verb_once():
    folds = tasks.folds(np.arange(100, 118), np.arange(18) % 2, 9)
    assert [fold.test_labels.tolist() for fold in folds] == [[0, 1]] * 9
    assert sorted(row for fold in folds for row in fold.test) == list(range(100, 118))


def test_a_class_needs_two_frequent_verbs():
    classes = {"run": "go", "hop": "go", "eat": "dine", "sup": "dine", "say": "tell", "hie": "go"}
    kept = tasks.usable(classes, classes.keys() - {"hie"}, "mine.csv")
    assert kept == {"dine": ["eat", "sup"], "go": ["hop", "run"]}
    with pytest.raises(VerbwiseError, match=r"mine\.csv: only 2 of its classed verbs have 20 uses"):
        tasks.usable(classes, {"run", "hop"}, "mine.csv")


def test_a_table_is_read_as_a_spreadsheet_saves_it(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_bytes(b"\xef\xbb\xbfMy verbs\r\nVerb;Class\r\nRun ;go\r\n;\r\nhop;GO\r\neat;\r\n")
    assert tasks.read_classes(path) == {"run": "go", "hop": "go", "eat": ""}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("verb,class\nrun,go\nrun,manage\n", 'line 3: "run" is listed as "go" and as "manage"'),
        ("verb,class\n,go\n", "line 2: this row has no verb"),
        ("verb,class\nrun,\x1b[2Jgo\n", "line 2: this row holds a control character"),
        ("verb,class\n", "no verbs below the header"),
        ("verb,kind\nrun,go\n", 'no column "class"'),
        ("verb,class\n" + "".join(f"v{n},go\n" for n in range(5001)), "more than 5,000 verbs"),
    ],
    ids=["two classes", "no verb", "escape", "no rows", "no column", "too long"],
)
def test_a_bad_table_is_refused_with_its_place(text, message, tmp_path):
    (tmp_path / "mine.csv").write_text(text)
    with pytest.raises(VerbwiseError, match=message):
        tasks.read_classes(tmp_path / "mine.csv")
