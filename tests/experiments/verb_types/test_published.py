from verbwise.experiments.verb_types import published
from verbwise.formats.sheet import read_sheet


def test_the_figures_agree_with_another_transcription_of_the_paper(shared):
    rows = [row.cells for row in read_sheet(shared / "levin" / "paper_results.tsv", ["table"])]

    def values(table, feature_set):
        wanted = table, feature_set
        return [float(row["value"]) for row in rows if (row["table"], row["feature_set"]) == wanted]

    for at, name in enumerate(published.FEATURE_SETS):
        assert [row[at] for row in published.JOANIS15_MACRO.values()] == values("11", name)
        assert [row[at] for row in published.JOANIS15_MICRO.values()] == values("12", name)
    theirs = {float(row["value"]) for row in rows if row["table"] in ("13", "15", "16", "17", "18")}
    assert {value for pair in published.LEVIN48.values() for value in pair} == theirs
