import nltk
import pytest
from nltk.corpus.util import LazyCorpusLoader

from verbwise.errors import VerbwiseError
from verbwise.experiments.disambiguation.wordnet import WordNet


def test_a_sandwich_is_food_and_a_car_an_automobile():
    try:
        wordnet = WordNet()
    except VerbwiseError as error:
        pytest.skip(str(error))
    assert "automobile" in wordnet.synonyms("car")
    assert {"snack_food.n.01", "food.n.01"} < wordnet.hypernyms("sandwich")
    assert "sandwich.n.01" not in wordnet.hypernyms("sandwich")
    assert wordnet.synonyms("blorp") == wordnet.hypernyms("blorp") == set()


def test_missing_wordnet_names_the_command_that_installs_it(tmp_path, monkeypatch):
    unloaded = LazyCorpusLoader("wordnet", nltk.corpus.reader.WordNetCorpusReader, None)
    monkeypatch.setattr(nltk.corpus, "wordnet", unloaded)
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    with pytest.raises(VerbwiseError, match=r"not installed.*python -m nltk\.downloader wordnet"):
        WordNet()
