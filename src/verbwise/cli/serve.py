"""`verbwise serve`."""

from contextlib import suppress
from typing import Annotated

import typer

from verbwise.cli.options import LexiconOption, ModelOption, load_analyzer
from verbwise.errors import needs_extra


def serve(
    host: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS",
            help="Where to listen. Whoever can reach it can use the server: there is no login.",
        ),
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="A name to answer to, besides localhost and the address. May be repeated.",
        ),
    ] = None,
    model: ModelOption = None,
    lexicon: LexiconOption = None,
) -> None:
    """Serve the web page, the lexicon browser and the HTTP API."""
    with needs_extra("web"):
        from verbwise.web.server import create_app, listen, make_server

    host = host.strip("[]") or "127.0.0.1"  # to a socket, no address means every address
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        app = create_app(load_analyzer(model, lexicon), [host, *(allow_host or [])])
        shown = f"[{host}]" if ":" in host else host
        print(f"Serving on http://{shown}:{listener.getsockname()[1]} (Ctrl+C stops)", flush=True)
        make_server(app).run([listener])
