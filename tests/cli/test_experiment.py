import json
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from verbwise.cli import app
from verbwise.errors import VerbwiseError
from verbwise.experiments.disambiguation import wordnet

SENSES = {"lunch": "preparing-26.3", "prices": "price-54.4"}


def conllu(verb, noun):
    return (
        "1\tThey\tthey\tPRON\tPRP\t_\t2\tnsubj\t_\t_\n"
        f"2\t{verb}ed\t{verb}\tVERB\tVBD\t_\t0\troot\t_\t_\n"
        f"3\t{noun}\t{noun}\tNOUN\tNN\t_\t2\tobj\t_\t_\n\n"
    )


def labelled(doc, noun, source="human"):
    verb = {"index": 1, "lemma": "fix", "classes": [SENSES[noun]], "class_source": source}
    text = f"They fixed {noun}"
    return (
        json.dumps({"doc": str(doc), "text": text, "tokens": text.split(), "verbs": [verb]}) + "\n"
    )


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the experiment on labels for "They fixed lunch" and "They fixed prices"."""
    silent = SimpleNamespace(synonyms=lambda noun: (), hypernyms=lambda noun: ())
    monkeypatch.setattr(wordnet, "WordNet", lambda: silent)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "trees.conllu").write_text(conllu("fix", "lunch") + conllu("fix", "prices"))
    (tmp_path / "corpus.conllu").write_text(conllu("cook", "lunch"))

    def run(lines, *options):
        (tmp_path / "labels").write_text("".join(lines))
        command = "experiment disambiguation labels --corpus corpus.conllu --parses trees.conllu"
        result = CliRunner().invoke(app, [*command.split(), *options], catch_exceptions=False)
        return " ".join(result.stdout.split())

    return run


def both_senses(source="human"):
    return [labelled(doc, noun, source) for doc in range(12) for noun in SENSES]


def test_human_and_mapped_labels_are_reported_apart_beside_the_published_figures(run):
    printed = run(both_senses() + both_senses("propbank")[:20], "--by-verb")
    assert "come from another corpus" in printed
    assert "Human labels: five-fold cross-validation by document, 24 instances" in printed
    assert "from propbank: five-fold cross-validation by document, 20 instances" in printed
    assert "all features | 50.0 | 100.0 | 100.0 | 84.7 | 30.9" in printed
    assert "lexical → lexical + syntactic | +0.0 | 1.0000 | 0.0005" in printed
    assert "fix | 2 | 24 | 50.0 | 100.0 | 100.0" in printed


def test_the_svm_is_scored_beside_the_shipped_model(run):
    printed = run(both_senses(), "--test", "labels")
    assert "SVM | 100.0 (100.0 to 100.0) | 100.0 | 100.0 |" in printed
    assert "lead of verbwise" in printed
    assert "the SVMs were trained on 24 of these sentences" in printed


def test_the_comparison_can_be_rerun_without_the_replication(run):
    printed = run(both_senses(), "--test", "labels", "--only-test")
    assert "lead of verbwise" in printed
    assert "cross-validation" not in printed
    with pytest.raises(VerbwiseError, match="give one with --test"):
        run(both_senses(), "--only-test")


def test_labels_of_one_document_cannot_be_cross_validated(run):
    printed = run([labelled(0, noun) for noun in SENSES] * 5)
    assert "no verb with enough instances occurs in two or more documents" in printed


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([], "labels: no verb in it has a class label"),
        ([labelled(0, "lunch"), "{broken\n"], "labels, line 2: not JSON"),
        ([labelled(0, "lunch")] * 12, "labels: no verb has two or more different labels"),
        (
            [labelled(0, "lunch").replace("They", "We")],
            "trees.conllu has the words of labels, line 1",
        ),
        (["doc.mrg 0 1 gold fix-v 26.3\n"], "give its trees with --treebank"),
    ],
)
def test_unusable_labels_are_explained(run, lines, message):
    with pytest.raises(VerbwiseError, match=message):
        run(lines)
