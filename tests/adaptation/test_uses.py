import pytest

from verbwise.adaptation import uses
from verbwise.adaptation.uses import found_uses, sentence_of


@pytest.mark.parametrize("text", ["She made her son a coat.", "She made a coat."])
def test_a_use_has_the_odds_that_analyze_gives(analyzer, monkeypatch, text):
    monkeypatch.setattr(uses, "SOFTENING", 1.0)
    [use] = found_uses(analyzer, [("here", sentence_of(text))])
    [event] = analyzer.analyze(text).events
    expected = {one.class_id: one.probability for one in event.alternatives}
    assert use.odds() == pytest.approx(expected, abs=1e-4)
