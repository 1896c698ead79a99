import json
import random

import pytest

from verbwise import Analysis, VerbwiseError, analyze
from verbwise.analysis.records import COLUMNS, predicate_texts

NOUNS = ["Ann", "Bob", "they", "the key", "a {0} vase", "😀", "=1", "<b>"]
VERBS = ["gave", "gave up", "broke", "met", "blorfed", "was left", "might"]
WORDS = [*NOUNS, *VERBS, "n't", "not", "to", "with", "from Cork", "and", "that", *",.?\n"]


def random_text(seed):
    return " ".join(random.Random(seed).choices(WORDS, k=40))


@pytest.mark.parametrize("seed", range(25))
def test_an_analysis_survives_json(seed):
    analysis = analyze(random_text(seed))
    assert Analysis.from_dict(json.loads(json.dumps(analysis.to_dict()))) == analysis


def test_predicates_are_worded_as_the_values_word_them():
    events = [event for seed in range(25) for event in analyze(random_text(seed)).events]
    assert any(event.predicates for event in events)
    for event in events:
        assert predicate_texts(event) == [str(one) for one in event.predicates]


def test_a_frame_of_another_lexicon_is_not_passed_off():
    record = analyze("Ann gave Bob the key.").to_dict()
    record["events"][0]["frame"]["pattern"] = "Giver V"
    with pytest.raises(VerbwiseError, match="give the lexicon that made the result"):
        Analysis.from_dict(record)


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_rows_go_into_a_frame_though_the_first_hundred_have_no_modal(library):
    rows = analyze("Ann gave Bob the key. " * 40 + "Tom might go to Cork.").to_rows()
    frame = pytest.importorskip(library).DataFrame(rows)
    assert tuple(frame.columns) == COLUMNS
    assert list(frame["argument"])[:3] == ["Ann", "Bob", "the key"]
    assert list(frame["modal"])[-1] == "might"
