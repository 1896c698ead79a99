"""Dependency parses for the published systems: from spaCy or CoNLL-U, parsed once and cached."""

from verbwise.experiments.parses.cache import ParseCache
from verbwise.experiments.parses.parse import Parse
from verbwise.experiments.parses.shard import Shard
from verbwise.experiments.parses.sources import SpacyParser, read_conllu

__all__ = ["Parse", "ParseCache", "Shard", "SpacyParser", "read_conllu"]
