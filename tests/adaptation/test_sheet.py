import pytest

from verbwise.adaptation.sheet import COLUMNS, marked, named_in, rows_of, unmarked
from verbwise.adaptation.uses import found_uses, sentence_of
from verbwise.errors import VerbwiseError

CANDIDATES = (
    "a) keep-15.2: like store (Agent leave Theme) | b) resign-10.11: like quit | c) none: x"
)


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("She left what he left.", "She [[left]] what he left."),
        ("She left  the\n[[wiki]] page.", "She [[left]] the [ [wiki] ] page."),
    ],
)
def test_marking_a_verb_can_be_undone(text, cell):
    assert marked(sentence_of(text), 1) == cell
    plain, mark = unmarked(cell)
    assert (mark, plain[:9]) == (range(4, 8), "She left ")


def test_two_marks_are_refused():
    with pytest.raises(VerbwiseError, match="Mark one verb"):
        unmarked("She [[left]] what he [[left]].")


@pytest.mark.parametrize(
    ("answer", "names"),
    [
        ("b", ["resign-10.11"]),
        ("B)", ["resign-10.11"]),
        ("c", ["none"]),
        ("a or b", ["keep-15.2", "resign-10.11"]),
        ("a, leave-51.2", ["keep-15.2", "leave-51.2"]),
        ("a) keep-15.2: like store, hold or keep", ["keep-15.2"]),
        ("15,2", ["15,2"]),
        ("z", ["z"]),
    ],
)
def test_an_answer_names_classes(answer, names):
    assert named_in(answer, CANDIDATES) == names


def test_a_row_offers_every_class_in_plain_words_with_the_models_choice_first(analyzer):
    uses = found_uses(analyzer, [("a.txt:3", sentence_of("She left the room."))])
    [row] = (dict(zip(COLUMNS, cells, strict=True)) for cells in rows_of(uses, analyzer))
    [event] = analyzer.analyze("She left the room.").events
    assert list(row.values())[:3] == ["a.txt:3", "She [[left]] the room.", "left"]
    assert named_in("a", row["candidates"]) == [row["model's choice"]] == [event.class_id]
    offered = set(named_in(row["candidates"], ""))
    assert offered == {"none", *(one.id for one in analyzer.lexicon.classes("leave"))}
    assert "resign-10.11: like " in row["candidates"]
    assert row["answer"] == ""
