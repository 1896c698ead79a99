from types import SimpleNamespace

import pytest

from verbwise.experiments.disambiguation.features import KINDS, FeatureExtractor
from verbwise.experiments.disambiguation.neighbours import Neighbours

ACTIVE = (
    "Sam/NNP/nsubj/2/PERSON fixed:fix/VBD/ROOT/0 the/DT/det/4 prices:price/NNS/dobj/2 "
    "in/IN/prep/2 Paris/NNP/pobj/5/GPE"
)
PASSIVE = "Prices:price/NNS/nsubjpass/3 were:be/AUX/auxpass/3 fixed:fix/VBN/ROOT/0"
CONTROL = "Sam/NNP/nsubj/2 wants:want/VBZ/ROOT/0 to/TO/aux/4 leave/VB/xcomp/2"

extract = FeatureExtractor(
    SimpleNamespace(
        synonyms=lambda noun: {"price": ["price", "terms"]}.get(noun, []),
        hypernyms=lambda noun: {"price": ["cost"], "paris": ["city"]}.get(noun, []),
    ),
    Neighbours({"price": ["raise", "cut"]}, {"price": ["rise"], "sam": ["say"]}, tokens=0),
)


@pytest.fixture
def fixed(tree):
    return extract(tree(ACTIVE), 1, [tree(CONTROL), tree("It/PRP/nsubj/2 works:work/VBZ/ROOT/0")])


def test_every_kind_has_a_feature(fixed):
    assert {kind for kind, present in fixed.items() if present} == set(KINDS)


def test_open_class_words_of_the_sentence_and_of_its_neighbours(fixed):
    assert fixed["sentence"] == {"sam", "price", "paris"}
    assert fixed["context"] == {"sam", "want", "leave", "work"}


def test_two_words_each_side_with_their_tags(fixed):
    assert fixed["window"] == {
        *("word-2=", "word-1=sam", "word+0=fixed", "word+1=the", "word+2=prices"),
        *("tag-1=NNP", "tag+0=VBD", "tag+1=DT", "tag+2=NNS"),
    }


def test_paths_to_the_arguments(fixed):
    assert fixed["paths"] == {"↓nsubj", "↓dobj", "↓prep↓pobj"}


@pytest.mark.parametrize(
    ("text", "path", "subject"),
    [
        (CONTROL, "↑xcomp↓nsubj", "sam"),
        ("I/PRP/nsubj/2 let/VBD/root/0 Sam/NNP/obj/2 leave/VB/xcomp/2", "↑xcomp↓obj", "sam"),
        ("We/PRP/nsubj/2 eat/VBP/ROOT/0 and/CC/cc/2 leave/VBP/conj/2", "↑conj↓nsubj", "we"),
        ("the/DT/det/2 train/NN/ROOT/0 now/RB/advmod/4 leaving/VBG/acl/2", "↑acl", "train"),
    ],
)
def test_an_understood_subject_is_found_above_the_verb(tree, text, path, subject):
    features = extract(tree(text), 3)
    assert (features["paths"], features["heads"]) == ({path}, {f"subject={subject}"})


def test_subject_object_and_adjunct_with_head_and_tag(fixed):
    assert fixed["dependents"] == {
        *("subject", "subject/NNP", "object", "object/NNS", "pp", "pp:in", "pp/NNP"),
        *("no clause", "voice=active"),
    }
    assert fixed["heads"] == {"subject=sam", "object=price", "pp=paris"}


def test_subordinate_clause_with_head_and_tag(tree):
    features = extract(tree(CONTROL), 1)
    assert {"clause", "clause:to", "clause/VB", "no object", "no pp"} < features["dependents"]
    assert "clause=leave" in features["heads"]


def test_subcategorisation_frame(fixed):
    assert fixed["frame"] == {"V object pp", "V object pp:in"}


def test_entity_tags(fixed):
    assert fixed["entities"] == {"subject=PERSON", "pp=GPE"}


def test_synonyms_and_hypernyms(fixed):
    assert fixed["synonyms"] == {"object=price", "object=terms"}
    assert fixed["hypernyms"] == {"object=cost", "pp=city"}


def test_dynamic_dependency_neighbours(fixed):
    assert fixed["object_neighbours"] == {"raise", "cut"}
    assert fixed["subject_neighbours"] == {"say"}


def test_the_subject_of_a_passive_means_what_the_object_would(tree, fixed):
    features = extract(tree(PASSIVE), 2)
    assert {"voice=passive", "no object"} < features["dependents"]
    assert features["synonyms"] == fixed["synonyms"]
    assert (features["object_neighbours"], features["subject_neighbours"]) == (
        {"raise", "cut"},
        set(),
    )
