"""The context of a tensed clause: a condition, a question, a time or a report."""

from verbwise.analysis.assertion import cues
from verbwise.analysis.assertion.sentence import (
    FALSE,
    OPEN,
    TRUE,
    VERBS_BACK,
    WORDS_BACK,
    Sentence,
    inflection,
)

_INVERTED = (cues.AUXILIARIES | cues.MODALS | {"n't"}) - {"'s", "be", "been", "being", "having"}
_CLAUSE_OPENERS = (
    cues.CONDITIONS | cues.TIMES | cues.CONJUNCTIONS | cues.RELATIVES | cues.BREAKS | {"that"}
)
_BEFORE_A_MONTH = cues.PREPOSITIONS | {"last", "since"}
_ASKING = _INVERTED | cues.RELATIVES


def clause_context(sentence: Sentence, verb: int, edge: int, ending: str, relative: bool) -> int:
    """The context of a clause whose subject starts at `edge`."""
    words, spans = sentence.words, sentence.spans
    if words[edge] in cues.CONDITIONS:
        return OPEN
    at = edge - 1
    month = words[at] == "may" and words[at - 1] in _BEFORE_A_MONTH
    if words[at] in _INVERTED and (at not in spans or not at) and ending != "s" and not month:
        return OPEN if words[at - 1] not in cues.NEGATIONS else FALSE  # "had she left"
    if words[at] == "not" and words[edge] in ("a", "an", "one"):
        return FALSE
    if relative or (edge == verb and ending == "ed" and _describes_next(sentence, verb)):
        return TRUE
    if _is_only_claimed_after(sentence, verb):
        return OPEN
    while words[at] not in _CLAUSE_OPENERS and at not in spans and edge - at < WORDS_BACK:
        if words[at] == "case" and words[at - 1] == "in" and words[at + 1] != "of":
            return OPEN
        at -= 1
    opener = words[at]
    if opener in cues.CONDITIONS or f"{words[at - 1]} {opener}" in cues.CONDITION_PHRASES:
        return OPEN
    if opener in cues.BREAKS or opener in cues.CONJUNCTIONS:
        return _main_clause(sentence, verb, at)
    as_soon = opener == "as" and words[at - 1] == "soon"
    if opener in cues.TIMES or as_soon:  # "Call me when you arrive", or "when it is built".
        past = ending == "ed" and cues.PRESENT.isdisjoint(words[max(edge, verb - 3) : verb])
        return TRUE if past else _truth_of_host(sentence, verb, at - 2 * as_soon)
    if opener in cues.RELATIVES:
        return _main_clause(sentence, verb, at) if not sentence.verbs else TRUE
    return _complement(sentence, at, edge) and (
        TRUE if sentence.verbs else _main_clause(sentence, verb, at)
    )


def _is_only_claimed_after(sentence: Sentence, verb: int) -> bool:
    """As in "Ann sold it, they allege"."""
    words, start = sentence.words, len(sentence.verbs) + 1
    return any(
        label == "ARG1" and first <= verb < after and words[after] == ","
        for later in sentence.tagged[start : start + VERBS_BACK]
        if inflection(words[later.position])[0] in cues.OPENING
        for label, first, after in later.spans
    )


def _describes_next(sentence: Sentence, verb: int) -> bool:
    """As in "see the attached file"."""
    return sentence.subjects[verb] is None and sentence.tagged[len(sentence.verbs)].passive


def _main_clause(sentence: Sentence, verb: int, at: int) -> int:
    words = sentence.words
    if words[at] in ("and", "or") and words[at - 1] != ",":
        earlier = (one for one in sentence.verbs[: -VERBS_BACK - 1 : -1] if one in sentence.clauses)
        if (first := next(earlier, None)) is not None:
            return sentence.clauses[first]
    if words[at] == "," and words[0] in ("if", "unless") and len(sentence.clauses) == 1:
        return OPEN
    return OPEN if sentence.asks and _is_asked(sentence, verb) else TRUE


def _is_asked(sentence: Sentence, verb: int) -> bool:
    words = sentence.words
    for at in range(verb, min(verb + 4 * WORDS_BACK, len(words))):
        if words[at][:1] in '?.!;"':
            return "?" in words[at]
        if words[at] in (":", "-", "--") and words[at + 1] in _ASKING:
            break
        # "I sent it, did you get it?", but not "You sent it, didn't you?"
        if words[at] == "," and words[at + 1] in _INVERTED and "?" not in words[at : at + 5]:
            break
    return False


def _complement(sentence: Sentence, at: int, edge: int) -> int:
    """The context of a clause after the "that" or the verb at `at`."""
    words = sentence.words
    that = words[at] == "that"
    before = inflection(words[at - 1 if that else edge - 1])[0]
    if before in cues.OPENING or (before in cues.EVIDENCE and words[at - 2] == "no"):
        return OPEN
    governor = at - that if at - that in sentence.truths else sentence.taker(at)[0]
    if governor is None:
        return TRUE
    lemma = inflection(words[governor])[0]
    if lemma in cues.OPENING and (that or governor in (edge - 1, sentence.taker(edge)[0])):
        return OPEN
    passed_on = lemma in cues.PASSING_ON or before in cues.PASSING_ON
    return max(sentence.truths[governor], OPEN) if passed_on else TRUE


def _truth_of_host(sentence: Sentence, verb: int, at: int) -> int:
    """Open, if the clause at `at` gives the time of an event that is itself open."""
    if (host := sentence.taker(at)[0]) is not None:
        return abs(sentence.truths[host])
    later = sentence.words[verb : verb + WORDS_BACK] if at == 0 else []
    after_comma = verb + later.index(",") + 1 if "," in later else verb
    ordered = after_comma > verb and after_comma in sentence.spans
    return OPEN if ordered or "please" in later or not cues.MODALS.isdisjoint(later) else TRUE
