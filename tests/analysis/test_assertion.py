import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verbwise import analyze
from verbwise.analysis.assertion import assertions, cues, without_false_negation
from verbwise.model.tagger import TaggedVerb
from verbwise.model.tags import LABELS

OPENERS = {"{": "ARG1", "<": "ARGM-ADV", "^": "ARGM-PRP"}


def tagged(marked):
    """The words, the verbs and their verdicts, so that no network is needed.

    A verb ends in + if it is asserted and in ~ if not. [A subject] serves the verbs up to the
    next one. An object of the last verb starts at {, an adverbial at < and a purpose at ^; each
    runs to the end. A relative pronoun starts with @.
    """
    tokens = marked.lower().split()
    words, verbs, verdicts, subject, start = [], [], {}, [], 0
    for at, token in enumerate(tokens):
        words.append(token.strip("[]{<^@+~"))
        if token[0] in OPENERS:
            verbs[-1].spans.append((OPENERS[token[0]], at, len(tokens)))
        if "[" in token:
            start = at
        if token[-1] == "]":
            subject = [("ARG0", start, at + 1)]
        if token[0] == "@":
            subject = [*subject, ("R-ARG0", at, at + 1)]
        if token[-1] in "+~":
            verbs.append(TaggedVerb(at, False, list(subject), np.zeros(1)))
            verdicts[at] = token[-1] == "+"
    return words, verbs, verdicts


SENTENCES = {
    "negation": [
        "[Ann] did not leave~ .",
        "[Nobody] left~ .",
        "[Not everyone] left~ .",
        "[Not one guest] left~ .",
        "[No fewer than ten] left+ .",
        "[Ann] sold~ {nothing .",
        "[Ann] sold+ {nothing but hats .",
        "[Ann] spoke~ {to no one .",
        "[Ann] almost fell~ .",
        "[Ann] no longer sings~ .",
        "[Ann] not only sang+ .",
        "[Ann] paid+ <without leaving~ .",
        "[Ann] said+ {[nobody] left~ .",
    ],
    "modals": [
        "[Ann] might have left~ .",
        "[Ann] 'd left+ .",
        "[Ann] 'd leave~ .",
        "[Ann] has to leave~ .",
        "[Ann] is going to leave~ .",
        "Perhaps [Ann] left~ .",
        "[Ann] probably left~ .",
        "[Ann] apparently left~ .",
        "[The talks in May] collapsed+ .",
        "In May [Ann] left+ .",
    ],
    "coordination": [
        "[Ann] may sing~ and dance~ .",
        "[Ann] may wash~ , dry~ and fold~ it .",
        "[Ann] never wrote~ or called~ .",
        "[Ann] never wrote~ and soon forgot+ us .",
        "[Ann] did not stop~ and went+ home .",
        "[Ann] would have sung~ and danced~ .",
        "[Nobody] came~ and helped~ .",
        "[Ann] wanted+ to sing~ and dance~ .",
        "[Ann] wanted+ to sing~ and left+ .",
        "[Ann] can not sing~ but [Bob] danced+ .",
    ],
    "conditions": [
        "If [Ann] leaves~ , [Bob] stays~ .",
        "[Bob] stays~ <unless [Ann] leaves~ .",
        "If [Ann] sings~ and [Bob] dances~ , [we] will leave~ .",
        "Had [Ann] left~ , [we] would know~ .",
        "[Ann] waited+ in case [Bob] called~ .",
        "Call~ me <when [you] arrive~ .",
        "Call~ me <once [it] is built~ .",
        "[We] will pay~ <as soon as [you] send~ it .",
        "[Bob] smiled+ <when [Ann] arrived+ .",
    ],
    "questions and orders": [
        "Did [Ann] leave~ ?",
        "[Who] left~ ?",
        "Is [Ann] leaving~ ?",
        "[Ann] sent+ it , did [you] get~ it ?",
        "[Ann] sent~ it , did n't she ?",
        '" [Ann] left~ ? " [Bob] asked+ .',
        "[Bob] asked+ {whether [Ann] left~ .",
        "Wash~ it and dry~ it .",
        "Please do leave~ .",
        "[Ann] told+ Bob {to leave~ .",
    ],
    "wishes and purposes": [
        "[Ann] hoped+ {to leave~ .",
        "[Ann] tried+ {to leave~ .",
        "[Ann] came+ ^to help~ .",
        "[Ann] dreamed+ {of leaving~ .",
        "[Ann] considered+ {leaving~ .",
        "[Ann] was acquitted+ {of stealing~ it .",
        "[Ann] voted+ {against selling~ it .",
        "[Ann] agreed+ <after seeing+ it .",
        "[Ann] denied+ Monday {[Bob] left~ .",
        "[Ann] wishes+ {[Bob] had left~ .",
    ],
    "implicatives": [
        "[Ann] managed+ {to leave+ .",
        "[Ann] did not manage~ {to leave~ .",
        "[Ann] may manage~ {to leave~ .",
        "[Ann] managed+ {not to laugh~ .",
        "[Ann] failed+ {to leave~ .",
        "[Ann] never failed~ {to write+ .",
        "[Ann] forced+ Bob {to leave+ .",
        "[Ann] kept+ Bob {from leaving~ .",
        "[Ann] was+ able to leave+ .",
        "[Ann] is+ able to leave~ .",
        "[Ann] used+ to sing+ .",
        "[It] is often used+ to cut~ glass .",
    ],
    "factives and relatives": [
        "[Ann] did n't know~ {that [Bob] left+ .",
        "Does [Ann] regret~ {leaving+ ?",
        "[Ann] may thank~ [the man] @who left+ .",
        "Did [Ann] meet~ [the man] @who left+ ?",
    ],
    "reports": [
        "[Ann] said+ {that [Bob] left+ .",
        "[Ann] never said~ {that [Bob] left~ .",
        "[Ann] thinks+ {[Bob] left~ .",
        "[Ann] denied+ {that [Bob] left~ .",
        "[It] is+ possible that [Bob] left~ .",
    ],
}


