import os
from dataclasses import replace

import pytest

from verbwise import VerbwiseError
from verbwise.corpus import Setup
from verbwise.corpus.job import Job
from verbwise.corpus.parts import write_parts
from verbwise.formats.jsonl import read_results
from verbwise.formats.output import Output
from verbwise.formats.passage import Passage

JOB = Job(Setup(), Output("jsonl"))
TEXTS = ["Ann left.", "Bob came.", "Tom laughed."]


def run(folder, texts=TEXTS, job=JOB):
    return write_parts(job, ([Passage(text, "a.txt")] for text in texts), str(folder), jobs=1)


def contents(folder):
    return {one.name: one.read_bytes() for one in folder.iterdir()}


def stopping(texts):
    yield from texts
    raise KeyboardInterrupt


@pytest.mark.parametrize("done", range(4))
def test_a_run_that_stopped_anywhere_resumes_to_the_same_files(tmp_path, done):
    run(tmp_path / "whole")
    with pytest.raises(KeyboardInterrupt):
        run(tmp_path / "out", stopping(TEXTS[:done]))
    (tmp_path / "out/.0f.jsonl.unfinished").write_text('{"half')
    assert run(tmp_path / "out") == (3, done, 0)
    assert contents(tmp_path / "out") == contents(tmp_path / "whole")
    assert [one.text for one in read_results(tmp_path / "out")] == TEXTS


@pytest.mark.parametrize(
    ("texts", "job", "tally"),
    [
        (["Ann left.", "Bob fell.", "Tom laughed."], JOB, (3, 2, 1)),
        (TEXTS[:1], JOB, (1, 1, 2)),
        (TEXTS, replace(JOB, min_confidence=0.5), (3, 0, 3)),
        (TEXTS, replace(JOB, classes=("leave",)), (3, 0, 3)),
        (TEXTS, replace(JOB, explain=True), (3, 0, 3)),
    ],
)
def test_changed_input_or_options_leave_no_stale_part(tmp_path, texts, job, tally):
    run(tmp_path / "fresh", texts, job)
    run(tmp_path / "out")
    assert run(tmp_path / "out", texts, job) == tally
    assert contents(tmp_path / "out") == contents(tmp_path / "fresh")


def test_a_mixture_of_two_runs_is_not_read_as_a_result(tmp_path):
    run(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        run(tmp_path, stopping(["Sue fell."]))
    with pytest.raises(VerbwiseError, match="its run has not finished"):
        list(read_results(tmp_path))


def test_other_files_and_formats_in_the_folder_are_left_alone(tmp_path):
    (tmp_path / "part-1.jsonl").write_text("mine")
    run(tmp_path, job=replace(JOB, output=Output("tsv")))
    before = contents(tmp_path)
    run(tmp_path)
    assert before.items() < contents(tmp_path).items()


def test_a_model_is_known_by_its_content_and_not_its_dates(tmp_path):
    weights = tmp_path / "network.onnx"
    weights.write_text("one")
    first = Setup(tmp_path).fingerprint()
    os.utime(weights, (1, 1))
    assert Setup(tmp_path).fingerprint() == first
    weights.write_text("two")
    assert Setup(tmp_path).fingerprint() != first


def test_a_worker_with_another_model_refuses_the_job(tmp_path):
    with pytest.raises(VerbwiseError, match="a worker has another model"):
        run(tmp_path, job=replace(JOB, fingerprint="other"))


@pytest.mark.parametrize("texts", [TEXTS[1:], TEXTS[:2]])
def test_a_run_with_a_missing_input_removes_nothing(tmp_path, texts):
    run(tmp_path)
    before = contents(tmp_path)
    shards = ([Passage(text, "a.txt")] for text in texts)
    with pytest.raises(VerbwiseError, match="results were kept"):
        write_parts(JOB, shards, str(tmp_path), jobs=1, input_is_missing=True)
    assert contents(tmp_path) == before


def test_a_job_that_cannot_start_leaves_the_folder_finished(tmp_path):
    run(tmp_path)
    with pytest.raises(VerbwiseError, match="gvie"):
        run(tmp_path, job=replace(JOB, classes=("gvie",)))
    assert [one.text for one in read_results(tmp_path)] == TEXTS
