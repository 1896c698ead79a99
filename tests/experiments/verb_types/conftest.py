import random

import pytest

from verbwise.experiments.parses import Shard, read_conllu
from verbwise.experiments.verb_types.evidence import gather

# Each class has a frame and nouns of its own. The sentences are German, with UD's labels.
GERMAN = {
    "ingestion": ("essen kauen kosten naschen schlucken verdauen", None, "Brot Obst Suppe Käse"),
    "motion": ("gehen laufen rennen eilen wandern hüpfen", "durch", "Wald Park Stadt Gasse"),
    "talk": ("reden sprechen plaudern streiten klagen lästern", "über", "Geld Politik Kunst Mode"),
}


def conllu_of(rows):
    """Rows of form, lemma, UPOS, XPOS, head and relation."""
    lines = (
        f"{at}\t{form}\t{lemma}\t{upos}\t{tag}\t_\t{head}\t{relation}\t_\t_\n"
        for at, (form, lemma, upos, tag, head, relation) in enumerate(map(str.split, rows), 1)
    )
    return "".join(lines) + "\n"


def german_sentence(verb, preposition, noun):
    rows = ["Wir wir PRON PPER 2 nsubj", f"{verb} {verb} VERB VVFIN 0 root"]
    if preposition:
        rows.append(f"{preposition} {preposition} ADP APPR 4 case")
    return conllu_of([*rows, f"{noun} {noun} NOUN NN 2 {'obl' if preposition else 'obj'}"])


@pytest.fixture(scope="session")
def german_classes():
    return {verb: name for name, (verbs, _, _) in GERMAN.items() for verb in verbs.split()}


@pytest.fixture(scope="session")
def german_corpus(tmp_path_factory):
    """Twenty uses of each verb, and one of "schleichen"."""
    chance = random.Random(0)
    sentences = [
        german_sentence(verb, preposition, chance.choice(nouns.split()))
        for verbs, preposition, nouns in GERMAN.values()
        for verb in verbs.split() * 20
    ]
    chance.shuffle(sentences)
    path = tmp_path_factory.mktemp("corpus") / "german.conllu"
    path.write_text("".join(sentences) + german_sentence("schleichen", "durch", "Wald"), "utf-8")
    return path


@pytest.fixture
def evidence_in(tmp_path):
    """What some sentences, each as the rows of `conllu_of`, say about one verb."""

    def find(verb, *sentences):
        path = tmp_path / "sentences.conllu"
        path.write_text("".join(map(conllu_of, sentences)), "utf-8")
        return gather([Shard.of(read_conllu(path))], [verb])

    return find
