import pytest

from verbwise.text.lemmas import Lemmatizer


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("Left", ("leave",)),
        ("found", ("find", "found")),
        ("'s", ("be", "have")),
        ("hoping", ("hope",)),
        ("hopping", ("hop",)),
        ("carries", ("carry",)),
        ("passes", ("pass",)),
        ("goes", ("go",)),
        ("singing", ("sing",)),
        ("singed", ("singe",)),
        ("bathed", ("bathe",)),
        ("routed", ("route",)),
        ("taped", ("tape",)),
        ("starring", ("star",)),
        ("re-wrote", ("re-write",)),
        ("goin", ("go",)),
        ("login", ("login",)),
        ("lain", ("lie",)),
    ],
)
def test_lemmas_of_known_verbs(form, expected):
    assert Lemmatizer().lemmas(form) == expected


@pytest.mark.parametrize(
    ("form", "lemma"),
    [("gamified", "gamify"), ("tokenized", "tokenize"), ("vlogging", "vlog"), ("yeeted", "yeet")],
)
def test_new_verbs_follow_the_spelling_of_old_ones(form, lemma):
    assert Lemmatizer().lemmas(form)[0] == lemma


def test_a_given_lemma_beats_analogy():
    assert Lemmatizer(["tokeniz"]).lemmas("tokenized") == ("tokeniz",)


def test_a_given_lemma_wins_only_where_the_spelling_allows_it():
    lemmatizer = Lemmatizer(["rout", "wag"])
    assert (lemmatizer.lemmas("routed"), lemmatizer.lemmas("waged")) == (("rout",), ("wage",))
