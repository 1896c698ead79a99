"""The loop of `suggest`, `audit`, `train --from` and `evaluate`."""

import csv
import io
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from verbwise import Analyzer
from verbwise.cli import app
from verbwise.errors import VerbwiseError

NAMES = ("Ann", "Bob", "She", "He", "They", "We")
EXTENSION = """<VNCLASS ID="logoff-200"><MEMBERS><MEMBER name="leave"/></MEMBERS>
<THEMROLES><THEMROLE type="Agent"/></THEMROLES></VNCLASS>"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text("".join(f"{name} left the room.\n" for name in NAMES))


def run(command):
    result = CliRunner().invoke(app, command.split(), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def label(*answers):
    rows = [
        f"{name} left the room.,leave,{one}\n" for name, one in zip(NAMES, answers, strict=True)
    ]
    Path("labels.csv").write_text("sentence,verb,answer\n" + "".join(rows))


def class_by(model):
    return Analyzer(model).analyze("Tom left the room.").events[0].class_id


def test_a_suggested_table_filled_in_with_letters_trains_a_model_that_analyze_uses():
    assert "verbwise train --from default s.csv" in run("suggest a.txt -n 5 --out s.csv").stdout
    with Path("s.csv").open(encoding="utf-8-sig") as file:
        header, *rows = csv.reader(file)
    for row in rows:
        row[-1] = row[header.index("candidates")].partition(") keep-15.2")[0][-1]
    with Path("s.csv").open("w", newline="") as file:
        csv.writer(file, delimiter=";").writerows([header, *rows])

    trained = run("train --from default s.csv --out mine")
    assert "Encoding 5 labels" in trained.stderr
    assert "before 0.0 (0.0 to 0.0) after 100.0" in " ".join(trained.stdout.split())
    assert "keep-15.2" in run("analyze a.txt --model mine --jobs 1").stdout

    again = run("suggest a.txt --model mine --labelled s.csv")
    [left] = csv.DictReader(io.StringIO(again.stdout))
    assert left["sentence"] not in [row[1] for row in rows]
    assert "no more uses to label than 1" in again.stderr


def test_a_table_that_may_hold_answers_is_not_overwritten_unasked():
    Path("s.csv").write_text("a day's work")
    with pytest.raises(VerbwiseError, match="add --overwrite"):
        run("suggest a.txt --out s.csv")
    assert Path("s.csv").read_text() == "a day's work"


def test_text_with_no_verb_has_nothing_to_label():
    Path("a.txt").write_text("1 2 3")
    with pytest.raises(VerbwiseError, match="nothing to label"):
        run("suggest a.txt")


def test_a_sentence_is_never_a_formula_and_still_reads_back():
    Path("a.txt").write_text("=A1 She left the room.")
    header, row = run("suggest a.txt -n 1").stdout.splitlines()
    assert ",'=A1 She [[left]] the room.," in row
    Path("labels.csv").write_text(f"{header}\n{row}a\n")
    assert "\t'=A1 She [[left]] the room.\n" in run("audit labels.csv").stdout


def test_a_model_is_replaced_only_if_asked_and_other_files_in_its_folder_stay():
    label(*["keep"] * 6)
    run("train --from default labels.csv --out mine")
    Path("mine/notes.txt").write_text("mine")
    label(*["resign"] * 6)
    with pytest.raises(VerbwiseError, match="add --overwrite"):
        run("train --from default labels.csv --out mine")
    assert class_by("mine") == "keep-15.2"
    run("train --from default labels.csv --out mine --overwrite")
    assert (class_by("mine"), Path("mine/notes.txt").read_text()) == ("resign-10.11", "mine")


def test_bad_labels_stop_before_anything_is_written():
    label("keep", "leave-51.9", "keep", "keep", "q", "keep")
    with pytest.raises(VerbwiseError, match=r"(?s)labels\.csv, line 3: .*labels\.csv, line 6: "):
        run("train --from default labels.csv --out mine")
    assert not Path("mine").exists()


def test_a_class_of_ones_own_is_learnt_and_travels_with_the_model():
    Path("x.xml").write_text(EXTENSION)
    label(*["logoff"] * 6)
    run("train --from default labels.csv --lexicon x.xml --out mine")
    Path("x.xml").unlink()
    assert class_by("mine") == "logoff-200"
    assert json.loads(Path("mine/model.json").read_text())["lexicon"].endswith("then x.xml")


def test_audit_puts_the_odd_label_first_with_the_likelier_class():
    label("escape", "escape", "keep", "escape", "escape", "escape")
    first, second = csv.DictReader(io.StringIO(run("audit labels.csv -n 2").stdout), delimiter="\t")
    assert (first["place"], first["likelier class"]) == ("labels.csv, line 4", "escape-51.1")
    assert second["likelier class"] == ""


def test_evaluate_lists_verbs_and_confusions():
    label(*["keep"] * 6)
    report = json.loads(run("evaluate labels.csv --json").stdout)
    assert report["by verb"] == [{"verb": "leave", "labels": 6, "errors": 6, "accuracy": 0}]
    assert {one["labelled"] for one in report["confusions"]} == {"keep-15.2"}
    assert "The commonest confusions" in run("evaluate labels.csv").stdout


def test_suggest_never_writes_over_the_labels_that_it_was_given(command):
    Path("mine.csv").write_text(labels := "sentence,verb,answer\nAnn left.,leave,resign\n")
    arguments = ("-", "--labelled", "mine.csv", "--out", "mine.csv", "--overwrite")
    status, _, err = command("suggest", *arguments)
    assert (status, Path("mine.csv").read_text()) == (1, labels)
    assert "answers would be lost" in err
