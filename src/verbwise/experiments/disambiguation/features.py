"""The features of the paper's Table 2, for one use of a verb."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from verbwise.experiments.disambiguation.neighbours import Neighbours
from verbwise.experiments.disambiguation.wordnet import WordNet
from verbwise.experiments.parses import NO_HEAD, Dependent, Parse, dependents, is_passive

LEXICAL = ("sentence", "context", "window")
SYNTACTIC = ("paths", "dependents", "heads", "frame")
SEMANTIC = ("entities", "synonyms", "hypernyms")
DDN = ("object_neighbours", "subject_neighbours")
KINDS = LEXICAL + SYNTACTIC + SEMANTIC + DDN

Features = dict[str, set[str]]
"""For each of `KINDS`, the features that are present."""

_OPEN_CLASS = {"NOUN", "PROPN", "VERB", "ADJ", "ADV"}


class Reached(NamedTuple):
    """An argument, and the way to it through the tree from the verb."""

    dependent: Dependent
    path: str


@dataclass(frozen=True, slots=True)
class FeatureExtractor:
    wordnet: WordNet
    neighbours: Neighbours

    def __call__(self, parse: Parse, verb: int, context: Sequence[Parse] = ()) -> Features:
        """`context` is the sentence before and the sentence after."""
        arguments = _arguments(parse, verb)
        return {
            "sentence": _open_class(parse, but=verb),
            "context": {word for other in context for word in _open_class(other)},
            "window": set(_window(parse, verb)),
            "paths": {argument.path for argument in arguments},
            **_syntactic(parse, verb, [argument.dependent for argument in arguments]),
            **self._semantic(parse, verb, [argument.dependent for argument in arguments]),
        }

    def _semantic(self, parse: Parse, verb: int, arguments: list[Dependent]) -> Features:
        features: Features = {kind: set() for kind in SEMANTIC + DDN}
        passive = is_passive(parse, verb)
        for argument in arguments:
            # What is left behind is the same thing in "left it" and in "it was left".
            slot = "object" if passive and argument.function == "subject" else argument.function
            noun = parse.lemmas[argument.head].lower()
            if entity := parse.entities[argument.head]:
                features["entities"].add(f"{slot}={entity}")
            if parse.upos[argument.head] in ("NOUN", "PROPN"):
                features["synonyms"].update(f"{slot}={x}" for x in self.wordnet.synonyms(noun))
                features["hypernyms"].update(f"{slot}={x}" for x in self.wordnet.hypernyms(noun))
            if slot == "object":
                features["object_neighbours"].update(self.neighbours.of_object.get(noun, ()))
            elif slot == "subject":
                features["subject_neighbours"].update(self.neighbours.of_subject.get(noun, ()))
        return features


def _open_class(parse: Parse, but: int | None = None) -> set[str]:
    words = (word for word, upos in enumerate(parse.upos) if upos in _OPEN_CLASS and word != but)
    return {parse.lemmas[word].lower() for word in words}


def _window(parse: Parse, verb: int) -> Iterator[str]:
    for offset in range(-2, 3):
        if 0 <= (word := verb + offset) < len(parse):
            yield f"word{offset:+}={parse.words[word].lower()}"
            yield f"tag{offset:+}={parse.tags[word]}"
        else:
            yield f"word{offset:+}="


def _arguments(parse: Parse, verb: int) -> list[Reached]:
    found = [Reached(one, _path_down(parse, verb, one.head)) for one in dependents(parse, verb)]
    if any(argument.dependent.function == "subject" for argument in found):
        return found
    return [*_understood_subject(parse, verb), *found]


def _understood_subject(parse: Parse, verb: int) -> list[Reached]:
    """ "She" is the subject of "leave" in "She wants to leave" and in "She ate and left"."""
    path = ""
    while parse.deprels[verb] in ("xcomp", "conj", "acl") and parse.heads[verb] != NO_HEAD:
        relation, verb = parse.deprels[verb], parse.heads[verb]
        path += f"↑{relation}"
        if relation == "acl":
            return [Reached(Dependent("subject", verb), path)]
        controllers = ("subject", "object") if relation == "xcomp" else ("subject",)
        above = [one.head for one in dependents(parse, verb) if one.function in controllers]
        if above:
            return [
                Reached(Dependent("subject", above[-1]), path + _path_down(parse, verb, above[-1]))
            ]
    return []


def _path_down(parse: Parse, ancestor: int, word: int) -> str:
    if word == ancestor:
        return ""
    return f"{_path_down(parse, ancestor, parse.heads[word])}↓{parse.deprels[word]}"


def _syntactic(parse: Parse, verb: int, arguments: list[Dependent]) -> Features:
    present = {"voice=passive" if is_passive(parse, verb) else "voice=active"}
    heads, complements = set(), []
    for argument in arguments:
        function, word = argument.function, parse.lemmas[argument.head].lower()
        name: str = function
        if argument.marker is not None:
            name = f"{function}:{parse.words[argument.marker].lower()}"
        elif function == "particle":
            name = f"{function}:{word}"
        present |= {function, name, f"{function}/{parse.tags[argument.head]}"}
        heads.add(f"{function}={word}")
        if function not in ("subject", "adverbial"):
            complements.append((function, name))
    present |= {f"no {one}" for one in ("subject", "object", "clause", "pp") if one not in present}
    frames = {" ".join(["V", *(pair[detail] for pair in complements)]) for detail in (0, 1)}
    return {"dependents": present, "heads": heads, "frame": frames}
