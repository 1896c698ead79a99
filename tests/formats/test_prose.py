import random
import re

import pytest

from verbwise.corpus import Setup, findings
from verbwise.formats import prose
from verbwise.formats.prose import PASSAGE, read_text
from verbwise.text.sentences import sentence_spans

SENTENCE = "On day {} Dr. Lee gave the old key{}to Bob."


def sentences(text):
    return [
        (one.offset + start, one.offset + end)
        for one in read_text(text)
        for start, end in sentence_spans(one.text)
    ]


@pytest.mark.parametrize("seed", range(20))
def test_passages_join_to_the_text_and_know_their_places(seed, monkeypatch):
    monkeypatch.setattr(prose, "PASSAGE", 300)
    monkeypatch.setattr(prose, "_TAIL", 60)
    monkeypatch.setattr(prose, "_LONGEST_CODE_BLOCK", 1000)
    chance = random.Random(seed)
    pieces = ["Ann left", ". ", " ", "\n", "\r\n", "\r", "\n\n", "\n```\n", "é😀", "x" * 200, "- "]
    text = "".join(chance.choices(chance.sample(pieces, 5), k=400))
    passages = list(read_text(text))
    assert "".join(one.text for one in passages) == text
    for one in passages:
        assert text.startswith(one.text, one.offset)
        assert one.line == 1 + len(re.findall(r"\r\n|\r|\n", text[: one.offset]))


@pytest.mark.parametrize(
    ("within", "between"),
    [(" ", " "), (" ", "\n"), (" ", "\r\n\r\n"), ("\n", " "), ("\r\n", "\r\n"), (" ", "\n- ")],
)
def test_cutting_changes_no_sentence(within, between):
    text = between.join(SENTENCE.format(day, within) for day in range(1600))
    assert len(list(read_text(text))) > 2
    assert sentences(text) == sentence_spans(text)


def test_a_code_block_is_not_cut():
    code = "```\n" + "print(x)\n\n" * 5000 + "```\n"
    text = "Ann left.\n\n" * 2000 + code + "\nBob came.\n" * 4000
    assert any(code in one.text for one in read_text(text))


def test_text_with_no_break_or_stop_is_cut_between_words():
    passages = list(read_text("ann gave bob a key " * 4000))
    assert all(len(one.text) <= PASSAGE and one.text.endswith(" ") for one in passages)


def test_text_with_no_break_or_stop_loses_no_verb(monkeypatch):
    monkeypatch.setattr(prose, "PASSAGE", 701)
    monkeypatch.setattr(prose, "_TAIL", 60)
    text = "she opened the door and he closed the window and " * 40
    found = findings(Setup().analyzer(), list(read_text(text)))
    assert [event.lemma for one in found for event in one.events] == ["open", "close"] * 40
