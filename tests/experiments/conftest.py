import pytest

from verbwise.experiments.parses import Parse

UPOS = {"NNP": "PROPN", "NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV", "PR": "PRON"}


@pytest.fixture
def tree():
    """Makes a parse of `word[:lemma]/tag/relation/head[/entity]`, with heads counted from 1."""

    def make(text):
        rows = [(*token.split("/"), "")[:5] for token in text.split()]
        forms, tags, deprels, heads, entities = map(list, zip(*rows, strict=True))
        return Parse(
            [form.split(":")[0] for form in forms],
            [form.split(":")[-1] for form in forms],
            [next((UPOS[start] for start in UPOS if tag.startswith(start)), "X") for tag in tags],
            tags,
            deprels,
            entities,
            [int(head) - 1 for head in heads],
        )

    return make
