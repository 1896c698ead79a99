import json
import shutil
from functools import partial
from pathlib import Path

import pytest

from verbwise import Analyzer
from verbwise.corpus.reading import SHARD
from verbwise.corpus.workers import FEW_SHARDS
from verbwise.model.folder import DEFAULT

RUN = "run-51.3.2"
WALKS = """They yomped across the moor to the village.
We yomped up the hill and down the other side.
She yomped along the road for miles.
The soldiers were yomping through the woods.
He yomped slowly back to the camp.
The boys yomped off into the hills.
"""
REMARKS = """"That is absurd," he drank to his wife.
She drank that she would not come.
"I am sorry," she drank softly.
He drank that the plan had failed.
"Why not?" drank the captain.
They drank to him that it was too late.
He drank that he was innocent.
"Yes," he drank, "I know."
She drank that the story was true.
The minister drank that there was no danger.
"""


@pytest.fixture
def run(command):
    Path("a.txt").write_text(WALKS + "She has blicked the ball.\n")
    return partial(command, "induce")


def records(run, *arguments):
    return [json.loads(line) for line in run(*arguments, "-f", "jsonl")[1].splitlines()]


def test_a_new_verb_of_walking_is_put_with_run_and_a_rare_one_is_not_guessed(run):
    yomp, blick = records(run, "a.txt")
    assert (yomp["lemma"], yomp["uses"], yomp["classes"][0]["class_id"]) == ("yomp", 6, RUN)
    confidences = [one["confidence"] for one in yomp["classes"]]
    assert confidences == sorted(confidences, reverse=True) and sum(confidences) < 1.01
    assert all(WALKS.splitlines()[one["line"] - 1] == one["text"] for one in yomp["examples"])
    assert (blick["status"], blick["classes"]) == ("too little evidence", [])


def test_the_table_names_the_rare_verbs_at_its_end(run):
    lines = run("a.txt")[1].splitlines()
    assert lines[0] == "yomp: 6 uses, not in the lexicon; ranked by uses"
    assert lines[-1] == "too little evidence, under 5 uses: blick (1)"


def test_a_verb_that_never_occurs_gets_too_little_evidence(run):
    assert run("a.txt", "--verb", "Google")[1].startswith("google: 0 uses, too little evidence")


def test_a_listed_verb_fits_its_usual_uses_and_not_those_of_another(run):
    Path("b.txt").write_text(WALKS.replace("yomp", "walk") + REMARKS)
    walk, drink = records(run, "b.txt", "--verb", "walk", "--verb", "drink")
    assert (walk["status"], drink["status"]) == ("fits its classes", "fits none of its classes")


def test_the_extension_is_used_by_analyze_and_by_the_next_run(run):
    run("a.txt", "--out", "new.xml")
    [event] = Analyzer(lexicon="new.xml").analyze("She yomped to the camp.").events
    assert (event.class_id, bool(event.predicates)) == (RUN, True)
    assert [one["lemma"] for one in records(run, "a.txt", "--lexicon", "new.xml")] == ["blick"]


def test_min_confidence_filters_the_extension_too(run):
    _, out, err = run("a.txt", "--out", "new.xml", "--min-confidence", "1", "--verb", "blick")
    assert (out, Path("new.xml").exists()) == ("", False)
    assert "not written" in err
    assert [one["lemma"] for one in records(run, "a.txt", "--min-confidence", "0.1")] == ["yomp"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--out", "mine.xml"], "already exists"),
        (["--out", "mine.xml", "--overwrite", "--lexicon", "./mine.xml"], "would be lost"),
        (["--out", "mine"], "ends in .xml"),
        (["--verb", "walk,run"], "give one verb"),
    ],
)
def test_a_bad_option_is_refused_and_an_edited_extension_is_kept(run, options, cause):
    Path("mine.xml").write_text("edited")
    status, out, err = run("a.txt", *options)
    assert (status, out, Path("mine.xml").read_text()) == (1, "", "edited")
    assert cause in err


def test_folders_and_globs_are_read_and_a_bad_file_does_not_stop_the_rest(run):
    Path("texts").mkdir()
    for number, line in enumerate(WALKS.splitlines()):
        Path(f"texts/{number}.txt").write_text(line)
    Path("texts/3b.txt").write_bytes(b"\xff\xfe\xff")
    status, out, err = run("texts")
    assert (status, out) == run("texts/*.txt")[:2]
    assert status == 1 and out.startswith("yomp: 6 uses") and "3b.txt" in err


def test_text_cannot_steer_the_terminal(run):
    Path("a\x1b[2J.txt").write_text("We yomped to the camp \x1b[2J at last.")
    out = run("a\x1b[2J.txt", "--verb", "yomp")[1]
    assert "We yomped" in out and "\x1b" not in out


def test_another_network_is_used_with_a_warning(run):
    shutil.copytree(DEFAULT, "mine")
    with Path("mine/network.onnx").open("ab") as file:
        file.write(b"\x32\x01x")  # a docstring, in Protocol Buffers
    _, out, err = run("a.txt", "--model", "mine")
    assert RUN in out.splitlines()[1] and "not calibrated" in err


def test_processes_and_dask_give_the_same_bytes(run):
    distributed = pytest.importorskip("distributed")
    padding = " " * SHARD + "\n\n"
    Path("a.txt").write_text(padding.join([*WALKS.splitlines(), ""]) * (FEW_SHARDS // 4 + 1))
    expected = run("a.txt", "-f", "jsonl", "--jobs", "1")[:2]
    assert '"uses": 6' in expected[1]
    assert run("a.txt", "-f", "jsonl", "--jobs", "2")[:2] == expected
    with distributed.LocalCluster(
        n_workers=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    ) as cluster:
        assert run("a.txt", "-f", "jsonl", "--scheduler", cluster.scheduler_address)[:2] == expected
