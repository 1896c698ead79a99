"""The application, and running it."""

import socket
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from verbwise import __version__
from verbwise.analysis.analyzer import Analyzer
from verbwise.errors import VerbwiseError
from verbwise.web.api import api_routes
from verbwise.web.guard import Guard
from verbwise.web.pages import page_routes


def create_app(analyzer: Analyzer, hosts: Iterable[str] = ()) -> FastAPI:
    """`hosts` are the names that it answers to, besides localhost and its own address."""
    app = FastAPI(
        title="verbwise",
        summary="For every English verb: its VerbNet class, who did what, and what follows.",
        version=__version__,
        # FastAPI's own pages about the API load their scripts from the internet.
        docs_url=None,
        redoc_url=None,
        exception_handlers={RequestValidationError: _invalid},
    )
    app.include_router(api_routes(analyzer))
    app.include_router(page_routes(analyzer.lexicon))
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    app.add_middleware(Guard, hosts=tuple(hosts))
    return app


def listen(host: str, port: int) -> socket.socket:
    """A socket that already accepts connections. Port 0 stands for any free port."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        cause = str(error.strerror or error).partition(" (while")[0]
        raise VerbwiseError(
            f"cannot listen on {host}, port {port}: {cause}. Choose another --host or --port"
        ) from error
    # asyncio sets this only on sockets of its own making. Without it an answer takes 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def make_server(app: FastAPI) -> uvicorn.Server:
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2))


@contextmanager
def serving(app: FastAPI) -> Iterator[str]:
    """Runs the application in a thread, on a free port of loopback, and gives its address."""
    server = make_server(app)
    with listen("127.0.0.1", 0) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()


async def _invalid(request: Request, error: RequestValidationError) -> JSONResponse:
    """One line like every other error, which does not echo the whole request as FastAPI's does."""
    first = error.errors()[0]
    detail = f"{'.'.join(map(str, first['loc']))[:100]}: {first['msg']}"
    if first["loc"][0] == "body":
        detail += '. Send {"text": "..."} with Content-Type: application/json'
    return JSONResponse({"detail": detail}, 422)
