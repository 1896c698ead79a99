import json
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "nothing to score"),
        ("Ann left.", "a.jsonl, line 1: not JSON"),
        ('[{"text": "Ann left."}]', "a.jsonl, line 1: each line must be one object"),
        ('\n{"text": "Ann left."}', "a.jsonl, line 2: the field 'tokens' is missing"),
    ],
)
def test_a_bad_file_gets_one_line_and_no_output(command, content, message):
    Path("a.jsonl").write_text(content)
    status, out, err = command("evaluate", "a.jsonl")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "sentence\tverb\tanswer\nShe stir-fried the café's rice.\tstir-fry\tcooking\n"),
        ("a.csv", "sentence,verb,answer\nThey criticised the café.,criticise,judgment\n"),
        (
            "a.jsonl",
            '{"text": "Ann sold it", "tokens": ["Ann", "sold", "it"], '
            '"verbs": [{"index": 1, "lemma": "sell", "classes": ["give-13.1-1"]}]}',
        ),
    ],
)
def test_labels_are_scored_as_adaptation_reads_them(command, name, content):
    Path(name).write_text(content, encoding="cp1252")
    _, out, _ = command("evaluate", name, "--json", "--encoding", "cp1252")
    assert json.loads(out)["human class accuracy"] == {"value": 100, "labels": 1}
