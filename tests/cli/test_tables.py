from verbwise.cli.tables import print_table


def test_cells_are_shown_as_text_and_numbers_stand_to_the_right(capsys):
    print_table(("verb", ">errors"), [("[bold]run\x1b[2J :smile:", 7)])
    header, row = map(str.strip, capsys.readouterr().out.splitlines())
    assert row.split() == ["[bold]run[2J", ":smile:", "7"]
    assert len(row) == len(header)


def test_a_table_with_no_rows_is_left_out_with_its_title(capsys):
    print_table(("verb",), [], "Verbs")
    assert capsys.readouterr().out == ""
