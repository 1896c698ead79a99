from verbwise.evaluation.labelled import LabelledSentence, LabelledVerb
from verbwise.experiments.disambiguation.instances import ambiguous_verbs, instances, single_labels


def test_context_stops_at_the_document_and_unknown_classes_are_left_out():
    def sentence(doc, classes):
        return LabelledSentence("", doc, "Go", ("Go",), (LabelledVerb(0, "go", classes),))

    sentences = [
        sentence("a", ()),
        sentence("a", ("x",)),
        sentence("a", None),
        sentence("b", ("y",)),
    ]
    found = instances(sentences, [0, 1, 2, 3], lambda parse, verb, context: context)
    assert [(one.labels, one.features) for one in found] == [
        (("no class",), [1]),
        (("x",), [0, 2]),
        (("y",), []),
    ]


def test_a_verb_needs_two_labels_and_ten_instances(use):
    rare = [use(label, 0, "rare") for label in "aaaabbbbb"]
    plain = [use("a", 0, "plain")] * 20
    enough = [use(label, 0, "enough") for label in "aaaaaaaaab"]
    assert list(ambiguous_verbs(rare + plain + enough)) == ["enough"]


def test_of_several_labels_the_most_frequent_is_learnt(use):
    assert single_labels([use("a b", 0), use("b", 0), use("a c", 0), use("b", 0)]) == list("bbab")
