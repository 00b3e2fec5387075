"""The ASGI application: each request becomes an event for its route's real handler."""

import asyncio
import os
import secrets
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

from parlour.clock import Clock
from parlour.games import registry
from parlour.model import Model
from parlour_cli.gateway.events import make_event
from parlour_cli.gateway.site import Site
from parlour_cli.gateway.sockets import LocalSockets, Message, Receive, Send
from parlour_routes.fallback import respelled
from parlour_routes.table import FALLBACK, ROUTES, Entry

_WORKERS = 16
_NO_LENGTH = (204, 304)


class Gateway:
    def __init__(self, clock: Clock, site: Site | None = None) -> None:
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
        body = await _read_body(receive, self._largest_body)
        if body is None:
            return
        entry, event = make_event(
            scope["method"],
            f"{scope['raw_path'].decode('latin-1')}?{scope['query_string'].decode('latin-1')}",
            [(name.decode("latin-1"), value.decode("latin-1")) for name, value in scope["headers"]],
            body,
            address=scope["client"][0],
            at=self._clock.now(),
            request_id=secrets.token_hex(8),
        )
        if served := self._site.answer(scope["method"], event["rawPath"], event["headers"]):
            await _send(send, served.status, [*served.headers.items()], served.body)
            return
        pool = self._hashing if self._hashes(entry, scope["method"], event) else self._others
        loop = asyncio.get_running_loop()
        reply = await loop.run_in_executor(pool, self._handlers[entry], event)
        headers = [*reply["headers"].items(), *(("Set-Cookie", c) for c in reply["cookies"])]
        await _send(send, reply["statusCode"], headers, reply["body"].encode())

    def _hashes(self, entry: Entry, method: str, event: Message) -> bool:
        if entry is FALLBACK:
            meant = respelled(method, event["rawPath"])
            return meant is not None and self._handlers[meant[0]].hashes
        return self._handlers[entry].hashes


def _build_models(base: type[Model]) -> None:
    """Models are built on first use to spare cold starts, but two threads must not race to it."""
    for model in base.__subclasses__():
        model.model_rebuild()
        _build_models(model)


async def _read_body(receive: Receive, largest: int) -> bytes | None:
    """The body, kept only far enough for the handler to refuse it. None if the client left."""
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")[: largest + 1 - len(body)]
        if not message.get("more_body"):
            return bytes(body)
    return None


async def _send(send: Send, status: int, headers: list[tuple[str, str]], body: bytes) -> None:
    if status not in _NO_LENGTH:
        headers.append(("Content-Length", str(len(body))))
    encoded = [(name.encode(), value.encode("latin-1")) for name, value in headers]
    await send({"type": "http.response.start", "status": status, "headers": encoded})
    await send({"type": "http.response.body", "body": body})
