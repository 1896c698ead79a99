"""Parses from spaCy's pipeline."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from importlib import metadata
from typing import Any

from verbwise.errors import VerbwiseError, needs_extra
from verbwise.experiments.parses.parse import NO_HEAD, Parse

Sentence = str | Sequence[str]
"""One sentence, as text or already split into words."""

DEFAULT_MODEL = "en_core_web_sm"


class SpacyParser:
    """Parses sentences with an installed spaCy model, which it loads at the first one."""

    def __init__(self, model: str = DEFAULT_MODEL, *, entities: bool = False) -> None:
        self.model = model
        self.entities = entities

    @cached_property
    def name(self) -> str:
        """All that decides this parser's output, as a cache needs to know."""
        try:
            version = metadata.version(self.model)
        except metadata.PackageNotFoundError as error:
            raise VerbwiseError(
                f"spaCy's model {self.model} is not installed. "
                f"Run: python -m spacy download {self.model}"
            ) from error
        return f"{self.model}-{version}" + ("+entities" if self.entities else "")

    @cached_property
    def _pipeline(self) -> Any:
        with needs_extra("research"):
            import spacy
        _ = self.name  # A missing model gets our message, not spaCy's.
        return spacy.load(self.model, exclude=["senter"] if self.entities else ["senter", "ner"])

    def parse(self, sentences: Iterable[Sentence]) -> Iterator[Parse]:
        for doc in self._pipeline.pipe(map(self._one_sentence, sentences), batch_size=64):
            yield Parse(
                [token.text for token in doc],
                [token.lemma_ for token in doc],
                [token.pos_ for token in doc],
                [token.tag_ for token in doc],
                [token.dep_ for token in doc],
                [token.ent_type_ for token in doc],
                [NO_HEAD if token.head.i == token.i else token.head.i for token in doc],
            )

    def _one_sentence(self, sentence: Sentence) -> Any:
        from spacy.tokens import Doc

        if isinstance(sentence, str):
            doc = self._pipeline.make_doc(sentence)
        else:
            doc = Doc(self._pipeline.vocab, words=list(sentence))
        for token in doc[1:]:
            token.is_sent_start = False
        return doc
