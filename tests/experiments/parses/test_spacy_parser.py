import pytest

from verbwise.errors import VerbwiseError
from verbwise.experiments.parses import NO_HEAD, SpacyParser


def test_a_missing_model_names_the_command_that_installs_it():
    with pytest.raises(VerbwiseError, match="python -m spacy download en_core_absent"):
        list(SpacyParser("en_core_absent").parse(["Go."]))


def test_each_sentence_is_one_tree_over_the_given_words():
    pytest.importorskip("en_core_web_sm", reason="needs spaCy's English model")
    words = ["She", "left", "New-York", ".", "He", "stayed", "."]
    text, split = SpacyParser(entities=True).parse(["The dog chased John Smith.", words])
    assert text.lemmas[2] == "chase"
    assert [text.deprels[word] for word in text.children(2)] == ["nsubj", "dobj", "punct"]
    assert text.entities == ["", "", "", "PERSON", "PERSON", ""]
    assert split.words == words
    assert split.heads.count(NO_HEAD) == 1
