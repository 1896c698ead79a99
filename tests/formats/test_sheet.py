import random

import pytest

from verbwise import VerbwiseError
from verbwise.formats.sheet import read_sheet, sheet_line, sheet_rows, write_sheet


def rows(text, name="a.csv"):
    return list(sheet_rows(text.splitlines(keepends=True), name, ["text"]))


@pytest.mark.parametrize(
    "text",
    [
        'id,text\n1,"Ann left, sadly."\n',
        "id;text\r\n1;Ann left, sadly.\r\n",
        "id\tTEXT\n1\tAnn left, sadly.",
        'Notes of May,\n\nid, Text \n,\n1, "Ann left, sadly."\n\n',
        'sep=;\nid;text;;\n1;"Ann left, sadly.";;\nid;text;;\n',
    ],
)
def test_a_table_reads_alike_however_it_was_saved(text):
    assert [row.cells for row in rows(text)] == [{"id": "1", "text": "Ann left, sadly."}]


def test_a_row_knows_the_line_on_which_it_starts():
    assert [row.line for row in rows('id,text\n1,"a\nb"\n\n2,c\n')] == [2, 5]


def test_in_tsv_a_quotation_mark_may_be_the_texts_own():
    found = rows('id\ttext\n1\t"Go," she said.\n2\t"Wait\n3\the said"\n', "a.tsv")
    assert [row.cells["text"] for row in found] == ['"Go," she said.', '"Wait', 'he said"']


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "a.csv: the file is empty"),
        ("id,body\n1,x\n", 'no column "text". It has: id, body'),
        ("text,Text\na,b\n", 'line 1: two columns are called "text"'),
        ("id,text\n1,Ann left, sadly.\n", "line 2: 3 cells under a header of 2"),
        ('id,text\n1,a\n2,"Ann left\n3,b\n', "line 3: a quotation mark is not closed"),
    ],
)
def test_a_doubtful_table_gets_a_message(text, message):
    with pytest.raises(VerbwiseError, match=message):
        rows(text)


@pytest.mark.parametrize("formula", ["=1+1", "+A1", "-A1", "@SUM(A1)", " =A1", "\t=A1", "-1+A1"])
def test_a_formula_is_written_as_text(formula):
    assert sheet_line([formula]).lstrip('"').startswith("'")


def test_numbers_stay_numbers():
    assert sheet_line(["-5", -5, 0.5, None, "a"]) == "-5\t-5\t0.5\t\ta"


@pytest.mark.parametrize("name", ["a.csv", "a.tsv"])
def test_what_is_written_reads_back(tmp_path, name):
    chance, path = random.Random(0), tmp_path / name

    # Lines that are each a whole row of TSV are read as rows, whatever their quotation marks say.
    alphabets = ["\t\n\r"] if name == "a.csv" else ["\t", "\n\r"]

    def row(number):
        letters = "ab ,;\"'=+-@é1" + chance.choice(alphabets)
        cells = ["".join(chance.choices(letters, k=chance.randrange(7))) for _ in "ab"]
        return [str(number), *(cell.lstrip(" ") for cell in cells)]

    table = list(map(row, range(500)))
    write_sheet(path, ["id", "text", "note"], table)
    assert [list(row.cells.values()) for row in read_sheet(path, ["text"])] == table


def test_a_list_typed_by_hand_keeps_its_commas_and_quotes():
    texts = ["Ann left, and Bob sold it, sadly.", '"Go," she said.', '"Unclosed', "Last."]
    assert [row.cells["text"] for row in rows("\n".join(["text", *texts]))] == texts
