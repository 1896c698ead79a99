import numpy as np
import pytest

from verbwise.errors import VerbwiseError
from verbwise.experiments.verb_types import store

MELTS = ["Ice ice NOUN NN 2 nsubj", "melts melt VERB VBZ 0 root"]


def test_evidence_comes_back_as_it_was_saved(evidence_in, tmp_path):
    made = store.cached_evidence(tmp_path / "a.npz", lambda: evidence_in("melt", MELTS))
    again = store.cached_evidence(tmp_path / "a.npz", pytest.fail)
    assert (again.verbs, again.contexts) == (made.verbs, made.contexts)
    for name, counts in made.counts.items():
        assert again.counts[name].of_verb(0) == counts.of_verb(0)


def test_only_new_rows_are_made(tmp_path):
    asked = []

    def lengths(words):
        asked.extend(words)
        return np.array([[len(word)] for word in words], np.float32)

    store.cached_rows(tmp_path / "a.npz", ["go", "eat"], lengths)
    assert store.cached_rows(tmp_path / "a.npz", ["melt", "go"], lengths).tolist() == [[4], [2]]
    assert asked == ["go", "eat", "melt"]


def test_a_file_is_named_by_its_content(tmp_path):
    (tmp_path / "a").write_text("one")
    before = store.digest([tmp_path / "a"])
    (tmp_path / "a").write_text("two")
    assert store.digest([tmp_path / "a"]) != before


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 cut short", b"text"])
def test_a_damaged_file_is_named(content, tmp_path):
    (tmp_path / "a.npz").write_bytes(content)
    with pytest.raises(VerbwiseError, match=r"a\.npz: damaged"):
        store.cached_evidence(tmp_path / "a.npz", pytest.fail)
