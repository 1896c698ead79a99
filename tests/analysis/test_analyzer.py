from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verbwise import Analyzer, VerbwiseError, analyze, analyze_many

TEXTS = [
    "The tide carried the raft out to sea.",
    "",
    "Nobody had told the pilot, who was asleep, that the harbour would close.",
    "Rain.",
    "She sang. He left. They laughed at us.",
]
ODD = [
    "sold",
    "The",
    "dog",
    "n't",
    "’s",
    "“",
    "🙂",
    "http://a.example/b?c",
    "-",
    "走る",
    "\r\n",
    ".",
]


def test_a_result_is_the_same_alone_in_a_batch_and_with_threads():
    alone = [analyze(text) for text in TEXTS]
    assert list(analyze_many(TEXTS * 30)) == alone * 30
    assert list(Analyzer(threads=3).analyze_many(TEXTS * 30)) == alone * 30


def test_many_texts_are_read_lazily():
    endless = analyze_many(f"We sold {number} boats." for number in count())
    assert next(endless).text == "We sold 0 boats."


@pytest.mark.parametrize("text", ["", " \n", "...", "🙂🙂", "The red door.", "12 345"])
def test_text_without_a_verb_has_no_events(text):
    assert analyze(text).events == ()


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*ODD, " ", " ", " "]) | st.text(max_size=4), max_size=30))
def test_offsets_index_the_text_as_given(parts):
    text = "".join(parts) + " We sold it."
    analysis = analyze(text)
    spans = list(analysis.sentences)
    for event in analysis.events:
        spans += [event.verb, *event.arguments, *(one.filler for one in event.arguments)]
    assert spans and all(text[span.start : span.end] == span.text for span in spans)


def test_a_sentence_longer_than_the_window_loses_no_verb():
    events = analyze(", and ".join(["the farmer sold a horse"] * 200)).events
    assert [event.lemma for event in events] == ["sell"] * 200


def test_tokens_from_elsewhere_are_kept():
    analysis = Analyzer().analyze_tokens(["Mara", "did", "n't", "sell", "it", "."])
    [event] = analysis.events
    assert (analysis.text, event.negated) == ("Mara did n't sell it .", True)


def test_misuse_is_named():
    with pytest.raises(TypeError, match="call analyze"):
        analyze_many("One text.")
    with pytest.raises(TypeError, match="not bytes"):
        analyze(b"Bytes.")
    with pytest.raises(VerbwiseError, match="threads must be 1 or more"):
        Analyzer(threads=0)
