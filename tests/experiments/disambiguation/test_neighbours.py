import pytest

from verbwise.errors import VerbwiseError
from verbwise.experiments.disambiguation.neighbours import count_neighbours
from verbwise.experiments.parses import Shard


def test_verbs_are_ranked_over_all_shards_for_objects_and_subjects_apart(tree):
    first = ["cut/VB/ROOT/0 Prices:Price/NNS/dobj/1", "raise/VB/ROOT/0 price/NN/dobj/1"]
    second = ["price/NN/nsubj/2 rose:rise/VBD/root/0", "raise/VB/root/0 price/NN/obj/1"]
    copular = ["price/NN/nsubj/2 high/JJ/root/0"]
    found = count_neighbours(Shard.of(map(tree, texts)) for texts in (first, second, copular))
    assert found.of_object == {"price": ["raise", "cut"]}
    assert found.of_subject == {"price": ["rise"]}
    assert found.tokens == 10


def test_only_the_fifty_most_frequent_are_kept(tree):
    texts = [f"v{n}/VB/ROOT/0 it/PRP/dobj/1" for n in range(1, 61) for _ in range(n)]
    found = count_neighbours([Shard.of(map(tree, texts))])
    assert found.of_object["it"] == [f"v{n}" for n in range(60, 10, -1)]


def test_an_empty_corpus_is_refused():
    with pytest.raises(VerbwiseError, match="no verb of the corpus has an object"):
        count_neighbours([])
