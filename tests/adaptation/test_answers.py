import json
from pathlib import Path

import pytest

from verbwise import Lexicon
from verbwise.adaptation.answers import as_labelled, read_answers
from verbwise.errors import VerbwiseError

HEADER = "sentence,verb,answer\n"
LEFT = "She left the firm.,leave,"


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(text, name="a.csv", saved_as="utf-8", lexicon=None, **options):
        Path(name).write_bytes(text.encode(saved_as))
        return read_answers([Path(name)], lexicon or Lexicon.default(), **options)

    return read


def facts(answers):
    return [(one.position, one.lemma, set(one.classes)) for one in answers]


def line(classes, index=1, lemma="leave"):
    verbs = [{"index": index, "lemma": lemma, "classes": classes}]
    tokens = ["She", "left", "the", "firm", "."]
    return json.dumps({"text": "She left the firm.", "tokens": tokens, "verbs": verbs}) + "\n"


@pytest.mark.parametrize("answer", ["resign-10.11", "Resign", "10.11", " resign-10.11-1 "])
def test_a_class_is_given_by_id_name_number_or_subclass(read, answer):
    assert facts(read(HEADER + LEFT + answer)) == [(1, "leave", {"resign-10.11"})]


@pytest.mark.parametrize(
    ("row", "fact"),
    [
        (LEFT + "No class", (1, "leave", {None})),
        (LEFT + "resign or keep", (1, "leave", {"resign-10.11", "keep-15.2"})),
        ("She left what he [[left]].,left,keep", (4, "leave", {"keep-15.2"})),
        ("She gave it up.,gave up,resign", (1, "give_up", {"resign-10.11"})),
        ("She stir-fried it.,stir-fry,cooking", (3, "stir_fry", {"cooking-45.3"})),
    ],
)
def test_a_row_gives_the_verbs_place_lemma_and_classes(read, row, fact):
    assert facts(read(HEADER + row)) == [fact]


def test_a_table_reads_alike_as_a_spreadsheet_saves_it(read):
    saved = "\ufeffMy labels;;\r\n\r\nAnswer;VERB;Sentence\r\n;;\r\nresign;left;She left.\r\n"
    [answer] = read(saved)
    assert (answer.place, *facts([answer])) == ("a.csv, line 5", (1, "leave", {"resign-10.11"}))


def test_a_windows_encoding_is_explained_and_can_be_named(read):
    table = HEADER + "She left the café.,leave,escape"
    with pytest.raises(VerbwiseError, match=r"(?s)a\.csv: not utf-8 .* line 2.*CSV UTF-8"):
        read(table, saved_as="cp1252")
    assert "café" in read(table, saved_as="cp1252", encoding="cp1252")[0].sentence.words


def test_empty_and_unsure_answers_are_skipped_but_a_table_of_them_is_refused(read):
    skipped = f"{HEADER}{LEFT}\n{LEFT}?\n"
    assert len(read(skipped + LEFT + "resign")) == 1
    with pytest.raises(VerbwiseError, match=r"a\.csv: no answers"):
        read(skipped)


def test_every_problem_of_every_file_is_named_by_line_in_one_error(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [
        LEFT + "leave-51.9",
        "She ran.,leave,keep",
        LEFT + "keep",
        "I left as he left.,left,keep",
    ]
    Path("a.csv").write_text(HEADER + "\n".join(rows))
    Path("b.jsonl").write_text("{broken\n" + line(["resign-10.11"]) + line([], index=3))
    with pytest.raises(VerbwiseError) as error:
        read_answers(map(Path, ["a.csv", "b.jsonl", "c.csv"]), Lexicon.default())
    for problem in (
        "7 problems in the labels",
        'a.csv, line 2: "leave-51.9" is no class of "leave". Its classes are ',
        'a.csv, line 3: the verb "leave" is not in its sentence',
        'a.csv, line 5: "left" is in its sentence 2 times',
        "b.jsonl, line 1: not JSON",
        'b.jsonl, line 2: "left" is resign-10.11 here, but keep-15.2 in the same sentence at a.csv',
        'b.jsonl, line 3: token 3 is "firm", which is no form of the verb "leave"',
        "c.csv: No such file",
    ):
        assert problem in str(error.value)


def test_answers_that_agree_become_one_and_conflicts_are_kept_only_if_asked(read):
    agreeing = f"{HEADER}{LEFT}resign or keep\n{LEFT}resign\n"
    assert facts(read(agreeing)) == [(1, "leave", {"resign-10.11"})]
    assert len(read(agreeing + LEFT + "escape", may_conflict=True)) == 2


def test_a_class_of_another_verb_needs_an_extension(read):
    with pytest.raises(VerbwiseError, match="name a lexicon extension"):
        read(HEADER + LEFT + "break-45.1")
    Path("x.xml").write_text(
        '<VNCLASS ID="break-45.1"><MEMBERS><MEMBER name="leave"/></MEMBERS></VNCLASS>'
    )
    answers = read(HEADER + LEFT + "break-45.1", lexicon=Lexicon.default().extend("x.xml"))
    assert facts(answers) == [(1, "leave", {"break-45.1"})]


def test_labelled_verbs_of_unknown_class_are_skipped_and_no_classes_is_no_class(read):
    assert facts(read(line(None) + line([]), "a.jsonl")) == [(1, "leave", {None})]


def test_an_answer_can_be_scored_as_a_labelled_sentence(read):
    sentence = as_labelled(*read(HEADER + LEFT + "resign"))
    [verb] = sentence.verbs
    assert (sentence.tokens[verb.index], verb.classes) == ("left", ("resign-10.11",))
