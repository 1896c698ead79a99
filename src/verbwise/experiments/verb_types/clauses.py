"""One use of a verb as a lexicalised frame, and the features that are read off it."""

from dataclasses import dataclass
from typing import NamedTuple

from verbwise.experiments.parses import NO_HEAD, Dependent, Parse, dependents, is_passive

SUBJECT, OBJECT, INDIRECT, PP = "SUBJ", "OBJ", "IOBJ", "PP"
TRANSITIVE_SUBJECT, INTRANSITIVE_SUBJECT = "TSUBJ", "ISUBJ"

_NOUN_PHRASES = {"subject": SUBJECT, "object": OBJECT, "indirect": INDIRECT}
_AUXILIARY = {"aux", "auxpass", "aux:pass"}


class Slot(NamedTuple):
    """A place such as SUBJ or PPwith, and the lemma and the word at its head."""

    name: str
    lemma: str
    word: str


@dataclass(frozen=True, slots=True)
class Clause:
    """A passive is given as its active twin. `modifiers` are (relation, lemma)."""

    frame: str
    slots: list[Slot]
    transitive: bool
    passive: bool
    tag: str
    relation: str
    auxiliaries: list[str]
    modifiers: list[tuple[str, str]]

    def place(self, slot: Slot) -> str:
        """The slot's name, with the two kinds of subject told apart."""
        if slot.name != SUBJECT:
            return slot.name
        return TRANSITIVE_SUBJECT if self.transitive else INTRANSITIVE_SUBJECT


def clause_of(parse: Parse, verb: int) -> Clause:
    passive = is_passive(parse, verb)
    head, relation = parse.heads[verb], parse.deprels[verb]
    found = dependents(parse, verb)
    if relation in ("amod", "acl") and parse.tags[verb] in ("VBN", "VBG") and head != NO_HEAD:
        found.insert(0, Dependent("subject", head))  # "the melted ice", "the ice melting there"
    slots, complements = [], []
    objects = int(passive)
    for one in found:
        lemma = parse.lemmas[one.head].lower()
        marker = "" if one.marker is None else parse.words[one.marker].lower()
        name = _NOUN_PHRASES.get(one.function)
        if name == SUBJECT and passive:
            name = OBJECT
        elif name in (OBJECT, INDIRECT):
            objects += 1
        elif one.function == "pp":
            agent = marker == "by" or parse.deprels[one.head] == "obl:agent"
            name = SUBJECT if passive and agent else PP + marker
            if name != SUBJECT:
                complements.append(name)
        elif one.function == "particle":
            complements.append("PRT" + lemma)
        elif one.function == "predicative":
            complements.append("AP" if parse.upos[one.head] == "ADJ" else "PRED")
        elif one.function == "clause":
            gerund = parse.tags[one.head] == "VBG" and parse.deprels[one.head] == "xcomp"
            complements.append("INF" if marker == "to" else "ING" if gerund else "S")
        if name:
            slots.append(Slot(name, lemma, parse.words[one.head].lower()))
    # NP1 stands in every frame: the subject of an infinitive or an imperative is understood.
    frame = "-".join(["NP1", "V", *("NP2", "NP3")[:objects], *complements])
    below = [(parse.deprels[at], parse.lemmas[at].lower()) for at in parse.children(verb)]
    modifiers = [pair for pair in below if pair[0] in ("advmod", "conj")]
    if relation == "conj" and head != NO_HEAD:
        modifiers.append((relation, parse.lemmas[head].lower()))
    auxiliaries = [lemma for kind, lemma in below if kind in _AUXILIARY]
    return Clause(
        frame, slots, objects > 0, passive, parse.tags[verb], relation, auxiliaries, modifiers
    )


def relations(clause: Clause) -> list[str]:
    """DR: the frame in pieces, with each preposition parted from its noun."""
    features = []
    for name, lemma, _ in clause.slots:
        features += [name, f"PP-{lemma}"] if name.startswith(PP) else [f"{name}({lemma})"]
    return features


def fillers(clause: Clause) -> list[str]:
    """Each slot with its noun, as "ISUBJ ice" or "PPwith hammer"."""
    return [f"{clause.place(slot)} {slot.lemma}" for slot in clause.slots]


def modifiers(clause: Clause) -> list[str]:
    """The verb's adverbs, and the verbs that it is coordinated with."""
    return [f"{relation} {lemma}" for relation, lemma in clause.modifiers]


def constructions(clause: Clause) -> list[str]:
    """The frame with its voice, and the verb's form with its place in the sentence."""
    voice = "passive" if clause.passive else "transitive" if clause.transitive else "intransitive"
    return [
        f"{voice} {clause.frame}",
        f"{voice} {clause.tag} {clause.relation}",
        *(f"{voice} {slot.name}" for slot in clause.slots),
    ]
