"""The truth of a verb's own words: "might", "never", "nobody"."""

from verbwise.analysis.assertion import cues
from verbwise.analysis.assertion.sentence import (
    FALSE,
    OPEN,
    TRUE,
    WORDS_BACK,
    Sentence,
    inflection,
)
from verbwise.model.tags import TaggedSpan

_VERB_GROUP = cues.MODALS | cues.NEGATIONS | cues.AUXILIARIES | cues.ADVERBS
_TELLING_STARTS = cues.NOBODIES | cues.HEDGES | cues.TAKING_PART | {"not"}
_NOT_ALL = frozenset({"one", "a", "an", "all", "every", "everyone", "everybody", "everything"})
_SUBJECTS = frozenset({"ARG0", "ARG1", "ARG2"})


def own_words(sentence: Sentence, verb: int) -> tuple[int, int, bool, int | None, bool]:
    """Their truth, where the verb's group starts, whether it has an auxiliary, where the
    subject starts, and whether the clause is a relative one."""
    words, spans = sentence.words, sentence.spans
    truth, start, helped = TRUE, verb, False
    # What belongs to the subject, as in "Theresa May" and "his will", is no modal.
    ends = [end for label, _, end in spans[verb] if label in _SUBJECTS and end <= verb]
    furthest = max([verb - WORDS_BACK, *ends])
    while start > furthest and start - 1 not in spans:
        word = words[start - 1]
        if word in _VERB_GROUP:
            if word in cues.AUXILIARIES or (word == "'d" and inflection(words[verb])[1]):
                helped = True
            elif word in cues.MODALS:
                truth, helped = OPEN, True
            elif word in cues.NEGATIONS and words[start] not in ("only", "just", "all"):
                truth = truth and FALSE
        elif word[-2:] != "ly":
            break
        start -= 1
    subject, relative = None, False
    for label, first, after in spans[verb]:
        if label in _SUBJECTS:
            if first < verb:
                # "The key that she lost": a second noun phrase before the verb.
                relative = relative or (subject is not None and words[subject - 1] != '"')
                subject = first
        elif label == "ARGM-MOD":
            truth = OPEN
        elif label == "ARGM-TMP":
            later = words[first] == "tomorrow" or (words[first] == "next" and after > first + 1)
            truth = OPEN if later and inflection(words[verb])[1] != "ed" else truth
        elif label == "ARGM-NEG":
            truth = truth and FALSE
        elif label[0] == "R":
            relative = True
        if words[first] in _TELLING_STARTS:
            truth = _with_argument(sentence, truth, verb, (label, first, after))
    return truth, start, helped, subject, relative


def _with_argument(sentence: Sentence, truth: int, verb: int, span: TaggedSpan) -> int:
    label, first, after = span
    words = sentence.words
    if words[first] in cues.HEDGES:
        return OPEN if label[3] == "M" else truth
    if words[first] == "not":
        return truth and FALSE if words[first + 1] in _NOT_ALL else truth
    first += words[first] in cues.TAKING_PART
    if words[first] not in cues.NOBODIES:
        return truth
    # "He said nobody left" denies the leaving, not the saying.
    clausal = first > verb and any(one in sentence.spans for one in range(first, after))
    if clausal or words[first + 1] in cues.NOT_NOBODIES or label == "ARGM-DIS":
        return truth
    return truth and FALSE
