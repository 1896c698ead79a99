"""Words, split as treebanks split them, and the plain spelling that the model reads."""

import re
import unicodedata

# Combining accents, soft hyphens and zero-width joiners belong to the word that they are in.
_INNER = r"\u0300-\u036f\u00ad\u200c\u200d\u2060"
_LETTER = rf"(?:[^\W_]|[{_INNER}])"
_APOSTROPHE = "['’ʼ`]"
_PREFIXES = "anti|co|counter|de|e|ex|inter|mid|mis|multi|non|over|post|pre|pro|re|semi|sub|un"
_BEFORE_NT = "ai|are|ca|could|did|do|does|had|has|have|is|should|was|were|wo|would"
# "Its" is "it is" only before what cannot begin a possessed noun phrase.
_AFTER_IT_IS = (
    "a|an|the|not|been|my|your|our|his|her|their|just|so|too|all|about|like|because|really|"
    r"always|never|gonna|going\s+to|ok|okay"
)
# "She lets go" is no "let us go", so "lets" must open a clause.
_OPENS_CLAUSE = r"(?:(?-i:(?=Lets))|^|(?<=[,.!?:;]\s)|(?<=\b(?:so|ok)\s)|(?<=\bokay\s))"
_AFTER_LET_US = (
    "go|get|see|say|do|be|have|make|take|talk|try|start|hope|face|keep|look|meet|not|just"
)
# The first half of two words that were written as one.
_FUSED = rf"""
      can(?=not\b) | (?:gon|wan)(?=na\b) | got(?=ta\b) | i(?=m\b)
    | (?:that|what|there|here|where|who|s?he)(?=s\b)
    | (?:you|they)(?=re\b) | (?:i|we|you|they)(?=ve\b)
    | it(?=s\s++(?:{_AFTER_IT_IS})(?![\w-]))
    | (?=lets){_OPENS_CLAUSE}let(?=s\s++(?:{_AFTER_LET_US})\b)
"""

_WORD = re.compile(
    rf"""[ ]?+(
      [a-z]++(?=[ ,])(?<!nt|ot|na|ta|im|re|ve|ts|es|os)  # most words: no fused pair ends so
    | [,"(] | (?=[cghilstwy])(?:{_FUSED})
    | (?:https?://|www\.)[^\s<>]*[^\s<>.,;:!?)\]"'’”]
    | [^\W_][\w.+-]{{0,63}}+@[\w-]++(?:\.[\w-]++)*+
    | \d++(?:[.,:/]\d++)++
    | (?:[a-z]\.){{2,}}+
    | (?:mrs?|ms|dr|prof|st|jr|vs|inc|corp|ltd)\.(?=\s+\S)
    | (?:{_BEFORE_NT})(?=nt\b)
    | [a-z]{{1,8}}?(?=n{_APOSTROPHE}t\b) | n{_APOSTROPHE}t\b
    | (?<=[\w.{_INNER}]){_APOSTROPHE}(?:s|re|ve|ll|d|m)\b
    | (?:(?:{_PREFIXES})-(?=[a-zﬀ-ﬆ]))?[^\W_]{_LETTER}*+
    | -++ | \.++ | [!?]++ | \*++ | _++ | =++
    | [^\s{_INNER}\u200b\ufeff\ufe0f]
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_PLAIN = str.maketrans(
    {"’": "'", "‘": "'", "ʼ": "'", "“": '"', "”": '"', "–": "-", "—": "--", "‐": "-"}
    | dict.fromkeys("\u00ad\u200c\u200d\u2060")
)


def word_spans(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """The offsets of the words and punctuation marks of `text[start:end]`."""
    return [match.span(1) for match in _WORD.finditer(text, start, end)]


def plain(word: str) -> str:
    """The word with straight quotes and composed accents, and no ligature or soft hyphen."""
    if word.isascii():
        return word
    # A lone surrogate is valid in Python and not in the tokenizer.
    return unicodedata.normalize("NFKC", word).translate(_PLAIN).encode(errors="replace").decode()
