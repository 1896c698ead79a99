"""Each verb's verdict: the truth of its own words times that of its context."""

from collections.abc import Sequence

from verbwise.analysis.assertion import cues
from verbwise.analysis.assertion.coordination import conjunct, joined_context, listed
from verbwise.analysis.assertion.own_words import own_words
from verbwise.analysis.assertion.sentence import OPEN, TRUE, Sentence, inflection
from verbwise.analysis.assertion.tensed import clause_context
from verbwise.analysis.assertion.tenseless import gerund_context, infinitive_context, is_order
from verbwise.model.tagger import TaggedVerb

_FRONTED = cues.AUXILIARIES | {"n't"}


def assertions(lowered: Sequence[str], verbs: Sequence[TaggedVerb]) -> dict[int, bool]:
    """For the position of each verb, whether its event is stated as a fact."""
    sentence = Sentence(lowered, verbs)
    words, truths, found = sentence.words, sentence.truths, {}
    for verb in sentence.spans:
        own, start, helped, subject, relative = own_words(sentence, verb)
        lead, ending = words[start - 1], inflection(words[verb])[1]
        sentence.subjects[verb] = subject
        if sentence.asks and subject and max(sentence.verbs[-1:], default=-1) < subject - 1:
            helped = helped or words[subject - 1] in _FRONTED  # "Is she leaving?"
        if lead in cues.INFINITIVE_MARKS and (ending != "ing" or helped):
            context = infinitive_context(sentence, start - 1)
        elif (
            lead in cues.CONJUNCTIONS
            and (first := conjunct(sentence, verb, ending, subject)) is not None
        ):
            context = joined_context(sentence, verb, first, lead, ending, helped)
        elif (ending == "ing" and not helped) or words[start] in ("being", "having"):
            context = gerund_context(sentence, start)
        elif not ending and is_order(sentence, start, verb, subject):
            context = OPEN
        elif lead == "," and (first := listed(sentence, subject, ending)) is not None:
            context = joined_context(sentence, verb, first, lead, ending, helped)
        else:
            edge = start if subject is None or subject > start else subject
            context = clause_context(sentence, verb, edge, ending, relative)
            sentence.clauses[verb] = context
        truths[verb] = own * context
        found[verb] = own == context == TRUE
        sentence.verbs.append(verb)
    return found
