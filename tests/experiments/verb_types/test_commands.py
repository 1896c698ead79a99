"""The commands, from a table and a corpus to what they print."""

import pytest
from typer.testing import CliRunner

from verbwise.cli import app
from verbwise.errors import VerbwiseError
from verbwise.experiments.verb_types import protocol
from verbwise.formats.sheet import read_sheet, write_sheet


@pytest.fixture
def run(german_corpus, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(protocol, "TRIALS", 2)

    def run(command):
        words = ["experiment", *command.split(), "--corpus", str(german_corpus), "--cache", "cache"]
        result = CliRunner().invoke(app, words, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return " ".join(result.stdout.split())

    return run


@pytest.mark.parametrize(
    "options", ["", "--classifier svm --selection variance --normalisation row"]
)
def test_a_users_classes_are_learnt_from_german_conllu(options, run, german_classes):
    classes = german_classes | {"wandern": "", "naschen": "", "schleichen": ""}
    write_sheet("mine.csv", ["Verb", "Class"], classes.items())
    printed = run(f"classify mine.csv --out proposed.csv {options}")
    assert " SCF | 100.0 | 100.0" in printed
    assert "largest class | 33.3 | 37.5" in printed
    rows = read_sheet("proposed.csv", ["verb", "proposed"])
    proposed = {row.cells["verb"]: row.cells["proposed"] for row in rows}
    assert proposed == german_classes | {"schleichen": "too little evidence"}


def test_the_table_is_never_overwritten(run, german_classes):
    write_sheet("mine.csv", ["verb", "class"], german_classes.items())
    with pytest.raises(VerbwiseError, match="--out needs a file of its own"):
        run("classify mine.csv --out ./mine.csv")


def test_a_corpus_in_another_language_is_refused(run):
    write_sheet("mine.csv", ["verb", "class"], [("run", "motion"), ("eat", "ingestion")])
    with pytest.raises(VerbwiseError, match="a larger corpus in their language"):
        run("classify mine.csv")


def test_levin48_prints_the_papers_tables_and_draws_its_figures(run, german_classes, tmp_path):
    classes = german_classes | {"schleichen": "motion"}
    write_sheet("levin48.tsv", ["verb", "class_name"], classes.items())
    printed = run("levin48 . --no-encoders")
    assert "3 of 3 classes and 18 of 19 verbs are kept" in printed
    assert all(f"Table {number}." in printed for number in (13, 15, 16, 17, 18))
    assert "frequency | 100.0/100.0 (39.8/40.7) | 100.0/100.0 (52.4/53.1)" in printed
    assert "ScfCo" in (tmp_path / "verb-types" / "levin48-recall.svg").read_text("utf-8")
    assert len(read_sheet("verb-types/levin48-verbs.tsv", ["verb"])) == 18


@pytest.mark.parametrize("options", ["", "--full"])
def test_joanis15_runs_each_task(options, run, german_classes):
    rows = [("14-way", *pair) for pair in german_classes.items()]
    rows += [("Admire/Amuse", verb, name) for _, verb, name in rows if name != "talk"]
    write_sheet("joanis15_task_verbs.tsv", ["task", "verb", "class_name"], rows)
    printed = run(f"joanis15 . --no-encoders {options}")
    assert "Admire/Amuse | 50.0 | 100.0 (96.5) | 100.0 (97.7)" in printed
    assert "14-way | 33.3 | 100.0 (54.7)" in printed
