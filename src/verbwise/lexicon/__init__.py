"""VerbNet: its values, its files and its versions."""

from verbwise.lexicon.index import Lexicon
from verbwise.lexicon.values import (
    Constituent,
    Frame,
    Member,
    Predicate,
    Restrictions,
    Role,
    Term,
    VerbClass,
    lemma_key,
)

__all__ = [
    "Constituent",
    "Frame",
    "Lexicon",
    "Member",
    "Predicate",
    "Restrictions",
    "Role",
    "Term",
    "VerbClass",
    "lemma_key",
]
