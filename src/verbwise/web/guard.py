"""What every request passes first: the Host check, the size limit and the browser's policy."""

import re
from collections.abc import Iterable

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY = 1_000_000  # bytes
TOO_LARGE = (
    f"The request is over the limit of {MAX_BODY:,} bytes. "
    "Send the text in parts, or use the command: verbwise analyze"
)

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_PORT = re.compile(r":\d*$")
_POLICY = [
    (b"content-security-policy", b"default-src 'self'; base-uri 'none'; frame-ancestors 'none'"),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]


class Guard:
    """Without the Host check, any site could reach this server by pointing its own name at it."""

    def __init__(self, app: ASGIApp, hosts: Iterable[str]) -> None:
        self._app = app
        self._hosts = {*_LOOPBACK, *(host.lower().strip("[]") for host in hosts)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        size = 0

        async def receive_counted() -> Message:  # a chunked body declares no length
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > MAX_BODY:
                raise HTTPException(413, TOO_LARGE)
            return message

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_POLICY]
            await send(message)

        await (self._refusal(scope) or self._app)(scope, receive_counted, send_with_policy)

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        headers = Headers(scope=scope)
        host = _PORT.sub("", headers.get("host", "")).strip("[]").lower()
        own_address = (scope.get("server") or [None])[0]
        if host not in self._hosts and host != own_address:
            detail = (
                f'This server does not answer to the name "{host[:100]}". '
                "If it should, start it with --allow-host and that name"
            )
            return JSONResponse({"detail": detail}, 400)
        if int(headers.get("content-length", 0)) > MAX_BODY:
            return JSONResponse({"detail": TOO_LARGE}, 413)
        return None
