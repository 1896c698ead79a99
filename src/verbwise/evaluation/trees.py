"""Gold dependency trees, and what they say about a verb's construction."""

from dataclasses import dataclass
from pathlib import Path

import conllu

from verbwise.errors import VerbwiseError
from verbwise.files import files_below, open_text

CONSTRUCTIONS = ("passive", "relative clause", "control", "coordination")


@dataclass(frozen=True, slots=True)
class Tree:
    """For each token: its head's index (-1 for the root), its relation, and its voice."""

    heads: tuple[int, ...]
    relations: tuple[str, ...]
    passive: tuple[bool, ...]

    def particles(self, verb: int) -> list[int]:
        return [
            index
            for index, head in enumerate(self.heads)
            if head == verb and self.relations[index] == "compound:prt"
        ]

    def constructions(self, verb: int) -> list[str]:
        # A copula hangs from its predicate, which holds the clause's relation.
        relation = self.relations[self.heads[verb] if self.relations[verb] == "cop" else verb]
        found = (self.passive[verb], *(relation == one for one in ("acl:relcl", "xcomp", "conj")))
        return [name for name, holds in zip(CONSTRUCTIONS, found, strict=True) if holds]


def read_trees(path: Path) -> dict[str, Tree]:
    """The trees of a CoNLL-U file, or of all those below a folder, by sentence id."""
    trees = {}
    for one in files_below(path, "*.conllu"):
        with open_text(one) as file:
            try:
                for sentence in conllu.parse_incr(file):
                    words = [word for word in sentence if isinstance(word["id"], int)]
                    trees[sentence.metadata["sent_id"]] = Tree(
                        tuple(word["head"] - 1 for word in words),
                        tuple(word["deprel"] for word in words),
                        tuple((word["feats"] or {}).get("Voice") == "Pass" for word in words),
                    )
            except (conllu.exceptions.ParseException, KeyError, TypeError) as error:
                raise VerbwiseError(f"{one}: not CoNLL-U with ids and heads: {error}") from error
    if not trees:
        raise VerbwiseError(f"{path}: holds no CoNLL-U trees")
    return trees
