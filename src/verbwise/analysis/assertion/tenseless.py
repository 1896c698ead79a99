"""The context of a verb without a tense: an order, an infinitive or a gerund."""

from verbwise.analysis.assertion import cues
from verbwise.analysis.assertion.sentence import (
    FALSE,
    OPEN,
    TRUE,
    Sentence,
    inflection,
)

_ADVERBIAL = cues.TIMES | {"by"}


def is_order(sentence: Sentence, start: int, verb: int, subject: int | None) -> bool:
    """For a verb in its base form."""
    words = sentence.words
    lead = words[start - 1]
    if subject is None and (not lead[:1].isalnum() or lead in cues.CONJUNCTIONS or lead == "so"):
        return words[verb] != "thank"
    return start == 0 or "please" in words[max(start - 2, 0) : verb]


def infinitive_context(sentence: Sentence, to: int) -> int:
    words = sentence.words
    before = to - 1 - (words[to - 1] in ("not", "never"))
    denied = TRUE if before == to - 1 else FALSE
    if not sentence.verbs:
        return TRUE if words[before] == "used" else OPEN
    last = sentence.verbs[-1]
    if words[before] in cues.CONJUNCTIONS:
        return sentence.truths[last] if words[last - 1] == "to" else OPEN
    if words[before] == "able" and inflection(words[last])[1] != "ed":
        return OPEN  # "was able to" did it; "is able to" only can
    if words[before] in cues.IMPLYING_ADJECTIVES:
        return denied * sentence.truths[last]
    governor, label = (last, "ARG1") if last == before else sentence.taker(to)
    if governor is None:
        causing = inflection(words[last])[0] in cues.CAUSING
        return denied * sentence.truths[last] if causing else OPEN
    lemma = inflection(words[governor])[0]
    if label[3] == "M" or _is_purpose(sentence, governor, to):
        return OPEN
    if lemma in cues.REVERSING:
        return -denied * sentence.truths[governor]
    if lemma == "use" and (
        governor != before or not cues.AUXILIARIES.isdisjoint(words[max(before - 2, 0) : before])
    ):
        return OPEN  # "used to live", but not "is used to cut"
    return denied * sentence.truths[governor] if lemma in cues.IMPLYING else OPEN


def _is_purpose(sentence: Sentence, governor: int, to: int) -> bool:
    return any(span[:2] == ("ARGM-PRP", to) for span in sentence.spans[governor])


def gerund_context(sentence: Sentence, start: int) -> int:
    words = sentence.words
    lead = words[start - 1]
    if lead in ("without", "than", "against") or (lead == "of" and words[start - 2] == "instead"):
        return OPEN
    if lead in cues.CONDITIONS:
        return OPEN
    edge = start - (lead in cues.PREPOSITIONS)
    before = inflection(words[edge - 1])[0]
    complement = edge - 1 in sentence.spans if edge == start else lead not in _ADVERBIAL
    if before in cues.OPENING_GERUNDS and complement:
        return OPEN
    follows = edge - 1 in sentence.truths and lead not in cues.TIMES
    governor, label = (edge - 1, "ARG1") if follows else sentence.taker(edge)
    lemma = "" if governor is None else inflection(words[governor])[0]
    if lead == "for":
        return TRUE if lemma in cues.REASONS_FOR or before in cues.REASONS_FOR else OPEN
    if governor is None:
        last = sentence.verbs[-1] if sentence.verbs and lead == "from" else -1
        prevented = inflection(words[last])[0] in cues.PREVENTING_FROM
        return OPEN if prevented or _is_supposed(sentence, edge, lead) else TRUE
    truth = sentence.truths[governor]
    if label[3] == "M":  # "She did not answer, knowing the risk."
        return truth if lead == "by" else abs(truth)
    if lemma in (cues.PREVENTING_FROM if lead == "from" else cues.PREVENTING):
        return -truth if lemma == "stop" and lead != "from" else OPEN
    return TRUE if lemma in cues.FACTIVE else OPEN if lemma in cues.OPENING_GERUNDS else truth


def _is_supposed(sentence: Sentence, edge: int, lead: str) -> bool:
    """Whether the gerund leads up to a modal, as in "Selling it would help"."""
    if lead in cues.PREPOSITIONS and lead != "by":
        return False
    return any(
        any(span[1] == edge for span in spans) and any(span[0] == "ARGM-MOD" for span in spans)
        for spans in sentence.ahead()
    )
