"""A verb's dependents by their function, alike for spaCy's labels and Universal Dependencies."""

from dataclasses import dataclass
from typing import Literal

from verbwise.experiments.parses.parse import NO_HEAD, Parse

Function = Literal[
    "subject", "object", "indirect", "predicative", "clause", "adverbial", "pp", "particle"
]

_FUNCTIONS: dict[str, Function] = {
    **dict.fromkeys(("nsubj", "nsubjpass", "csubj", "csubjpass", "expl"), "subject"),
    **dict.fromkeys(("dobj", "obj"), "object"),
    **dict.fromkeys(("dative", "iobj"), "indirect"),
    **dict.fromkeys(("attr", "acomp", "oprd"), "predicative"),
    **dict.fromkeys(("ccomp", "xcomp"), "clause"),
    **dict.fromkeys(("prep", "agent", "obl"), "pp"),
    **dict.fromkeys(("prt", "compound:prt"), "particle"),
    "advcl": "adverbial",
}
_PASSIVE = {"auxpass", "nsubjpass", "agent", "aux:pass", "nsubj:pass", "obl:agent"}


@dataclass(frozen=True, slots=True)
class Dependent:
    """`head` is the content word, and `marker` its preposition, complementiser or "to".

    A `clause` is a complement, and an `adverbial` is any other subordinate clause.
    """

    function: Function
    head: int
    marker: int | None = None


def dependents(parse: Parse, verb: int) -> list[Dependent]:
    """Left to right, as they stand: the subject of a passive is a subject."""
    found = (_dependent(parse, child) for child in parse.children(verb))
    return [one for one in found if one]


def is_passive(parse: Parse, verb: int) -> bool:
    while True:
        relations = {parse.deprels[child] for child in parse.children(verb)}
        if relations & _PASSIVE:
            return True
        if parse.tags[verb] != "VBN" or "aux" in relations:
            return False
        if parse.deprels[verb] != "conj" or parse.heads[verb] == NO_HEAD:
            return parse.deprels[verb] in ("acl", "amod", "advcl")
        verb = parse.heads[verb]  # "was caught and eaten" shares its auxiliary.


def _dependent(parse: Parse, word: int) -> Dependent | None:
    relation = parse.deprels[word]
    function = _FUNCTIONS.get(relation) or _FUNCTIONS.get(relation.partition(":")[0])
    if function in ("pp", "indirect"):
        below = _first_by_relation(parse, word)
        if "case" in below:
            return Dependent("pp", word, below["case"])
        if relation in ("prep", "agent") or "pobj" in below:
            return Dependent("pp", below.get("pobj", below.get("pcomp", word)), word)
        if function == "pp":  # A bare oblique, such as "yesterday".
            return None
    if function in ("clause", "adverbial"):
        below = _first_by_relation(parse, word)
        if relation == "xcomp" and parse.upos[word] not in ("VERB", "AUX") and "cop" not in below:
            return Dependent("predicative", word)
        to = below["aux"] if "aux" in below and parse.tags[below["aux"]] == "TO" else None
        return Dependent(function, word, below.get("mark", to))
    return Dependent(function, word) if function else None


def _first_by_relation(parse: Parse, head: int) -> dict[str, int]:
    return {parse.deprels[child]: child for child in reversed(parse.children(head))}
