"""Dependency parses for the published systems: from spaCy or CoNLL-U, parsed once and cached."""

from verbwise.experiments.parses.cache import ParseCache, default_cache_folder, files_in, kind_of
from verbwise.experiments.parses.conllu_reader import read_conllu
from verbwise.experiments.parses.dependents import Dependent, dependents, is_passive
from verbwise.experiments.parses.parse import NO_HEAD, Parse
from verbwise.experiments.parses.shard import Shard
from verbwise.experiments.parses.spacy_parser import SpacyParser

__all__ = [
    "NO_HEAD",
    "Dependent",
    "Parse",
    "ParseCache",
    "Shard",
    "SpacyParser",
    "default_cache_folder",
    "dependents",
    "files_in",
    "is_passive",
    "kind_of",
    "read_conllu",
]
