import csv
import io

from verbwise import analyze
from verbwise.formats.passage import Passage


def table(text):
    return list(csv.DictReader(io.StringIO(text, newline=""), delimiter="\t", strict=True))


def test_its_rows_are_those_of_to_rows(written):
    text = '"Ann gave Bob the key," Tom said.'
    rows = table(written(text, "tsv"))
    assert rows
    for row, own in zip(rows, analyze(text).to_rows(), strict=True):
        assert row == {"file": "", "line": "1"} | {
            name: "" if value is None else str(value) for name, value in own.items()
        }


def test_a_wrapped_sentence_stays_on_one_row(written):
    output = written("Ann gave Bob the\r\nold\tkey.", "tsv")
    assert len(output.splitlines()) == 1 + len(table(output))
    assert table(output)[0]["sentence"] == "Ann gave Bob the old key."


def test_no_cell_is_a_formula(written):
    passage = Passage("=SUM(A1) gave @bob the key.", "+a.csv", 2, None, {"=h": "-2+3"})
    output = written([passage], "tsv", carried=("=h",))
    cells = [cell for row in csv.reader(io.StringIO(output), delimiter="\t") for cell in row]
    assert {"'+a.csv", "'=h", "'-2+3", "'=SUM(A1) gave @bob the key."} <= set(cells)
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)


def test_every_input_column_finds_a_place(written):
    passage = Passage("Ann gave Bob the key.", "a.jsonl", 1, None, {"role": "x", "late": [1]})
    row = table(written([passage], "tsv", carried=("role",)))[0]
    assert (row["role"], row["input_role"], row["other_columns"]) == ("Agent", "x", '{"late": [1]}')


def test_rows_do_not_repeat_all_of_an_endless_sentence(written):
    rows = table(written("Ann gave Bob the key and " * 100, "tsv"))
    assert 1000 <= max(len(row["sentence"]) for row in rows) <= 1002


def test_a_verb_split_over_two_lines_stays_on_one_row(written):
    output = written("The board aban-\ndoned the plan.", "tsv")
    assert len(output.splitlines()) == 1 + len(table(output))
