"""Words as the encoder's pieces."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain

from tokenizers import Tokenizer

MAX_PIECES_PER_WORD = 6  # the tail of a URL says nothing about verbs
_MAX_LETTERS = 40


class Pieces:
    def __init__(self, tokenizer: Tokenizer, opening: int, closing: int, unknown: int) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self._ends = (opening,), (closing,)

        # A look-up is ten times as fast as the tokenizer, and most words come again.
        @lru_cache(24_000)
        def of_word(word: str) -> tuple[int, ...]:
            ids = tokenizer.encode(" " + word[:_MAX_LETTERS], add_special_tokens=False).ids
            return tuple(ids[:MAX_PIECES_PER_WORD]) or (unknown,)

        self._of_word = of_word

    def encode(self, words: Sequence[str]) -> tuple[list[int], list[int], list[int]]:
        """The sentence's pieces, each word's first piece, and those of capitalised words."""
        opening, closing = self._ends
        split = [opening, *map(self._of_word, words)]
        firsts = list(accumulate(map(len, split)))[:-1]
        capitals = [first for first, word in zip(firsts, words, strict=True) if word[:1].isupper()]
        return [*chain.from_iterable(split), *closing], firsts, capitals
