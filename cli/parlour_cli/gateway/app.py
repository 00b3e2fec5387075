"""The ASGI application: each request becomes an event for its route's real handler."""

import os
import secrets
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module

from parlour.clock import Clock
from parlour.games import registry
from parlour.http import Route
from parlour.http.request import too_large
from parlour.model import Model
from parlour_cli.gateway.events import make_event
from parlour_cli.gateway.site import Site
from parlour_cli.gateway.sockets import LocalSockets, Message, Receive, Send, in_loop, in_thread
from parlour_routes.fallback import route_for
from parlour_routes.table import FALLBACK, ROUTES

_WORKERS = 16
_NO_LENGTH = (204, 304)
# API Gateway's limit. Up to it, each route judges a body; past it, the body is not even read.
_LARGEST_PAYLOAD = 10 * 1024 * 1024


class Gateway:
    def __init__(self, clock: Clock, site: Site | None = None, *, embedded: bool = False) -> None:
        """`embedded` says that the store is in this process, so that no call waits on a network."""
        self._embedded = embedded
        self._clock = clock
        self._site = site or Site()
        self.sockets = LocalSockets(clock)
        self._handlers = {entry: entry.handler() for entry in (*ROUTES, FALLBACK)}
        self._largest_body = max(entry.handler().largest_body for entry in ROUTES)
        registry.every()
        import_module("parlour_routes.live._changes")  # A function leaves it until it pushes.
        _build_models(Model)
        # Hashing has threads of its own, and leaves a core free, so sign-ins never stall moves.
        self._hashing = ThreadPoolExecutor(max(1, (os.cpu_count() or 2) - 1), "hashing")
        self._others = ThreadPoolExecutor(_WORKERS, "handler")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await self.sockets(scope, receive, send)
            return
        size = int(dict(scope["headers"]).get(b"content-length", b"").lstrip(b"0") or 0)
        body = b""
        if size <= _LARGEST_PAYLOAD:
            if (read := await _read_body(receive, self._largest_body)) is None:
                return
            body, size = read
        entry, event = make_event(
            scope["method"],
            f"{scope['raw_path'].decode('latin-1')}?{scope['query_string'].decode('latin-1')}",
            headers_of(scope),
            body,
            address=scope["client"][0],
            at=self._clock.now(),
            request_id=secrets.token_hex(8),
        )
        if served := self._site.answer(scope["method"], event["rawPath"], event["headers"]):
            await _send(send, served.status, [*served.headers.items()], served.body)
            return
        handler = route = self._handlers[entry]
        if entry is FALLBACK:
            route, _ = route_for(scope["method"], event["rawPath"])
        if size > _LARGEST_PAYLOAD:
            reply = route.refuse(event, too_large(route.largest_body))
        else:
            reply = await self._run(handler, route, event)
            await self.sockets.deliver()
        headers = [*reply["headers"].items(), *(("Set-Cookie", c) for c in reply["cookies"])]
        sent = b64decode(reply["body"]) if reply["isBase64Encoded"] else reply["body"].encode()
        await _send(send, reply["statusCode"], headers, sent)

    async def _run(self, handler: Route, route: Route, event: Message) -> Message:
        # Threads only take turns at the interpreter, which adds half to the CPU time of a move.
        if self._embedded and route.slow is not True:
            with suppress(_NeedsThread):
                return handler(event)
        return await in_thread(self._hashing if route.hashes else self._others, handler, event)


class _NeedsThread(BaseException):
    """It is no `Exception`, so that a route does not turn it into a reply."""


def leave_the_loop() -> None:
    """For `Context.before_slow_work`. Slow work in the event loop would hold up everyone."""
    if in_loop():
        raise _NeedsThread


def headers_of(scope: Message) -> list[tuple[str, str]]:
    return [(name.decode("latin-1"), value.decode("latin-1")) for name, value in scope["headers"]]


def _build_models(base: type[Model]) -> None:
    """Models are built on first use to spare cold starts, but two threads must not race to it."""
    for model in base.__subclasses__():
        model.model_rebuild()
        _build_models(model)


async def _read_body(receive: Receive, largest: int) -> tuple[bytes, int] | None:
    """The body, kept only far enough to be refused, and its size. None if the client left."""
    body, size = bytearray(), 0
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")[: largest + 1 - len(body)]
        size += len(message.get("body", b""))
        if size > _LARGEST_PAYLOAD or not message.get("more_body"):
            return bytes(body), size
    return None


async def _send(send: Send, status: int, headers: list[tuple[str, str]], body: bytes) -> None:
    if status not in _NO_LENGTH:
        headers.append(("Content-Length", str(len(body))))
    encoded = [(name.encode(), value.encode("latin-1")) for name, value in headers]
    await send({"type": "http.response.start", "status": status, "headers": encoded})
    await send({"type": "http.response.body", "body": body})
