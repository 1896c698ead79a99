import pytest

from verbwise import Lexicon
from verbwise.experiments.verb_types import inventory
from verbwise.experiments.verb_types.counts import Tally


@pytest.fixture(scope="module")
def frames():
    return inventory.frame_inventory(Lexicon.default())


def test_the_inventory_has_78_frames_with_levins_alternants(frames):
    assert len(set(frames)) == 78
    assert {"NP1-V", "NP1-V-NP2-NP3", "NP1-V-NP2-PPto", "NP1-V-PPat", "NP1-V-S"} < set(frames)


def test_a_frame_loses_its_last_elements_until_it_is_listed(frames):
    assert inventory.backed_off("NP1-V-NP2-PPto-PPduring-S", frames) == "NP1-V-NP2-PPto"
    assert inventory.backed_off("NP1-V-NP2-PPto", frames) == "NP1-V-NP2-PPto"


def test_the_filter_drops_a_verbs_rare_frames_and_binary_features_their_counts():
    tally = Tally(2)
    tally.add([0] * 201 + [1], ["NP1-V"] * 200 + ["NP1-V-S"] * 2)
    kept = inventory.filtered(tally.counts())
    assert (kept.of_verb(0), kept.of_verb(1)) == ({"NP1-V": 200}, {"NP1-V-S": 1})
    assert inventory.binary(tally.counts()).of_verb(0) == {"NP1-V": 1, "NP1-V-S": 1}


def test_the_causative_dative_and_locative_alternations_give_overlap_pairs():
    pairs = inventory.alternating_slots(Lexicon.default())[:41]
    assert {("ISUBJ", "OBJ"), ("IOBJ", "PPto"), ("OBJ", "PPwith")} < set(pairs)
