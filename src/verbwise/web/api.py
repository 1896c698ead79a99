"""The JSON API."""

from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Path, Request, Response

from verbwise.analysis.analyzer import Analyzer
from verbwise.errors import VerbwiseError
from verbwise.lexicon import Lexicon, VerbClass
from verbwise.lexicon.search import MAX_QUERY
from verbwise.web import schemas
from verbwise.web.guard import MAX_BODY
from verbwise.web.lanes import Lanes
from verbwise.web.searching import SearchQuery

ClassId = Annotated[
    str, Path(max_length=MAX_QUERY, description="An id, or a name or number that one class has.")
]

_PROBLEMS = {
    400: "The body cannot be read, or the Host header is not this server's.",
    404: "The lexicon has no such verb, class, role or predicate.",
    413: f"The body is over {MAX_BODY:,} bytes.",
    422: "The request is not of the form given here.",
    503: "Too many long texts are waiting. Try again later.",
}


def api_routes(analyzer: Analyzer) -> APIRouter:
    router = APIRouter(prefix="/api", generate_unique_id_function=lambda route: route.name)
    lanes, lexicon = Lanes(analyzer), analyzer.lexicon

    @router.post("/analyze", response_model=schemas.Analysis, responses=_problems(413, 503))
    async def analyze(body: schemas.Text, request: Request) -> Response:
        """The events of a text: each verb with its class, roles, predicates and changes."""
        answer = await lanes.analyze(body.text, request.is_disconnected)
        return Response(answer, media_type="application/json")

    @router.get("/classes", responses=_problems(404))
    def search_classes(search: SearchQuery) -> list[schemas.Match]:
        """The classes that fit a search. With no parameters, every top-level class."""
        try:
            matches = search.matches(lexicon)
        except VerbwiseError as error:
            raise HTTPException(404, str(error)) from error
        return [
            schemas.Match(
                class_id=one.verb_class.top_id,
                subclass_id=one.verb_class.id,
                lemma=one.lemma,
                frames=[frame.pattern for frame in one.frames],
            )
            for one in matches
        ]

    @router.get("/classes/{class_id:path}", responses=_problems(404))
    def get_class(class_id: ClassId) -> schemas.VerbClass:
        """A class or subclass, with its members, roles and frames."""
        return _described(_find(lexicon, class_id))

    return router


def _problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {
        status: {"model": schemas.Problem, "description": _PROBLEMS[status]}
        for status in sorted({400, 422, *statuses})
    }


def _find(lexicon: Lexicon, class_id: str) -> VerbClass:
    try:
        return lexicon.verb_class(class_id)
    except VerbwiseError as error:
        raise HTTPException(404, str(error)) from error


def _described(verb_class: VerbClass) -> schemas.VerbClass:
    return schemas.VerbClass(
        class_id=verb_class.top_id,
        subclass_id=verb_class.id,
        subclasses=[one.id for one in verb_class.subclasses],
        members=[one.lemma for one in verb_class.members],
        roles=[
            schemas.Role(name=one.name, restrictions=str(one.restrictions))
            for one in verb_class.roles
        ],
        frames=[
            schemas.Frame(
                description=one.description,
                pattern=one.pattern,
                predicates=list(map(str, one.predicates)),
                examples=list(one.examples),
            )
            for one in verb_class.frames
        ],
    )
