"""Running the network on a sentence: its verbs, their arguments and their class features."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from verbwise.errors import VerbwiseError
from verbwise.model.folder import NETWORK, TOKENIZER, Model
from verbwise.model.pieces import Pieces
from verbwise.model.tags import ACTIVE, OUTSIDE, PASSIVE, Scores, TaggedSpan, best_spans

# A longer sentence is read in overlapping windows, so every verb has MARGIN words on each side.
# At six pieces a word, a window cannot outgrow the encoder's 512 positions.
WINDOW, MARGIN = 84, 20

_CERTAIN = 1e4


class Scored(NamedTuple):
    """The network's output for the window that starts at word `offset`, one row a verb."""

    offset: int
    verbs: list[int]
    kinds: Scores
    tags: Scores
    roles: Scores
    features: Scores
    states: Scores | None = None  # one row a word, and only from a teacher


class TaggedVerb(NamedTuple):
    """Indexes count the words of the sentence. `roles` has each span's scores for ROLES."""

    position: int
    passive: bool
    spans: list[TaggedSpan]
    features: Scores
    roles: Sequence[Sequence[float]] = ()


class Tagger:
    """Safe to share between threads, and not across a fork.

    Each sentence is a call of its own: that is as fast as a batch, and since activations are
    quantised by the range of the call, it keeps a result from depending on its neighbours.
    """

    def __init__(self, model: Model) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every sentence length
        # The graph is written with the kernels that it should use, and the fusions are slower.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        try:
            self._session = onnxruntime.InferenceSession(
                model.folder / NETWORK, options, providers=["CPUExecutionProvider"]
            )
            tokenizer = Tokenizer.from_file(str(model.folder / TOKENIZER))
        except Exception as error:  # neither library has a narrower base class
            raise VerbwiseError(f"{model.folder}: cannot load the network: {error}") from error
        self._pieces = Pieces(tokenizer, *model.special_pieces)

    def tag(self, words: Sequence[str], verbs: Collection[int] = ()) -> list[TaggedVerb]:
        """The verbs of a sentence of plain words. Those in `verbs` count as verbs regardless."""
        return [verb for scored in self.score(words, verbs) for verb in decode(scored)]

    def score(self, words: Sequence[str], verbs: Collection[int] = ()) -> Iterator[Scored]:
        start = 0
        while start < len(words):
            left = max(0, min(start - MARGIN, len(words) - WINDOW))
            right = min(left + WINDOW, len(words))
            end = right if right == len(words) else right - MARGIN
            bias = [
                0.0 if start <= position < end and word[-1:].isalpha() else -_CERTAIN
                for position, word in enumerate(words[left:right], left)
            ]
            for position in verbs:
                if start <= position < end:
                    bias[position - left] = _CERTAIN
            if max(bias) >= 0 and (scored := self._run(words[left:right], bias, left)):
                yield scored
            start = end

    def _run(self, words: Sequence[str], bias: list[float], offset: int) -> Scored | None:
        pieces, firsts, capitals = self._pieces.encode(words)
        capital = np.zeros((len(pieces), 1), np.float32)
        capital[capitals] = 1
        inputs = {
            "pieces": np.array(pieces, np.int64),
            "capitals": capital,
            "firsts": np.array(firsts, np.int64),
            "bias": np.array(bias, np.float32),
        }
        odds, verbs, *scores = self._session.run(None, inputs)
        # The graph cannot run on no verbs, so it takes the likeliest word when there is none.
        return Scored(offset, verbs.tolist(), *scores) if odds >= 0 else None


def decode(scored: Scored) -> list[TaggedVerb]:
    offset, verbs, kinds, tags, roles, features, _ = scored
    for row, verb in enumerate(verbs):
        tags[row, verb, OUTSIDE] = _CERTAIN  # no argument holds its own verb
    return [
        TaggedVerb(
            verbs[row] + offset,
            kind[PASSIVE] > kind[ACTIVE],
            [(label, a + offset, b + offset) for label, a, b in spans] if offset else spans,
            features[row],
            [roles[row, start].tolist() for _, start, _ in spans],
        )
        for row, (kind, spans) in enumerate(zip(kinds.tolist(), best_spans(tags), strict=True))
    ]
