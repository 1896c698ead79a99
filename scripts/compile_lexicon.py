"""Compile the built-in lexicon and the tables of verb forms and words from NLTK's copies.

Usage: python scripts/compile_lexicon.py NLTK_DATA/corpora
"""

import sys
from pathlib import Path

from verbwise.files import write_text
from verbwise.lexicon import Lexicon
from verbwise.lexicon.table import BUILT_IN, write_table
from verbwise.text.hyphenation import WORDS
from verbwise.text.lemmas import VERBS

# WordNet also lists these forms under a rare verb, which would only add noise.
RARE_READINGS = {
    *(("feed", "fee"), ("singing", "singe"), ("swinging", "swinge"), ("putting", "putt")),
    *(("bit", "bitt"), ("gan", "gin"), ("taxying", "taxi"), ("appalled", "appal")),
    *(("installed", "instal"), ("installing", "instal"), ("bitted", "bitt")),
}
# And it lacks these, or leaves them to rules that would find the wrong verb.
MISSING = {"do": ["does"], "go": ["goes"], "add": ["added", "adding"], "be": ["being"]}


def lemmas(wordnet: Path, *parts_of_speech: str) -> set[str]:
    indexes = ((wordnet / f"index.{part}").read_text(encoding="utf-8") for part in parts_of_speech)
    entries = (line.split(" ")[0] for index in indexes for line in index.splitlines())
    return {entry for entry in entries if entry.isalpha()}


def verb_forms(wordnet: Path) -> dict[str, list[str]]:
    forms: dict[str, list[str]] = {lemma: [] for lemma in lemmas(wordnet, "verb")}
    for line in (wordnet / "verb.exc").read_text(encoding="utf-8").splitlines():
        form, *readings = line.split()
        for lemma in readings:
            if lemma in forms and form != lemma and (form, lemma) not in RARE_READINGS:
                forms[lemma].append(form)
    for lemma, missing in MISSING.items():
        forms[lemma] += missing
    return forms


def main(corpora: Path) -> None:
    write_table(BUILT_IN, Lexicon.load(corpora / "verbnet3"))
    with write_text(VERBS) as file:
        for lemma, forms in sorted(verb_forms(corpora / "wordnet").items()):
            print(lemma, *sorted(set(forms)), sep="\t", file=file)
    others = lemmas(corpora / "wordnet", "noun", "adj", "adv") - lemmas(corpora / "wordnet", "verb")
    with write_text(WORDS) as file:
        print(*sorted(others), sep="\n", file=file)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
