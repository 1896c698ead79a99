from verbwise.evaluation.labelled import LabelledSentence, LabelledVerb
from verbwise.experiments.disambiguation.protocol import Verb
from verbwise.experiments.disambiguation.svm import TUNED
from verbwise.experiments.disambiguation.system import Disambiguator, fallback_classes
from verbwise.lexicon import Lexicon


def test_svm_then_most_frequent_class_then_the_lexicon(use):
    fix = Verb([use("cook", 0, heads="lunch"), use("price", 0, heads="rate")] * 5)
    system = Disambiguator([fix], TUNED, {"fix": "cook", "run": "move"}, Lexicon.default())
    features = use("?", 0, heads="rate", sentence="never seen").features
    found = [
        system.classify(lemma, lambda: features) for lemma in ("Fix", "run", "murder", "blorp")
    ]
    assert found == ["price", "move", "murder-42.1", "no class"]


def test_human_labels_can_outrank_any_number_of_mapped_ones():
    verbs = (
        LabelledVerb(0, "go", (), "human"),
        *[LabelledVerb(0, "go", ("escape",), "propbank")] * 2,
        *[LabelledVerb(0, "go", None)] * 3,
    )
    sentences = [LabelledSentence("", "", "Go", ("Go",), verbs)]
    assert fallback_classes(sentences) == {"go": "escape"}
    assert fallback_classes(sentences, human_first=True) == {"go": "no class"}
