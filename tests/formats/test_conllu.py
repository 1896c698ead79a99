import re

import pytest

from verbwise import VerbwiseError
from verbwise.formats.conllu import read_conllu
from verbwise.formats.passage import Passage

TREEBANK = """\
# newdoc id = d1
# text = Ann didn't give Bob the key.
#an odd comment
1 Ann Ann PROPN NNP Number=Sing 4 nsubj 4:nsubj _
2-3 didn't _ _ _ _ _ _ _ _
2 did do AUX VBD _ 4 aux 4:aux _
3 n't not PART RB _ 4 advmod 4:advmod _
4 give give VERB VB _ 0 root 0:root Gloss=hand
4.1 give give VERB VB _ _ _ 4:conj CopyOf=4
5 Bob Bob PROPN NNP _ 4 iobj 4:iobj _
6 the the DET DT _ 7 det 7:det _
7 key key NOUN NN _ 4 obj 4:obj SpaceAfter=No
8 . . PUNCT . _ 4 punct 4:punct _

1 Hello _ _ _ _ _ _ _ _

"""
TREEBANK = re.sub(r"(?m)^\d.*", lambda line: line[0].replace(" ", "\t"), TREEBANK)


def passages(text):
    return list(read_conllu(text.splitlines(keepends=True), "a.conllu"))


def without_events(text):
    text = re.sub(r"(?m)^# vn_.*\n", "", text)
    return re.sub(r"(?m)\|VnLemma=.*", "", re.sub(r"(?m)\tVnLemma=.*", "\t_", text))


def test_the_text_is_the_words_spaced_as_the_file_says():
    first, second = passages(TREEBANK.replace("\n", "\r\n"))
    assert (first.text, second.text, second.line) == ("Ann didn't give Bob the key.", "Hello", 15)
    assert [first.text[start:end] for start, end in first.words[1:3]] == ["did", "n't"]


def test_every_column_comment_token_and_empty_node_is_kept(written):
    output = written(passages(TREEBANK), "conllu")
    assert without_events(output) == TREEBANK
    assert re.search(r"(?m)^4\t.*\tGloss=hand\|VnLemma=give\|.*VnArgs=1:ARG0:Agent,", output)


def test_a_second_run_replaces_the_events_of_the_first(written):
    output = written(passages(TREEBANK), "conllu")
    assert written(passages(output), "conllu") == output


def test_prose_comes_out_as_a_library_can_read_it(written):
    conllu = pytest.importorskip("conllu")
    first, second = conllu.parse(written("Ann gave Bob\nthe exam-\nple. # Tom | left!", "conllu"))
    assert [word["form"] for word in first][:4] == ["Ann", "gave", "Bob", "the"]
    assert first[1]["misc"]["VnLemma"] == "give"
    assert first.metadata["sent_id"] != second.metadata["sent_id"]


def test_prose_reads_back_as_its_sentences(written):
    sentences = ["Ann didn't leave, sadly.", "Bob came (at 5)."]
    assert [one.text for one in passages(written("  ".join(sentences), "conllu"))] == sentences


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TREEBANK.replace("\t", " "), "line 4: not CoNLL-U"),
        (TREEBANK.replace("\n\n", "\n"), "line 14: word 9 should come next"),
    ],
)
def test_a_bad_line_is_named(text, message):
    with pytest.raises(VerbwiseError, match=f"a.conllu, {message}"):
        passages(text)


def test_an_empty_cell_makes_no_sentence(written):
    assert written([Passage("", "a.csv", 2, None, {"id": "1"})], "conllu") == ""
