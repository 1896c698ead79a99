"""Past participles, which name the state that a verb leaves behind."""

import re

from verbwise.text.lemmas import is_irregular_form

_IRREGULAR = {
    **{"beat": "beaten", "bend": "bent", "bind": "bound", "bite": "bitten", "blow": "blown"},
    **{"break": "broken", "build": "built", "choose": "chosen", "dig": "dug", "do": "done"},
    **{"draw": "drawn", "drive": "driven", "fall": "fallen", "feed": "fed", "freeze": "frozen"},
    **{"go": "gone", "grind": "ground", "grow": "grown", "hew": "hewn", "hide": "hidden"},
    **{"hold": "held", "light": "lit", "lose": "lost", "make": "made", "mow": "mown"},
    **{"rend": "rent", "rise": "risen", "sew": "sewn", "shake": "shaken", "shear": "shorn"},
    **{"shoot": "shot", "shrink": "shrunk", "sink": "sunk", "slay": "slain", "spin": "spun"},
    **{"stick": "stuck", "sting": "stung", "strike": "struck", "string": "strung"},
    **{"sweep": "swept", "swell": "swollen", "swing": "swung", "take": "taken", "tear": "torn"},
    **{"throw": "thrown", "wake": "woken", "wear": "worn", "weave": "woven", "wind": "wound"},
    **{"wring": "wrung", "write": "written", "spellbind": "spellbound"},
    **{same: same for same in ("burst", "cast", "cut", "hit", "hurt", "put", "set", "shut")},
    **{same: same for same in ("slit", "split", "spread")},
}
_PREFIXED = re.compile(r"(a|over|re|un|under|up|.+-)?(.+)")
_DOUBLING = re.compile(r"(?:qu|[^aeiou]*)[aeiou][^aeiouwxy]")


def participle(lemma: str, form: str) -> str:
    """The past participle of a verb that the text has as `form`."""
    prefix, stem = match.groups("") if (match := _PREFIXED.fullmatch(lemma)) else ("", lemma)
    if lemma in _IRREGULAR:
        return _IRREGULAR[lemma]
    if form.endswith("ed") and form != lemma:
        return form
    if stem in _IRREGULAR:
        return prefix + _IRREGULAR[stem]
    if re.search("[^aeiou]y$", lemma):
        return lemma[:-1] + "ied"
    doubles = _DOUBLING.fullmatch(lemma) or (prefix != "a" and _DOUBLING.fullmatch(stem))
    doubled = lemma + lemma[-1] + "ed"
    return (
        doubled if doubles or is_irregular_form(doubled, lemma) else lemma.removesuffix("e") + "ed"
    )
