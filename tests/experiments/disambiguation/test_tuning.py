from verbwise.experiments.disambiguation.protocol import is_held_out
from verbwise.experiments.disambiguation.tuning import START, tune


def test_tuning_finds_a_faint_clue_but_never_in_the_held_out_documents(use):
    def uses(documents):
        return [
            use(label, doc, heads=label if label == "b" else "a")
            for doc in documents
            for label in "aab"
        ]

    kept = [doc for doc in range(9) if not is_held_out(str(doc))][:2]
    held_out = [doc for doc in range(30) if is_held_out(str(doc))][:2]
    assert tune({"fix": uses(kept)}, []) != START
    assert tune({"fix": uses(held_out)}, []) == START
