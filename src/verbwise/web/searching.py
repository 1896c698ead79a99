"""A search of the lexicon as a query string, for the browser and the API alike."""

from typing import Annotated

from fastapi import Query
from pydantic import Field

from verbwise.lexicon import Lexicon
from verbwise.lexicon.search import Match, search
from verbwise.web.schemas import Shape


class Search(Shape):
    q: str = ""
    """A verb in any form, or a class's id, name or number."""
    role: list[str] = Field(default=[], max_length=20)
    """Only classes with this role. May be repeated."""
    predicate: list[str] = Field(default=[], max_length=20)
    """Only frames with this predicate. May be repeated."""
    frame: str = ""
    """Only frames of this shape, such as "NP V NP PP"."""

    @property
    def filtered(self) -> bool:
        return any((*self.role, *self.predicate, self.frame.strip()))

    def matches(self, lexicon: Lexicon) -> list[Match]:
        # A form sends its empty fields too.
        roles, predicates = list(filter(None, self.role)), list(filter(None, self.predicate))
        return search(lexicon, self.q, roles=roles, predicates=predicates, frame=self.frame)


SearchQuery = Annotated[Search, Query()]
