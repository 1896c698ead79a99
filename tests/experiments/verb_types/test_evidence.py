import pytest

from verbwise.experiments.parses import Shard, read_conllu
from verbwise.experiments.verb_types import counts
from verbwise.experiments.verb_types.contexts import USES, Context
from verbwise.experiments.verb_types.evidence import gather
from verbwise.experiments.verb_types.features import Features

MEN = ["Two two NUM CD 2 nummod", "men man NOUN NNS 3 nsubj", "broke break VERB VBD 0 ROOT"]
SPACY = [
    *(*MEN, "the the DET DT 5 det", "door door NOUN NN 3 dobj", "with with ADP IN 3 prep"),
    *("a a DET DT 8 det", "hammer hammer NOUN NN 6 pobj", ". . PUNCT . 3 punct"),
]
UD = [
    *(*MEN, "the the DET DT 5 det", "door door NOUN NN 3 obj", "with with ADP IN 8 case"),
    *("a a DET DT 8 det", "hammer hammer NOUN NN 3 obl", ". . PUNCT . 3 punct"),
]


def found(evidence, name):
    return evidence.counts[name].of_verb(0)


@pytest.mark.parametrize("sentence", [SPACY, UD], ids=["spaCy", "UD"])
class TestTable7:
    """Two men broke the door with a hammer. Where the table contradicts the text, the text wins."""

    def test_scf(self, sentence, evidence_in):
        assert found(evidence_in("break", sentence), "SCF") == {"NP1-V-NP2-PPwith": 1}

    def test_dr(self, sentence, evidence_in):
        features = found(evidence_in("break", sentence), "DR")
        assert set(features) == {"SUBJ(man)", "OBJ(door)", "PPwith", "PP-hammer"}

    def test_co_stops_short_of_the_fifth_word(self, sentence, evidence_in):
        assert set(found(evidence_in("break", sentence), "CO")) == {"two", "man", "door"}

    def test_aco_has_prepositions_and_on_the_left_only_nouns(self, sentence, evidence_in):
        assert set(found(evidence_in("break", sentence), "ACO")) == {"man", "door", "with"}

    def test_scfco_is_scf_and_co(self, sentence, evidence_in):
        features = Features(evidence_in("break", sentence)).of_paper("ScfCo").of_verb(0)
        assert set(features) == {"NP1-V-NP2-PPwith", "two", "man", "door"}

    def test_joanis07_takes_no_noun_for_animate(self, sentence, evidence_in):
        features = found(evidence_in("break", sentence), "JOANIS07")
        assert set(features) == {"SUBJ", "TSUBJ", "OBJ", "PPwith", "VBD"}


def test_aco_gives_a_verb_as_its_tag(evidence_in):
    rows = ["We we PRON PRP 2 nsubj", "began begin VERB VBD 0 root"]
    evidence = evidence_in("begin", [*rows, "to to PART TO 4 mark", "sing sing VERB VB 2 xcomp"])
    assert set(found(evidence, "ACO")) == {"we", "VB"}
    assert set(found(evidence, "SCF")) == {"NP1-V-INF"}


def test_a_passive_counts_as_its_active_twin(evidence_in):
    rows = ["It it PRON PRP 3 nsubj:pass", "was be AUX VBD 3 aux:pass"]
    rows += ["broken break VERB VBN 0 root", "by by ADP IN 5 case", "him he PRON PRP 3 obl:agent"]
    evidence = evidence_in("break", rows)
    assert set(found(evidence, "SCF")) == {"NP1-V-NP2"}
    assert set(found(evidence, "DR")) == {"SUBJ(he)", "OBJ(it)"}
    assert {"passive with agent", "ANIMATE(SUBJ)", "it OBJ"} < set(found(evidence, "JOANIS07"))


def test_a_window_ends_with_its_sentence(evidence_in):
    evidence = evidence_in("break", ["Fire fire NOUN NN 0 root"], MEN, ["Ice ice NOUN NN 0 root"])
    assert set(found(evidence, "WIDE")) == {"two", "man"}
    assert evidence.contexts == [[Context(["Two", "men", "broke"], 2)]]


def test_nouns_and_adjectives_are_derived_forms_and_no_uses(evidence_in):
    evidence = evidence_in("break", ["broken broken ADJ JJ 2 amod", "breaks break NOUN NNS 0 root"])
    assert found(evidence, "JOANIS07") == {"noun": 1, "adjective -ed": 1}
    assert evidence.uses.tolist() == [0]


@pytest.mark.parametrize("size", [7, 100])
def test_shards_add_up_to_the_whole(size, german_corpus, german_classes, monkeypatch):
    parses, verbs = list(read_conllu(german_corpus)), list(german_classes)
    whole = gather([Shard.of(parses)], verbs)
    monkeypatch.setattr(counts, "_SMALLEST_BACKLOG", 10)
    cut = gather((Shard.of(parses[at : at + size]) for at in range(0, len(parses), size)), verbs)
    assert whole.uses.tolist() == [20] * len(verbs)
    assert cut.contexts == whole.contexts
    assert all(1 < len(some) <= USES for some in cut.contexts)
    for name, one in whole.counts.items():
        assert cut.counts[name].features == one.features
        assert (cut.counts[name].matrix != one.matrix).nnz == 0


def test_an_accent_may_be_a_character_of_its_own(evidence_in):
    evidence = evidence_in("hüpfen", ["hu\u0308pft hu\u0308pfen VERB VVFIN 0 root"])
    assert evidence.uses.tolist() == [1]
