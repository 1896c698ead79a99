from verbwise import Lexicon
from verbwise.analysis.plans import plan


def kinds(lemma, class_id):
    frames = Lexicon.default().subclass(lemma, class_id).frames
    return {outcome.kind for frame in frames for outcome in plan(frame, class_id, lemma)}


def test_a_member_may_do_less_than_its_class():
    assert kinds("buy", "get-13.5.1") == {"possession"}
    assert kinds("reserve", "get-13.5.1") == set()


def test_a_member_may_do_more_than_its_class():
    assert kinds("found", "establish-55.5") == {"existence"}
    assert kinds("feign", "establish-55.5") == set()


def test_no_frame_changes_one_role_twice_in_one_way():
    for verb_class in Lexicon.default():
        for frame in (frame for part in verb_class.walk() for frame in part.own_frames):
            changed = [(one.kind, one.role) for one in plan(frame, verb_class.id, "")]
            assert len(changed) == len(set(changed)), verb_class.id
