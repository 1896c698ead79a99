"""The lemmas of a verb form: WordNet's irregular forms, then spelling rules."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

VERBS = Path(__file__).parent / "data" / "verbs.tsv"

_CLITICS = {
    **dict.fromkeys(("'m", "'re", "m", "r", "re", "ai"), ("be",)),
    **dict.fromkeys(("'s", "`s", "s"), ("be", "have")),
    **dict.fromkeys(("'ve", "ve", "'d"), ("have",)),
    **dict.fromkeys(("its", "your"), ("be",)),  # as misspellings, in "its cold"
    "gon": ("go",),
    "wan": ("want",),
}
_FUSED_WITH_IN = frozenset({"checkin", "login", "optin", "plugin", "signin"})
_SHORT_VOWEL = re.compile(r"(?:^|qu|[^aeiou])[aeiouy][^aeiouwxy]$")
# In short words these spellings tell verbs apart: prise and prize, put and putt.
_VARIANTS = (
    (re.compile(r"(?<=\w{3}[iy])se$"), "ze"),
    (re.compile(r"(?<=\w{3})our$"), "or"),
    (re.compile(r"(?<=\w{3})tre$"), "ter"),
    (re.compile(r"(?<=\w{4})ll$"), "l"),
    (re.compile(r"^\w{8,}$"), lambda word: re.sub(r"([^aeiou])\1", r"\1", word[0])),
)
_ANALOGY = 5  # letters at the end of a stem that are compared with known verbs


class Lemmatizer:
    """Knows WordNet's verbs and the given ones, and treats others by analogy with them."""

    def __init__(self, lemmas: Iterable[str] = ()) -> None:
        known, self._irregular = _wordnet()
        self._given = frozenset(lemmas)
        self._known = known | self._given

    def knows(self, lemma: str) -> bool:
        return lemma in self._known

    def as_given(self, lemma: str) -> str:
        """The given verb of which this is another spelling, or else the lemma itself."""
        return lemma if lemma in self._given else self._spellings.get(spelling_key(lemma), lemma)

    def lemmas(self, word: str) -> tuple[str, ...]:
        """What the word can be a form of, likeliest first: "found" gives find and found."""
        form = word.lower()
        if form in _CLITICS:
            return _CLITICS[form]
        found = self._irregular.get(form, ())
        if form in self._known or form.replace("-", "_") in self._known:
            return tuple(dict.fromkeys((*found, form)))
        if found:
            return found
        prefix, hyphen, last = form.rpartition("-")
        if prefix and last:
            return tuple(prefix + hyphen + lemma for lemma in self.lemmas(last))
        clipped = form.endswith("in") and form not in _FUSED_WITH_IN  # "goin"
        if clipped and (whole := self.lemmas(form + "g")[0]) in self._known:
            return (whole,)
        return (self.regular(form),)

    def regular(self, form: str) -> str:
        """The lemma if the form is regularly inflected."""
        stems = _stems(form)
        known = [stem for stem in stems if stem in self._known]
        if known and known[0] + "e" in known:
            return known[0] + "e" * self._has_lost_e(form, known[0])
        if known or not stems:
            return known[0] if known else form
        if form.endswith(("ies", "ied")):
            return stems[0]
        # An unknown verb takes the ending that most known verbs with its last letters have.
        root = min(stems, key=len)
        for kept in range(_ANALOGY - 1, 0, -1):
            counts = [self._endings[stem[max(len(root) - kept, 0) :]] for stem in stems]
            if any(counts):
                return stems[counts.index(max(counts))]
        return stems[0]

    def _has_lost_e(self, form: str, stem: str) -> bool:
        """Spelling cannot say whether "bathed" is of bath or of bathe. A given verb wins."""
        if (stem in self._given) != (stem + "e" in self._given):
            return stem not in self._given
        return not form.endswith("nging")  # singe keeps its e in "singeing"

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {spelling_key(lemma): lemma for lemma in sorted(self._given)}

    @cached_property
    def _endings(self) -> Counter[str]:
        sizes = range(1, _ANALOGY + 2)
        return Counter(verb[-size:] for verb in self._known for size in sizes if size <= len(verb))


def is_irregular_form(form: str, lemma: str) -> bool:
    return lemma in _wordnet()[1].get(form, ())


def spelling_key(lemma: str) -> str:
    """The same for "realise" and "realize", "enrol" and "enroll", "recomend" and "recommend"."""
    for pattern, common in _VARIANTS:
        lemma = pattern.sub(common, lemma)
    return lemma


def _stems(form: str) -> list[str]:
    if len(form) > 4 and form.endswith(("ies", "ied")):
        return [form[:-3] + "y", form[:-1]]
    if len(form) > 2 and form.endswith("s") and not form.endswith("ss"):
        if form.endswith("sses"):
            return [form[:-2], form[:-1], form[:-3]]
        sibilant = form.endswith(("ses", "zes", "xes", "hes", "oes"))
        return [form[:-1], form[:-2]] if sibilant else [form[:-1]]
    ending = next((one for one in ("ed", "ing") if form.endswith(one)), "")
    stem = form.removesuffix(ending)
    if not ending or len(stem) < 2:
        return []
    if stem[-1] == stem[-2] and stem[-1] not in "aeiou":
        return (
            [stem, stem[:-1], stem + "e"] if stem[-1] in "lsfz" else [stem[:-1], stem, stem + "e"]
        )
    # "hoping" is of hope, since hop would have doubled its consonant.
    return [stem + "e", stem] if _SHORT_VOWEL.search(stem) else [stem, stem + "e"]


@cache
def _wordnet() -> tuple[frozenset[str], dict[str, tuple[str, ...]]]:
    rows = [line.split("\t") for line in VERBS.read_text(encoding="utf-8").splitlines()]
    irregular: dict[str, tuple[str, ...]] = {}
    for lemma, *forms in rows:
        for form in forms:
            irregular[form] = (*irregular.get(form, ()), lemma)
    return frozenset(row[0] for row in rows), irregular
