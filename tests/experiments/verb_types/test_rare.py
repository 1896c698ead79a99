from verbwise.experiments.verb_types.rare import ENOUGH_USES, with_rare_verbs


def test_a_sentence_is_taken_while_one_of_its_verbs_lacks_uses():
    sentences = ["We ate bread.", "He walked.", "She breaded it.", "Try to bread it.", "I breaded."]
    uses = {"bread": ENOUGH_USES - 2, "walk": ENOUGH_USES}
    assert list(with_rare_verbs(sentences, uses)) == ["She breaded it.", "Try to bread it."]