@pytest.mark.parametrize("marked", [one for some in SENTENCES.values() for one in some])
def test_what_is_asserted(marked):
    words, verbs, verdicts = tagged(marked)
    assert assertions(words, verbs) == verdicts


@pytest.mark.parametrize(
    ("text", "denied"),
    [
        ("Ann not only left", False),
        ("Ann did not stop and left", False),
        ("Ann does not stop but leaves", False),
        ("Ann did not stop and leave", True),
        ("Ann can not just leave", True),
        ("Ann has not stopped and left", True),
    ],
)
def test_a_not_stays_only_with_the_verb_that_it_denies(text, denied):
    words = text.split()
    spans = [("ARG0", 0, 1), ("ARGM-NEG", words.index("not"), words.index("not") + 1)]
    verb = TaggedVerb(len(words) - 1, False, spans, np.zeros(1), [[0.0], [1.0]])
    verb = without_false_negation(words, verb)
    assert (verb.spans, verb.roles) == ((spans, [[0.0], [1.0]]) if denied else (spans[:1], [[0.0]]))


@pytest.mark.parametrize("text", ["Ann not only left.", "Ann did not stop and left."])
def test_ann_left_though_there_is_a_not(text):
    left = analyze(text).events[-1]
    assert (left.lemma, left.negated, left.asserted) == ("leave", False, True)


def test_a_wanted_event_is_neither_negated_nor_modal():
    hope, give = analyze("Ann hoped to give Bob the key.").events
    assert hope.asserted
    assert (give.asserted, give.negated, give.modal) == (False, False, None)
    assert give.qualifier == "not asserted"


def test_a_modal_reaches_the_end_of_a_very_long_coordination():
    words, verbs, verdicts = tagged("[Ann] may sing~" + " and dance~" * 5000)
    assert assertions(words, verbs) == verdicts


CUES = sorted(
    {word for name, some in vars(cues).items() if name.isupper() for word in some}
    | {"", "left", "leaving"}
)
WORDS = st.sampled_from(CUES) | st.sampled_from(["to", "and", ",", "that", "?", "not", "leaving"])


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.data())
def test_any_tagging_gets_verdicts_and_a_tagged_negation_or_modal_is_never_asserted(data):
    words = data.draw(st.lists(WORDS, min_size=1, max_size=9))
    places = st.integers(0, len(words) - 1)
    span = st.tuples(st.sampled_from(LABELS), places).map(lambda one: (*one, one[1] + 1))
    verbs = [
        TaggedVerb(position, False, data.draw(st.lists(span, max_size=3)), np.zeros(1))
        for position in sorted(data.draw(st.sets(places)))
    ]
    verdicts = assertions(words, verbs)
    assert list(verdicts) == [verb.position for verb in verbs]
    for verb in verbs:
        if any(label in ("ARGM-NEG", "ARGM-MOD") for label, _, _ in verb.spans):
            assert not verdicts[verb.position]


@pytest.mark.parametrize("text", ["Tomorrow we sell the house.", "He sold the house, she claims."])
def test_a_plan_or_an_allegation_is_no_fact(text):
    assert not analyze(text).events[0].asserted
