import pytest

from verbwise.errors import VerbwiseError
from verbwise.experiments.parses import Parse, read_conllu

SENTENCE = """\
# text = Sam's left
1-2\tSam's\t_\t_\t_\t_\t_\t_\t_\t_
1\tSam\tSam\tPROPN\tNNP\t_\t3\tnsubj\t_\tner=S-PERSON
2\t's\thave\tAUX\t_\t_\t3\taux\t_\tner=O
3\tleft\tleave\tVERB\tVBN\t_\t0\troot\t_\t_
3.1\tgone\tgo\tVERB\tVBN\t_\t_\t_\t_\t_
"""
PARSE = Parse(
    ["Sam", "'s", "left"],
    ["Sam", "have", "leave"],
    ["PROPN", "AUX", "VERB"],
    ["NNP", "AUX", "VBN"],
    ["nsubj", "aux", "root"],
    ["PERSON", "", ""],
    [2, 2, -1],
)


def read(tmp_path, text):
    path = tmp_path / "trees.conllu"
    path.write_bytes(text.encode())
    return list(read_conllu(path))


def test_contractions_and_empty_nodes_are_not_words(tmp_path):
    assert read(tmp_path, SENTENCE) == [PARSE]


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    text = "\ufeff" + f"\n{SENTENCE} \n\n{SENTENCE}".replace("\n", "\r\n")
    assert read(tmp_path, text) == [PARSE, PARSE]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Sam has left.\n", "line 1: not CoNLL-U"),
        ("1\tSam\tSam\n", "line 1: 3 columns"),
        (SENTENCE + SENTENCE, "line 9: word 4 should come next"),
        (SENTENCE.replace("3\tnsubj", "_\t_"), 'line 3: "Sam" has no head'),
        (SENTENCE.replace("3\tnsubj", "9\tnsubj"), "line 6: a head is outside"),
        (SENTENCE.replace("0\troot", "1\troot"), "line 6: the heads form a cycle"),
    ],
)
def test_a_broken_file_is_named_with_its_line(tmp_path, text, message):
    with pytest.raises(VerbwiseError, match=f"trees.conllu.*{message}"):
        read(tmp_path, text)
