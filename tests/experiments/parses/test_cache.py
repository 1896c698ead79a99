import numpy as np
import pytest

from verbwise.errors import VerbwiseError
from verbwise.experiments.parses import Parse, ParseCache, Shard, SpacyParser, cache


class FlatParser:
    """Hangs every word from the first, and remembers what it was asked."""

    def __init__(self, name="flat"):
        self.name, self.seen = name, []

    def parse(self, sentences):
        for sentence in sentences:
            self.seen.append(sentence)
            words = sentence.split()
            blank = [""] * len(words)
            yield Parse(words, words, blank, blank, blank, blank, [-1] + [0] * (len(words) - 1))


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "SHARD_SENTENCES", 2)
    folder = tmp_path / "corpus"
    folder.mkdir()
    (folder / "README.md").write_text("Not a sentence of the corpus.")
    (folder / "a.txt").write_bytes("Dogs  bark\r\n\r\nCafés close early\r\nIt rains\r\n".encode())
    return folder


def words(shards):
    return [" ".join(parse.words) for shard in shards for parse in shard]


def test_an_interrupted_parse_resumes_at_the_next_shard(tmp_path, corpus):
    next(ParseCache(tmp_path, FlatParser()).corpus([corpus]))
    again = ParseCache(tmp_path, FlatParser())
    assert words(again.corpus([corpus], only_cached=True)) == ["Dogs bark", "Cafés close early"]
    assert words(again.corpus([corpus])) == ["Dogs bark", "Cafés close early", "It rains"]
    assert again.parser.seen == ["It rains"]


def test_other_text_or_another_parser_is_parsed_afresh(tmp_path):
    parser, other = FlatParser(), FlatParser("other")
    for used, sentence in [(parser, "Go"), (parser, "Stop"), (parser, "Go"), (other, "Go")]:
        assert words(ParseCache(tmp_path, used).shards([sentence])) == [sentence]
    assert (parser.seen, other.seen) == (["Go", "Stop"], ["Go"])


def test_a_shard_comes_back_as_it_was_saved(tmp_path):
    parses = list(FlatParser().parse(["Dogs bark", "Cafés close early"]))
    Shard.of(parses).save(tmp_path / "one.npz")
    shard = Shard.load(tmp_path / "one.npz")
    assert list(shard) == parses
    assert shard.head_positions().tolist() == [0, 0, 2, 2, 2]
    assert np.flatnonzero(shard.where("words", "bark", "early", "absent")).tolist() == [1, 4]


@pytest.mark.parametrize("kept", [0, 3, 200])
def test_a_damaged_shard_says_what_to_do(tmp_path, kept):
    path = tmp_path / "one.npz"
    Shard.of(FlatParser().parse(["Go"])).save(path)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(VerbwiseError, match=r"one\.npz.*Delete it"):
        Shard.load(path)


def test_conllu_needs_no_parser(tmp_path):
    path = tmp_path / "trees.conllu"
    path.write_text("1\tGo\tgo\tVERB\tVB\t_\t0\troot\t_\t_\n")
    assert words(ParseCache(tmp_path, SpacyParser("not_installed")).corpus([path])) == ["Go"]


def test_text_without_line_breaks_is_refused(tmp_path):
    path = tmp_path / "book.txt"
    path.write_text("Title\n" + "On and on. " * 2000)
    with pytest.raises(VerbwiseError, match=r"book\.txt, line 2: longer than 20,000"):
        list(ParseCache(tmp_path, FlatParser()).corpus([path]))


def test_a_folder_without_text_is_refused(tmp_path):
    with pytest.raises(VerbwiseError, match=r"holds no \.txt or \.conllu file"):
        list(ParseCache(tmp_path, FlatParser()).corpus([tmp_path]))
