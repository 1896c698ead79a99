import json
from pathlib import Path

import pytest

from verbwise import Analyzer
from verbwise.adaptation.adapted import (
    adapted,
    check_replaceable,
    held_out,
    labels_of,
    write_adapted,
)
from verbwise.adaptation.refit import corrected, cross_validate, refit
from verbwise.adaptation.uses import Answer, sentence_of
from verbwise.errors import VerbwiseError
from verbwise.model.folder import DEFAULT, FORMAT


def taught(analyzer, class_id):
    answers = [
        Answer("", sentence_of(f"{name} left the room."), 1, "leave", frozenset([class_id]))
        for name in ("Ann", "Bob", "She", "He", "They")
    ]
    return list(labels_of(analyzer, analyzer.model, answers))


def report_on(labels):
    return held_out(labels, cross_validate(labels).odds)


def saved(analyzer, labels, out):
    write_adapted(adapted(analyzer.model, labels, 1), analyzer.lexicon, [], report_on(labels), out)
    return Analyzer(out)


def odds_in(analyzer):
    [event] = analyzer.analyze("Ann left the room.").events
    return {one.class_id: one.probability for one in event.alternatives}


@pytest.fixture(scope="module")
def mine(analyzer, tmp_path_factory):
    return saved(analyzer, taught(analyzer, "keep-15.2"), tmp_path_factory.mktemp("a") / "mine")


def test_held_out_accuracy_counts_only_what_other_labels_teach(labels):
    report = report_on(labels(3, "fix", 0, "b") + labels(1, "set", 0, "b"))
    assert (report.labels, report.verbs) == (4, 2)
    assert (report.before.value, report.after.value, report.gain.value) == (0, 75, 75)


def test_the_saved_model_gives_the_probabilities_that_were_fitted(analyzer, mine):
    labels = taught(analyzer, "keep-15.2")
    assert odds_in(mine) == pytest.approx(corrected(labels[0].use, refit(labels, 1)), abs=1e-3)
    assert odds_in(mine)["keep-15.2"] > 0.9


def test_other_verbs_are_analysed_exactly_as_before(analyzer, mine):
    text = "Ann gave Bob the key. Tom broke the window and ran."
    assert mine.analyze(text).to_dict() == analyzer.analyze(text).to_dict()


def test_an_adapted_model_can_be_adapted_again(mine, tmp_path):
    labels = taught(mine, "resign-10.11")
    wanted = corrected(labels[0].use, refit(labels, 1))
    assert odds_in(saved(mine, labels, tmp_path / "again")) == pytest.approx(wanted, abs=1e-3)


def test_the_folder_records_its_format_its_lexicon_and_its_accuracy(mine):
    settings = json.loads((mine.model.folder / "model.json").read_text())
    assert settings["format"] == FORMAT
    assert "VerbNet 3.3" in settings["lexicon"]
    assert "Held-out accuracy on 5 labels" in (mine.model.folder / "README.md").read_text()


def test_a_class_that_the_verb_lacks_makes_no_label(analyzer):
    assert taught(analyzer, "break-45.1") == [None] * 5


def test_neither_the_shipped_model_nor_a_folder_of_other_files_is_replaced(tmp_path):
    Path(tmp_path, "thesis.tex").touch()
    with pytest.raises(VerbwiseError, match="holds files and no model"):
        check_replaceable(tmp_path)
    with pytest.raises(VerbwiseError, match="is the shipped model"):
        check_replaceable(DEFAULT)
