import pytest

from verbwise import VerbwiseError
from verbwise.formats.columns import read_json_column, read_sheet_column


def test_other_cells_are_kept_beside_the_text():
    [one] = read_sheet_column(["id,Text,by\n", "007,Ann left.,Bo\n"], "a.csv", "text")
    assert (one.text, one.line, one.columns) == ("Ann left.", 2, {"id": "007", "by": "Bo"})


def test_json_fields_keep_their_types():
    lines = ['{"id": 7, "Text": "Ann left.", "tags": ["a"]}\n', "\n", '{"text": null}']
    found = [(one.text, one.line, one.columns) for one in read_json_column(lines, "a", "text")]
    assert found == [("Ann left.", 1, {"id": 7, "tags": ["a"]}), ("", 3, {})]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"body": "x"}', 'no field "text". It has: body'),
        ('{"text": 5}', '"text" is not text: 5'),
        ('{"text": "x"', "not JSON Lines"),
        ('["x"]', "each line must be one JSON object"),
        pytest.param("[" * 100_000, "not JSON Lines", id="deep"),
    ],
)
def test_a_bad_line_is_named(line, message):
    with pytest.raises(VerbwiseError, match=f"a.jsonl, line 2: {message}"):
        list(read_json_column(['{"text": "x"}', line], "a.jsonl", "text"))
