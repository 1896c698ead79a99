import numpy as np
import pytest
from scipy import sparse

from verbwise import Lexicon
from verbwise.experiments.verb_types.joanis import joanis_features, overlap

MELTS = ["Ice ice NOUN NN 2 nsubj", "melts melt VERB VBZ 0 root"]
MELTED = ["She she PRON PRP 2 nsubj", "melted melt VERB VBD 0 root", "ice ice NOUN NN 2 obj"]


def groups_of(evidence):
    counts = evidence.counts
    return joanis_features(counts["JOANIS07"], counts["SLOT"], evidence.uses, Lexicon.default())


def test_the_overlap_of_footnote_2_is_a_half():
    def slot(nouns):
        return sparse.csr_array(np.array([[nouns.count(noun) for noun in "abcde"]], np.float32))

    assert overlap(slot("aaabbc"), slot("abbbbdde")) == pytest.approx([0.5])


def test_what_melts_is_what_is_melted(evidence_in):
    groups = groups_of(evidence_in("melt", MELTS, MELTED))
    assert groups["slot overlap"]["ISUBJ~OBJ"] == pytest.approx([0.5])
    assert groups["slot overlap"]["ISUBJ~TSUBJ"] == pytest.approx([0])
    assert groups["syntactic slots"]["OBJ"] == pytest.approx([0.5])
    assert groups["animacy of NPs"]["ANIMATE(TSUBJ)"] == pytest.approx([0.5])
    assert groups["POS of the verb"]["VBZ"] == pytest.approx([0.5])


def test_the_groups_have_the_sizes_of_table_6(evidence_in):
    words = "to with from into on in at for of as about onto over through against off out under"
    words += " among between by after before towards toward upon around across behind regarding"
    prepositions = [*words.split(), "concerning", "respecting", *(f"p{n}" for n in range(30))]
    phrases = [[*MELTS, f"{one} {one} ADP IN 4 case", "x x NOUN NN 2 obl"] for one in prepositions]
    groups = groups_of(evidence_in("melt", [*MELTED, "us we PRON PRP 2 iobj"], *phrases))
    assert [len(group) for group in groups.values()] == [77, 6, 41, 2, 6, 13, 3, 76]
