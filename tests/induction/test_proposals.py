"""On a made-up world in which verbs of eating go with "soup" and verbs of running with "home"."""

from dataclasses import replace

import numpy as np
import pytest

from verbwise.errors import VerbwiseError
from verbwise.induction import fitted as stored
from verbwise.induction.clues import NEARBY_ALONE
from verbwise.induction.fitted import Dictionary, Fitted, read_fitted, write_fitted
from verbwise.induction.neighbours import NEARBY
from verbwise.induction.profiles import NearbyWords, Space
from verbwise.induction.proposals import Proposer, Status, extension
from verbwise.induction.tally import Tallies
from verbwise.lexicon import Lexicon, Member, VerbClass
from verbwise.lexicon.writer import write_classes

EAT, RUN = "eat-39.1", "run-51.3.2"
PLAIN = (*NEARBY_ALONE, "odds", "ending", "beginning")


def lexicon_of(**classes):
    names = {"eat": EAT, "run": RUN}
    return Lexicon(
        VerbClass(names.get(name, f"{name}-200"), tuple(map(Member, verbs.split())))
        for name, verbs in classes.items()
    )


LEXICON = lexicon_of(eat="eat drink", run="run jog")


def array(*rows):
    return np.array(rows, np.float32)


@pytest.fixture
def fitted():
    members = array((1, 0), (0.8, 0.6), (0, 1), (0.6, 0.8))
    space = Space(array((1, 0), (0, 1)), array(0, 0), members)
    after = list(NEARBY).index("+1")
    features = np.array([len(NEARBY) + after, 2 * len(NEARBY) + after])
    blends = {NEARBY_ALONE: [0, 8, 0], PLAIN: [0, 8, 0, 1, 0, 0]}
    blends[*PLAIN, "dictionary"] = [*blends[PLAIN], 2]
    return Fitted(
        "network",
        ["eat", "drink", "run", "jog"],
        NearbyWords(["soup", "home"], features, array(0.25, 0.25)),
        space,
        replace(space),
        Dictionary.of(["sup"], [EAT, RUN], array((0.9, 0))),
        {", ".join(names): own + [0] * len(own) for names, own in blends.items()},
        0.05,
    )


@pytest.fixture
def propose(fitted, use):
    def run(lemma, word, count=5, lexicon=LEXICON):
        tallies, odds = Tallies(fitted.words.numbers), [0.5] * len(lexicon)
        tallies.add(use(lemma, f"{n} [{lemma}] {word}", odds=odds) for n in range(count))
        return Proposer(fitted, lexicon, same_network=False).propose(
            lemma, tallies.verbs.get(lemma)
        )

    return run


def test_a_new_verb_gets_the_class_whose_members_keep_its_company(propose):
    yomp = propose("yomp", "home")
    assert [one.class_id for one in yomp.classes] == [RUN, EAT]
    assert sum(one.confidence for one in yomp.classes) == pytest.approx(1)
    assert yomp.classes[0].members == ("run", "jog")
    assert (yomp.status, yomp.nearest) == (Status.NEW, ("run", "jog", "drink", "eat"))


@pytest.mark.parametrize("count", [0, 4])
def test_too_few_uses_give_no_guess_even_with_a_dictionary_entry(propose, count):
    sup = propose("sup", "soup", count)
    assert (sup.status, sup.uses, sup.classes) == (Status.TOO_LITTLE, count, ())


def test_the_dictionary_decides_where_the_uses_say_nothing(propose):
    sup, yomp = propose("sup", "often"), propose("yomp", "often")
    assert (sup.classes[0].class_id, sup.evidence) == (EAT, ("uses", "WordNet"))
    assert (yomp.classes[0].confidence, yomp.evidence) == (0.5, ("uses",))
    assert sup.classes[0].confidence > 0.9


def test_a_listed_verb_is_told_when_its_uses_fit_none_of_its_classes(propose):
    assert propose("eat", "soup").status is Status.FITS
    odd = propose("eat", "home")
    assert (odd.status, odd.listed, odd.classes[0].class_id) == (Status.MISFIT, (EAT,), RUN)


def test_a_listed_verb_is_no_evidence_for_itself(propose):
    eat = propose("eat", "soup", lexicon=lexicon_of(eat="eat", run="run jog"))
    assert (eat.status, eat.classes[0].class_id) == (Status.FITS, RUN)
    assert "eat" not in eat.nearest


def test_a_class_of_the_user_is_known_by_its_members(propose):
    own = lexicon_of(eat="eat drink", hurry="run jog", other="blick")
    assert propose("yomp", "home", lexicon=own).classes[0].class_id == "hurry-200"


def test_a_lexicon_with_no_known_member_gives_even_odds(propose):
    yomp = propose("yomp", "home", lexicon=lexicon_of(one="blick", other="dax"))
    assert [(one.confidence, one.members) for one in yomp.classes] == [(0.5, ())] * 2


def test_the_extension_holds_just_the_new_verbs_with_enough_evidence(propose, tmp_path):
    proposals = [propose("yomp", "home"), propose("eat", "home"), propose("dax", "soup", 2)]
    write_classes(tmp_path / "new.xml", extension(proposals))
    extended = LEXICON.extend(tmp_path / "new.xml")
    assert extended.lemmas - LEXICON.lemmas == {"yomp"}
    assert extended.member("yomp", RUN).features[0] == "induced"
    assert [one.id for one in extended.classes("eat")] == [EAT]


def test_the_fitted_file_comes_back_within_its_rounding(fitted, tmp_path):
    write_fitted(tmp_path / "fitted.npz", fitted)
    back = read_fitted(tmp_path / "fitted.npz")
    assert (back.lemmas, back.weights, back.misfit) == (fitted.lemmas, fitted.weights, 0.05)
    assert back.dictionary.scores("sup") == pytest.approx([0.9, 0])
    assert np.allclose(back.nearby.members, fitted.nearby.members, atol=0.1)
    assert np.allclose(back.states.axes, fitted.states.axes, atol=0.1)


def test_a_fitted_file_of_another_format_is_refused(fitted, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(stored, "FORMAT", 99)
        write_fitted(tmp_path / "fitted.npz", fitted)
    with pytest.raises(VerbwiseError, match="its format is 99"):
        read_fitted(tmp_path / "fitted.npz")
