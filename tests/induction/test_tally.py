import numpy as np

from verbwise.induction import tally
from verbwise.induction.tally import SAMPLE, Tallies


def tallied(uses, numbers=None):
    tallies = Tallies(numbers or {})
    tallies.add(uses)
    return tallies


def test_a_repeated_sentence_counts_once(use):
    uses = [use("yomp", "we [yomp] home")] * 9 + [use("yomp", "they [yomp] home")]
    assert tallied(uses).verbs["yomp"].count == 2


def test_states_are_averaged_and_windows_are_numbered(use):
    uses = [use("yomp", "we [yomp] home", state=(1, 0)), use("yomp", "i [yomp] far", state=(0, 3))]
    yomp = tallied(uses, {"we": 1, "home": 2}).verbs["yomp"]
    assert yomp.state.tolist() == [0.5, 1.5]
    assert sorted(yomp.windows.tolist()) == [[0] * 9, [0, 0, 0, 1, 0, 2, 0, 0, 0]]


def test_the_sample_is_bounded_and_the_same_in_any_order(use):
    numbers = {str(n): n for n in range(3 * SAMPLE)}
    uses = [use("yomp", f"we [yomp] {n} miles") for n in numbers]
    forth, back = (tallied(order, numbers).verbs["yomp"] for order in (uses, uses[::-1]))
    assert (forth.count, len(forth.windows), len(forth.examples)) == (3 * SAMPLE, SAMPLE, 3)
    assert np.array_equal(forth.windows, back.windows)


def test_only_the_rarest_verbs_are_forgotten_and_they_are_counted(use, monkeypatch):
    monkeypatch.setattr(tally, "MOST_VERBS", 8)
    common = [use("yomp", f"we [yomp] {n}") for n in range(3)]
    tallies = tallied(common + [use(f"typo{n}", "we [typo]") for n in range(100)])
    assert len(tallies.verbs) <= 8
    assert tallies.verbs["yomp"].count == 3
    assert tallies.forgotten + sum(one.count for one in tallies.verbs.values()) == 103


def test_a_bare_form_settles_the_spelling_of_a_new_verb(use):
    tallies = tallied(
        [use("yeete", "he [yeeted] it"), use("yeet", "he [yeets] it"), use("vape", "he [vaped]")]
    )
    tallies.join_spellings()
    assert {lemma: one.count for lemma, one in tallies.verbs.items()} == {"yeet": 2, "vape": 1}
