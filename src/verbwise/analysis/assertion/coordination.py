"""The context of a verb that "and", "or" or a comma joins to an earlier one."""

from verbwise.analysis.assertion import cues
from verbwise.analysis.assertion.sentence import (
    FALSE,
    OPEN,
    TRUE,
    VERBS_BACK,
    Sentence,
    inflection,
)


def conjunct(sentence: Sentence, verb: int, ending: str, subject: int | None) -> int | None:
    """The verb that "and" joins this one to: one with its ending, and its subject too."""
    best, best_fit = None, -1
    for one in sentence.verbs[: -VERBS_BACK - 1 : -1]:
        fit = 2 * (inflection(sentence.words[one])[1] == ending) + (
            sentence.subjects[one] == subject
        )
        if fit > best_fit:
            best, best_fit = one, fit
    return best


def listed(sentence: Sentence, subject: int | None, ending: str) -> int | None:
    """The verb before this one in "may wash, dry and fold"."""
    last = sentence.verbs[-1] if sentence.verbs and subject is not None else None
    if last is None or sentence.subjects[last] != subject:
        return None
    return last if inflection(sentence.words[last])[1] == ending else None


def joined_context(
    sentence: Sentence, verb: int, first: int, conjunction: str, ending: str, helped: bool
) -> int:
    """A verb with a tense of its own shares only the clause; any other shares everything."""
    words, truth = sentence.words, sentence.truths[first]
    clause = sentence.clauses[verb] = sentence.clauses.get(first, TRUE)
    if conjunction == "nor":
        return FALSE
    alike = inflection(words[first])[1] == ending
    if not alike or (helped and words[verb - 1] not in ("be", "been", "have")):
        return OPEN if not ending and not helped and truth == OPEN else clause
    # "She never wrote and soon forgot us", but "she never wrote or called".
    own_tense = conjunction == "but" or (conjunction != "or" and ending in ("ed", "s"))
    nobody = (subject := sentence.subjects[first]) is not None and words[subject] in cues.NOBODIES
    return clause if truth == FALSE and own_tense and not nobody else truth
