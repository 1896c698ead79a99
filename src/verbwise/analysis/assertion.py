"""Whether a sentence says that each of its events happened.

A verb's truth is that of its own words ("might", "never", "nobody") times that of its context:
the clause that it stands in, the verb that governs it, or the verb that it is joined to. There is
no parse, so the context is read from the words before the verb and from the tagged spans.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from verbwise.analysis import commitments as cues
from verbwise.model.tagger import TaggedVerb
from verbwise.model.tags import TaggedSpan
from verbwise.text.lemmas import Lemmatizer

# Two denials cancel ("never failed to come"), and what is open stays open: truths multiply.
TRUE, OPEN, FALSE = 1, 0, -1

# How far a context is looked for, so that time stays linear in a sentence of any length.
_VERBS_BACK, _WORDS_BACK = 6, 12

_VERB_GROUP = cues.MODALS | cues.NEGATIONS | cues.AUXILIARIES | cues.ADVERBS
_INVERTED = (cues.AUXILIARIES | cues.MODALS | {"n't"}) - {"'s", "be", "been", "being", "having"}
_CLAUSE_OPENERS = (
    cues.CONDITIONS | cues.TIMES | cues.CONJUNCTIONS | cues.RELATIVES | cues.BREAKS | {"that"}
)
_ASKING = _INVERTED | cues.RELATIVES
_TELLING_STARTS = cues.NOBODIES | cues.HEDGES | cues.TAKING_PART | {"not"}
_SUBJECTS = frozenset({"ARG0", "ARG1", "ARG2"})


def assertions(lowered: Sequence[str], verbs: Sequence[TaggedVerb]) -> dict[int, bool]:
    """For the position of each verb, whether its event is stated as a fact."""
    return _Sentence(lowered, verbs).assertions() if verbs else {}


@cache
def _lemmatizer() -> Lemmatizer:
    return Lemmatizer()


@lru_cache(50_000)
def _inflection(word: str) -> tuple[str, str]:
    """The word's lemma, and its ending: "", "s", "ing", or "ed" for any past form."""
    lemma = _lemmatizer().lemmas(word)[0] if word else word
    if word == lemma:
        return lemma, ""
    if word.endswith("ing"):
        return lemma, "ing"
    return lemma, "s" if word.endswith("s") and word != "was" else "ed"


