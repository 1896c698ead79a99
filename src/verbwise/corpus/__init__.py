"""Whole corpora: files read as shards, and work on the shards in order, on many cores.

corpus = Corpus(["books/", "news/*.txt.gz"])
for partial_result in map_shards(partial(work, Setup()), corpus.shards()):
    ...

def work(setup, shard):  # at the top level of a module, so that a worker can import it
    for finding in findings(setup.analyzer(), shard):
        ...
"""

from verbwise.corpus.reading import Corpus, Shard
from verbwise.corpus.setup import Setup, findings, passage_sentences
from verbwise.corpus.workers import map_shards

__all__ = ["Corpus", "Setup", "Shard", "findings", "map_shards", "passage_sentences"]
