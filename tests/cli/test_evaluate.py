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
