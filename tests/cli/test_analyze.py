import json
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

TEXT = "Ann gave Bob the key.\nTom laughed.\n"
EXTENSION = '<VNCLASS ID="give-13.1"><MEMBERS><MEMBER name="{}"/></MEMBERS></VNCLASS>'


@pytest.fixture
def run(command):
    Path("a.txt").write_text(TEXT)
    return partial(command, "analyze")


def records(result):
    return [json.loads(line) for line in result[1].splitlines()]


def test_jsonl_has_a_sentence_a_line_with_its_file_and_line(run):
    found = records(run("a.txt", "--format", "jsonl"))
    assert [(one["file"], one["line"], one["events"][0]["lemma"]) for one in found] == [
        ("a.txt", 1, "give"),
        ("a.txt", 2, "laugh"),
    ]


@pytest.mark.parametrize("name", ["give", "13.1", "give-13.1"])
def test_class_keeps_only_its_events(run, name):
    assert [one["line"] for one in records(run("a.txt", "-f", "jsonl", "--class", name))] == [1]


def test_min_confidence_keeps_only_the_surer_events(run):
    def confidences(*options):
        found = records(run("a.txt", "-f", "jsonl", *options))
        return [event["confidence"] for one in found for event in one["events"]]

    Path("a.txt").write_text("He left. She ran. They drew it. We made it. Tom sneezed.")
    every = confidences()
    assert min(every) < max(every)
    assert confidences("--min-confidence", str(max(every))) == [max(every)] * every.count(
        max(every)
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_file_in_another_encoding_gives_the_same_result(run, encoding):
    text = "Zoë gave Bob the “key”.\r\n"
    Path("a.txt").write_bytes(text.encode())
    expected = run("a.txt", "-f", "jsonl")
    Path("a.txt").write_bytes(text.encode(encoding))
    assert run("a.txt", "-f", "jsonl", "--encoding", encoding.removesuffix("-sig")) == expected


def test_a_column_is_analysed_and_the_others_are_carried(run):
    Path("a.csv").write_text('id,body\n007,"Tom laughed. Ann left."\n008,\n')
    found = records(run("a.csv", "--column", "body", "-f", "jsonl"))
    assert [(one["line"], one["start"], one["columns"]["id"]) for one in found] == [
        (2, 0, "007"),
        (2, 13, "007"),
        (3, 0, "008"),
    ]


def test_a_bad_file_gets_one_line_and_the_rest_are_finished(run):
    Path("b.txt").write_bytes(b"\xff\xd8\xff")
    status, out, err = run("gone.txt", "b.txt", "a.txt")
    assert (status, out) == (1, run("a.txt")[1])
    assert [line.split(": ")[1] for line in err.splitlines()] == ["gone.txt", "b.txt"]


@pytest.mark.parametrize("name", ["table", "jsonl", "tsv", "conllu", "html"])
def test_a_part_holds_what_would_have_been_printed(run, name):
    assert run("a.txt", "-f", name, "--out", "out") == (0, "", f"verbwise: out: 1 {name} file\n")
    [part] = Path("out").glob("part-*")
    assert part.read_text(encoding="utf-8") == run("a.txt", "-f", name)[1]


def test_an_edited_lexicon_is_not_answered_from_stale_parts(run):
    command = ["--text", "Ann yeeted Bob the key.", "--lexicon", "mine.xml", "--out", "out"]
    Path("mine.xml").write_text(EXTENSION.format("zorb"))
    run(*command)
    assert "1 of them from an earlier run" in run(*command)[2]
    Path("mine.xml").write_text(EXTENSION.format("yeet"))
    assert "removed 1" in run(*command)[2]
    [part] = Path("out").glob("part-*")
    assert json.loads(part.read_bytes())["events"][0]["class_id"] == "give-13.1"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gone.txt", "-f", "html"], "gone.txt: No such file"),
        (["Did Ann leave?"], "put --text first"),
        (["Ann", "left."], "put --text first"),
        (["my gone notes.txt"], "my gone notes.txt: No such file"),
        (["a.txt", "--out", "a.jsonl"], "For one file, write > a.jsonl"),
        (["a.txt", "--class", "giv"], "Did you mean give"),
        (["a.txt", "--class", "lend"], "It is a verb of give-13.1"),
        (["a.txt", "--text", "Hi"], "--text takes the place of files"),
        (["a.txt", "--explain", "-f", "tsv"], "--explain needs --format table or jsonl"),
        (["a.txt", "--class", "giv-13.1", "-f", "tsv"], "Did you mean give-13.1"),
        (["a.txt", "--encoding", "klingon"], '"klingon" is no encoding'),
        (["a.txt", "--model", "nowhere"], "nowhere: not a model folder"),
        (["a.txt", "--out", "a.txt"], "it is a file, and --out takes a folder"),
    ],
)
def test_a_mistake_gets_one_line_and_no_output(run, arguments, message):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err


def test_one_sentence_imports_nothing_that_it_does_not_need():
    command = [sys.executable, "-X", "importtime", "-m", "verbwise", "analyze", "-t", "Ann left."]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "onnxruntime" in imported
    assert not imported & {"rich", "fsspec", "multiprocessing", "scipy", "torch", "distributed"}


def test_a_mistyped_path_keeps_the_earlier_results(run):
    Path("b.txt").write_text("Sue laughed.")
    run("a.txt", "b.txt", "--out", "events")
    before = sorted(Path("events").iterdir())
    status, _, err = run("a.tx", "b.txt", "--out", "events")
    assert (status, sorted(Path("events").iterdir())) == (1, before)
    assert "a.tx: No such file" in err and "results were kept" in err