class _Sentence:
    """Verbs are read left to right, and known by their position."""

    __slots__ = ("asks", "clauses", "spans", "subjects", "tagged", "truths", "verbs", "words")

    def __init__(self, lowered: Sequence[str], verbs: Sequence[TaggedVerb]) -> None:
        self.words = [*lowered, ".", "."]  # so there is a break on both sides of the sentence
        self.spans = {verb.position: verb.spans for verb in verbs}
        self.tagged = verbs
        self.asks = "?" in "".join(lowered)
        self.verbs: list[int] = []  # those read so far
        self.subjects: dict[int, int | None] = {}
        self.truths: dict[int, int] = {}
        self.clauses: dict[int, int] = {}  # the context of each tensed verb

    def assertions(self) -> dict[int, bool]:
        words, truths, found = self.words, self.truths, {}
        for verb in self.spans:
            own, start, helped, subject, relative = self._own_words(verb)
            lead, ending = words[start - 1], _inflection(words[verb])[1]
            self.subjects[verb] = subject
            if lead in cues.INFINITIVE_MARKS and (ending != "ing" or helped):
                context = self._infinitive(start - 1)
            elif (
                lead in cues.CONJUNCTIONS
                and (first := self._conjunct(verb, ending, subject)) is not None
            ):
                context = self._joined(verb, first, lead, ending, helped)
            elif (ending == "ing" and not helped) or words[start] in ("being", "having"):
                context = self._gerund(start)
            elif not ending and self._is_order(start, verb, subject):
                context = OPEN
            elif lead == "," and (first := self._listed(subject, ending)) is not None:
                context = self._joined(verb, first, lead, ending, helped)
            else:
                edge = start if subject is None or subject > start else subject
                context = self._clause(verb, edge, ending, relative)
                self.clauses[verb] = context
            truths[verb] = own * context
            found[verb] = own == context == TRUE
            self.verbs.append(verb)
        return found

    def _own_words(self, verb: int) -> tuple[int, int, bool, int | None, bool]:
        """Their truth, where the verb's group starts, whether it has an auxiliary, where the
        subject starts, and whether the clause is a relative one."""
        words, spans = self.words, self.spans
        truth, start, helped = TRUE, verb, False
        while verb - start < _WORDS_BACK and start - 1 not in spans:
            word = words[start - 1]
            if word in _VERB_GROUP:
                if word in cues.AUXILIARIES or (word == "'d" and _inflection(words[verb])[1]):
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
            elif label == "ARGM-NEG":
                truth = truth and FALSE
            elif label[0] == "R":
                relative = True
            if words[first] in _TELLING_STARTS:
                truth = self._with_argument(truth, verb, (label, first, after))
        return truth, start, helped, subject, relative

    def _with_argument(self, truth: int, verb: int, span: TaggedSpan) -> int:
        label, first, after = span
        words = self.words
        if words[first] in cues.HEDGES:
            return OPEN if label[3] == "M" else truth
        if words[first] == "not":
            return truth and FALSE if words[first + 1] in ("one", "a", "an") else truth
        first += words[first] in cues.TAKING_PART
        if words[first] not in cues.NOBODIES:
            return truth
        # "He said nobody left" denies the leaving, not the saying.
        clausal = first > verb and any(one in self.spans for one in range(first, after))
        if clausal or words[first + 1] in cues.NOT_NOBODIES or label == "ARGM-DIS":
            return truth
        return truth and FALSE

    def _is_order(self, start: int, verb: int, subject: int | None) -> bool:
        """For a verb in its base form."""
        words = self.words
        lead = words[start - 1]
        if subject is None and (
            not lead[:1].isalnum() or lead in cues.CONJUNCTIONS or lead == "so"
        ):
            return words[verb] != "thank"
        return start == 0 or "please" in words[max(start - 2, 0) : verb]

    def _infinitive(self, to: int) -> int:
        words = self.words
        before = to - 1 - (words[to - 1] in ("not", "never"))
        denied = TRUE if before == to - 1 else FALSE
        if not self.verbs:
            return TRUE if words[before] == "used" else OPEN
        last = self.verbs[-1]
        if words[before] in cues.CONJUNCTIONS:
            return self.truths[last] if words[last - 1] == "to" else OPEN
        if words[before] == "able" and _inflection(words[last])[1] != "ed":
            return OPEN  # "was able to" did it; "is able to" only can
        if words[before] in cues.IMPLYING_ADJECTIVES:
            return denied * self.truths[last]
        governor, label = (last, "ARG1") if last == before else self._taker(to)
        if governor is None:
            causing = _inflection(words[last])[0] in cues.CAUSING
            return denied * self.truths[last] if causing else OPEN
        lemma = _inflection(words[governor])[0]
        if label[3] == "M" or self._is_purpose(governor, to):
            return OPEN
        if lemma in cues.REVERSING:
            return -denied * self.truths[governor]
        if lemma == "use" and (
            governor != before
            or not cues.AUXILIARIES.isdisjoint(words[max(before - 2, 0) : before])
        ):
            return OPEN  # "used to live", but not "is used to cut"
        return denied * self.truths[governor] if lemma in cues.IMPLYING else OPEN

    def _is_purpose(self, governor: int, to: int) -> bool:
        return any(span[:2] == ("ARGM-PRP", to) for span in self.spans[governor])

    def _gerund(self, start: int) -> int:
        words = self.words
        lead = words[start - 1]
        if lead in ("without", "than") or (lead == "of" and words[start - 2] == "instead"):
            return OPEN
        if lead in cues.CONDITIONS:
            return OPEN
        edge = start - (lead in cues.PREPOSITIONS)
        before = _inflection(words[edge - 1])[0]
        if before in cues.OPENING_GERUNDS and (edge < start or edge - 1 in self.spans):
            return OPEN
        governor, label = (edge - 1, "ARG1") if edge - 1 in self.truths else self._taker(edge)
        lemma = "" if governor is None else _inflection(words[governor])[0]
        if lead == "for":
            return TRUE if lemma in cues.REASONS_FOR or before in cues.REASONS_FOR else OPEN
        if governor is None:
            last = self.verbs[-1] if self.verbs and lead == "from" else -1
            prevented = _inflection(words[last])[0] in cues.PREVENTING_FROM
            return OPEN if prevented or self._is_supposed(edge, lead) else TRUE
        truth = self.truths[governor]
        if label[3] == "M":  # "She did not answer, knowing the risk."
            return truth if lead == "by" else abs(truth)
        if lemma in (cues.PREVENTING_FROM if lead == "from" else cues.PREVENTING):
            return -truth if lemma == "stop" and lead != "from" else OPEN
        return TRUE if lemma in cues.FACTIVE else OPEN if lemma in cues.OPENING_GERUNDS else truth

    def _is_supposed(self, edge: int, lead: str) -> bool:
        """Whether the gerund leads up to a modal, as in "Selling it would help"."""
        if lead in cues.PREPOSITIONS and lead != "by":
            return False
        return any(
            any(span[1] == edge for span in spans) and any(span[0] == "ARGM-MOD" for span in spans)
            for spans in self._ahead()
        )

    def _ahead(self) -> list[list[TaggedSpan]]:
        """The spans of the next few verbs."""
        start = len(self.verbs) + 1
        return [verb.spans for verb in self.tagged[start : start + _VERBS_BACK]]

    def _clause(self, verb: int, edge: int, ending: str, relative: bool) -> int:
        """The context of a clause whose subject starts at `edge`."""
        words, spans = self.words, self.spans
        if words[edge] in cues.CONDITIONS:
            return OPEN
        at = edge - 1
        if words[at] in _INVERTED and (at not in spans or not at) and ending != "s":
            return OPEN if words[at - 1] not in cues.NEGATIONS else FALSE  # "had she left"
        if words[at] == "not" and words[edge] in ("a", "an", "one"):
            return FALSE
        if relative or (edge == verb and ending == "ed" and self._describes_next(verb)):
            return TRUE
        while words[at] not in _CLAUSE_OPENERS and at not in spans and edge - at < _WORDS_BACK:
            if words[at] == "case" and words[at - 1] == "in" and words[at + 1] != "of":
                return OPEN
            at -= 1
        opener = words[at]
        if opener in cues.CONDITIONS or f"{words[at - 1]} {opener}" in cues.CONDITION_PHRASES:
            return OPEN
        if opener in cues.BREAKS or opener in cues.CONJUNCTIONS:
            return self._main_clause(verb, at)
        if opener in cues.TIMES:  # "Call me when you arrive."
            return TRUE if ending == "ed" else self._truth_of_host(verb, at)
        if opener in cues.RELATIVES:
            return self._main_clause(verb, at) if not self.verbs else TRUE
        return self._complement(at, edge) and (TRUE if self.verbs else self._main_clause(verb, at))

    def _describes_next(self, verb: int) -> bool:
        """As in "see the attached file"."""
        return self.subjects[verb] is None and self.tagged[len(self.verbs)].passive

    def _main_clause(self, verb: int, at: int) -> int:
        words = self.words
        if words[at] in ("and", "or") and words[at - 1] != ",":
            earlier = (one for one in self.verbs[: -_VERBS_BACK - 1 : -1] if one in self.clauses)
            if (first := next(earlier, None)) is not None:
                return self.clauses[first]
        if words[at] == "," and words[0] in ("if", "unless") and len(self.clauses) == 1:
            return OPEN
        return OPEN if self.asks and self._is_asked(verb) else TRUE

    def _is_asked(self, verb: int) -> bool:
        words = self.words
        for at in range(verb, min(verb + 4 * _WORDS_BACK, len(words))):
            if words[at][:1] in '?.!;"':
                return "?" in words[at]
            if words[at] in (":", "-", "--") and words[at + 1] in _ASKING:
                break
        return False

    def _complement(self, at: int, edge: int) -> int:
        """The context of a clause after the "that" or the verb at `at`."""
        words = self.words
        that = words[at] == "that"
        before = _inflection(words[at - 1 if that else edge - 1])[0]
        if before in cues.OPENING or (before in cues.EVIDENCE and words[at - 2] == "no"):
            return OPEN
        governor = at - that if at - that in self.truths else self._taker(at)[0]
        if governor is None:
            return TRUE
        lemma = _inflection(words[governor])[0]
        if lemma in cues.OPENING and (that or governor == edge - 1):
            return OPEN
        passed_on = lemma in cues.PASSING_ON or before in cues.PASSING_ON
        return max(self.truths[governor], OPEN) if passed_on else TRUE

    def _truth_of_host(self, verb: int, at: int) -> int:
        """Open, if the clause at `at` gives the time of an event that is itself open."""
        if (host := self._taker(at)[0]) is not None:
            return abs(self.truths[host])
        later = self.words[verb : verb + _WORDS_BACK] if at == 0 else []
        after_comma = verb + later.index(",") + 1 if "," in later else verb
        ordered = after_comma > verb and after_comma in self.spans
        return OPEN if ordered or "please" in later or not cues.MODALS.isdisjoint(later) else TRUE

    def _taker(self, first: int) -> tuple[int | None, str]:
        """The nearest earlier verb with an argument that starts at `first`, and its label."""
        for verb in self.verbs[: -_VERBS_BACK - 1 : -1]:
            for label, start, _ in self.spans[verb]:
                if start == first:
                    return verb, label
        return None, ""

    def _conjunct(self, verb: int, ending: str, subject: int | None) -> int | None:
        """The verb that "and" joins this one to: one with its ending, and its subject too."""
        best, best_fit = None, -1
        for one in self.verbs[: -_VERBS_BACK - 1 : -1]:
            fit = 2 * (_inflection(self.words[one])[1] == ending) + (self.subjects[one] == subject)
            if fit > best_fit:
                best, best_fit = one, fit
        return best

    def _listed(self, subject: int | None, ending: str) -> int | None:
        """The verb before this one in "may wash, dry and fold"."""
        last = self.verbs[-1] if self.verbs and subject is not None else None
        if last is None or self.subjects[last] != subject:
            return None
        return last if _inflection(self.words[last])[1] == ending else None

    def _joined(self, verb: int, first: int, conjunction: str, ending: str, helped: bool) -> int:
        """A verb with a tense of its own shares only the clause; any other shares everything."""
        words, truth = self.words, self.truths[first]
        clause = self.clauses[verb] = self.clauses.get(first, TRUE)
        if conjunction == "nor":
            return FALSE
        alike = _inflection(words[first])[1] == ending
        if not alike or (helped and words[verb - 1] not in ("be", "been", "have")):
            return OPEN if not ending and not helped and truth == OPEN else clause
        # "She never wrote and soon forgot us", but "she never wrote or called".
        own_tense = conjunction == "but" or (conjunction != "or" and ending in ("ed", "s"))
        nobody = (subject := self.subjects[first]) is not None and words[subject] in cues.NOBODIES
        return clause if truth == FALSE and own_tense and not nobody else truth
