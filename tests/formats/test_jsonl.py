import json

import pytest

from verbwise import VerbwiseError, analyze
from verbwise.formats.jsonl import read_results
from verbwise.formats.passage import Passage

SENTENCES = ["Ann gave Bob the key.", "Nice 😀 day!", "The window was broken by Tom."]


def spans(value):
    if isinstance(value, dict) and value.get("start") is not None:
        yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from spans(inner)


def test_offsets_index_the_whole_text_beyond_its_first_passage(written):
    text = ("\r\n" * 9000).join(SENTENCES)
    records = [json.loads(line) for line in written(text, "jsonl").splitlines()]
    assert [(one["line"], one["text"]) for one in records] == list(
        zip([1, 9001, 18001], SENTENCES, strict=True)
    )
    assert records[2]["events"][0]["arguments"]
    assert all(text[one["start"] : one["end"]] == one["text"] for one in spans(records))


def test_results_read_back_as_the_analyses_of_their_sentences(written, tmp_path):
    (tmp_path / "a.jsonl").write_text(written(" ".join(SENTENCES), "jsonl"), encoding="utf-8")
    assert list(read_results(tmp_path / "a.jsonl")) == list(map(analyze, SENTENCES))


def test_a_row_with_no_text_keeps_its_cells_whatever_they_hold(written):
    cells = {"id": 10**30, "note": "\ud800"}
    record = json.loads(written([Passage("", "a.jsonl", 4, None, cells)], "jsonl"))
    assert (record["line"], record["events"], record["columns"]) == (4, [], cells)


def test_an_explanation_gives_each_class_its_roles_members_and_frame(written):
    [event] = json.loads(written("Ann gave Bob the key.", "jsonl", explain=True))["events"]
    [give] = [one for one in event["alternatives"] if one["class_id"] == "give-13.1"]
    assert give["explanation"]["roles"]["Agent"] == "Ann"
    assert give["explanation"]["frame"].startswith("Agent V")
    assert 0 < len(give["explanation"]["members"]) <= 8
    assert "give" not in give["explanation"]["members"]


@pytest.mark.parametrize(
    ("line", "message"),
    [('{"text": "x"}', "not a result of verbwise"), ('{"version": 99}', "its version is 99")],
)
def test_other_json_is_refused_with_its_line(tmp_path, line, message):
    (tmp_path / "a.jsonl").write_text(f"\n{line}\n")
    with pytest.raises(VerbwiseError, match=f"a.jsonl, line 2: {message}"):
        list(read_results(tmp_path / "a.jsonl"))
