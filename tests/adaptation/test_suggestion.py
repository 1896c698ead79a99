from collections import Counter
from dataclasses import replace

from verbwise.adaptation import suggestion
from verbwise.adaptation.suggestion import sample, sampled_sentences, suggest
from verbwise.corpus import Corpus


def places(uses):
    return [one.place for one in uses]


def test_a_doubtful_use_comes_before_a_sure_one(use):
    sure, doubtful = use("eat", 0, a=9, b=0), use("fix", 0, a=0, b=0)
    assert suggest([sure, doubtful], 2) == [doubtful, sure]


def test_a_frequent_verb_comes_first_but_does_not_take_every_place(use):
    uses = [use("set", 0, a=0, b=0), *(use("fix", 0, a=0, b=0) for _ in range(10))]
    chosen = places(suggest(uses, 4))
    assert chosen[0] == "fix in context 0"
    assert "set in context 0" in chosen


def test_each_context_of_a_verb_is_asked_about_before_any_is_repeated(use):
    uses = [use("fix", context, a=0, b=0) for context in range(3) for _ in range(5)]
    assert len(set(places(suggest(uses, 3)))) == 3


def test_what_is_labelled_is_not_asked_again_and_nor_is_its_like_at_first(use):
    labelled, alike, unlike = (use("fix", context, a=0, b=0) for context in (0, 0, 1))
    assert suggest([replace(labelled), alike, unlike], 9, [labelled]) == [unlike, alike]


def test_a_repeated_sentence_is_asked_once_and_a_verb_with_no_choice_never(use):
    one = use("fix", 0, a=0, b=0)
    assert len(suggest([one, replace(one), use("eat", 0, a=0)], 9)) == 1


def test_a_short_list_is_the_top_of_a_long_one(use):
    uses = [use(lemma, n % 4, a=n / 4, b=0) for lemma in ("fix", "set") for n in range(12)]
    assert suggest(uses, 5) == suggest(uses, 20)[:5]


def test_a_verb_of_very_many_uses_is_sampled_and_still_weighs_as_many(use, monkeypatch):
    monkeypatch.setattr(suggestion, "MAX_USES", 3)
    uses = [use("set", 0, a=0, b=0) for _ in range(3)]
    uses += [use("fix", 0, a=2, b=0) for _ in range(30)]
    chosen = places(suggest(uses, 99))
    assert (len(chosen), chosen[0]) == (6, "fix in context 0")


def test_a_sample_is_in_order_and_from_all_over():
    drawn = sample(iter(range(4000)), 400)
    assert drawn == sorted(set(drawn))
    assert all(70 < Counter(one // 1000 for one in drawn)[quarter] < 130 for quarter in range(4))


def test_sentences_come_with_their_line_and_unreadably_long_ones_are_left_out(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text(f"Ann left.\nBob fixed\nthe car.\n\nIt {'ran and ' * 130}ran.\n")
    found = sampled_sentences(Corpus([path]).passages())
    assert [(place, one.text) for place, one in found] == [
        (f"{path}:1", "Ann left."),
        (f"{path}:2", "Bob fixed the car."),
    ]
