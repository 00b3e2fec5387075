"""WebSockets: each opening, message and closing becomes an event for its real handler."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from parlour.clock import SECOND, Clock
from parlour.live.connections import LONGEST_CONNECTION
from parlour_cli.gateway.events import make_socket_event
from parlour_routes.table import CONNECT, DISCONNECT, MESSAGE, SOCKET_ROUTES, Entry

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

PATH = "/live"
_WORKERS = 4
_MOST_UNREAD = 256 * 1024


class BoundedProtocol(WebSocketsSansIOProtocol):
    """Cuts off a client that has stopped reading, where uvicorn would hold its messages."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(_MOST_UNREAD)

    def pause_writing(self) -> None:
        self.transport.abort()


class LocalSockets:
    """An ASGI application for the sockets, and the `Sockets` that handlers post to."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._handlers = {entry: entry.handler() for entry in SOCKET_ROUTES}
        self._threads = ThreadPoolExecutor(_WORKERS, "socket")
        self._open: dict[str, tuple[Send, asyncio.AbstractEventLoop]] = {}

    def post(self, messages: Iterable[tuple[str, str]]) -> None:
        for connection_id, text in messages:
            self._send_soon(connection_id, {"type": "websocket.send", "text": text})

    def close(self, connection_ids: Iterable[str]) -> None:
        for connection_id in connection_ids:
            self._send_soon(connection_id, {"type": "websocket.close"})

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        await receive()
        connection_id, query = secrets.token_hex(8), scope["query_string"].decode("latin-1")
        if scope["path"] != PATH or not await self._handle(CONNECT, connection_id, query=query):
            await send({"type": "websocket.close"})
            return
        loop = asyncio.get_running_loop()
        self._open[connection_id] = send, loop
        limit = loop.call_later(LONGEST_CONNECTION / SECOND, self.close, [connection_id])
        try:
            await send({"type": "websocket.accept"})
            while (message := await receive())["type"] == "websocket.receive":
                await self._handle(MESSAGE, connection_id, text=message.get("text") or "")
        finally:
            limit.cancel()
            del self._open[connection_id]
            await self._handle(DISCONNECT, connection_id)

    async def _handle(self, entry: Entry, connection_id: str, **sent: str) -> bool:
        event = make_socket_event(
            entry, connection_id, at=self._clock.now(), request_id=secrets.token_hex(8), **sent
        )
        loop = asyncio.get_running_loop()
        reply = await loop.run_in_executor(self._threads, self._handlers[entry], event)
        return bool(reply["statusCode"] == 200)

    def _send_soon(self, connection_id: str, message: Message) -> None:
        """For any thread. It does not wait, so no client can slow another's move."""
        if found := self._open.get(connection_id):
            send, loop = found
            asyncio.run_coroutine_threadsafe(_send_unless_closed(send, message), loop)


async def _send_unless_closed(send: Send, message: Message) -> None:
    with suppress(OSError, RuntimeError):
        await send(message)
