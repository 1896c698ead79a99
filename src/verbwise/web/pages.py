"""The pages: the analyser, the lexicon browser and the API's reference."""

from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from verbwise.analysis.picture import STYLE, label_name, role_group
from verbwise.errors import VerbwiseError
from verbwise.lexicon import Lexicon
from verbwise.lexicon.search import predicate_names, role_names
from verbwise.model.tags import LABELS
from verbwise.web.api import ClassId
from verbwise.web.guard import MAX_BODY, TOO_LARGE
from verbwise.web.searching import SearchQuery

_TEMPLATES = Environment(
    loader=PackageLoader("verbwise.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {"role_group": role_group, "quote": lambda text: quote(text, safe="")}


def page_routes(lexicon: Lexicon) -> APIRouter:
    router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)
    roles, predicates = role_names(lexicon), predicate_names(lexicon)

    @router.get("/")
    def analyser() -> Response:
        settings = {
            "groups": {role: role_group(role) for role in roles},
            "labels": {label: label_name(label) for label in LABELS},
            "maxBody": MAX_BODY,
            "tooLarge": TOO_LARGE,
        }
        return _page("analyse", settings=settings)

    @router.get("/static/roles.css")
    def role_colours() -> Response:
        return Response(STYLE, media_type="text/css")

    @router.get("/lexicon")
    def browse(search: SearchQuery) -> Response:
        form = {"search": search, "roles": roles, "predicates": predicates}
        try:
            return _page("lexicon", **form, matches=search.matches(lexicon), problem=None)
        except VerbwiseError as error:
            return _page("lexicon", 404, **form, matches=[], problem=error)

    @router.get("/lexicon/{class_id:path}")
    def show_class(class_id: ClassId) -> Response:
        try:
            return _page("class", verb_class=lexicon.verb_class(class_id))
        except VerbwiseError as error:
            return _page("missing", 404, problem=error)

    @router.get("/docs")
    def reference(request: Request) -> Response:
        return _page("api", api=request.app.openapi(), base=request.base_url)

    return router


def _page(name: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    return HTMLResponse(_TEMPLATES.get_template(f"{name}.html").render(values), status)
