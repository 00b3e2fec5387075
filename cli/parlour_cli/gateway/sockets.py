"""WebSockets: each opening, message and closing becomes an event for its real handler."""

import asyncio
import secrets
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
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
_CLOSE: Message = {"type": "websocket.close"}


def in_loop() -> bool:
    try:
        return bool(asyncio.get_running_loop())
    except RuntimeError:
        return False


async def in_thread(
    pool: ThreadPoolExecutor, handler: Callable[[Message], Message], event: Message
) -> Message:
    """Run a handler on another thread, in the context that was chosen for this request."""
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(pool, copy_context().run, handler, event)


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
        self._open: dict[str, Send] = {}
        self._posted: deque[tuple[str, Message]] = deque()

    def post(self, messages: Iterable[tuple[str, str]]) -> None:
        self._posted += [(to, {"type": "websocket.send", "text": text}) for to, text in messages]
        # A handler that runs in the loop would hold these up until it had logged and replied.
        if in_loop():
            with suppress(StopIteration):
                self.deliver().send(None)

    def close(self, connection_ids: Iterable[str]) -> None:
        self._posted += [(each, _CLOSE) for each in connection_ids]

    async def deliver(self) -> None:
        """Send what handlers have posted. It never waits, so no client can slow another's move."""
        while self._posted:
            connection_id, message = self._posted.popleft()
            if send := self._open.get(connection_id):
                with suppress(OSError, RuntimeError):  # It has closed.
                    await send(message)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        await receive()
        connection_id, query = secrets.token_hex(8), scope["query_string"].decode("latin-1")
        if scope["path"] != PATH or not await self._handle(CONNECT, connection_id, query=query):
            await send(_CLOSE)
            return
        self._open[connection_id] = send
        try:
            await send({"type": "websocket.accept"})
            async with asyncio.timeout(LONGEST_CONNECTION / SECOND):
                while (message := await receive())["type"] == "websocket.receive":
                    await self._handle(MESSAGE, connection_id, text=message.get("text") or "")
        except TimeoutError:
            self.close([connection_id])
            await self.deliver()
        finally:
            del self._open[connection_id]
            await self._handle(DISCONNECT, connection_id)

    async def _handle(self, entry: Entry, connection_id: str, **sent: str) -> bool:
        event = make_socket_event(
            entry, connection_id, at=self._clock.now(), request_id=secrets.token_hex(8), **sent
        )
        reply = await in_thread(self._threads, self._handlers[entry], event)
        await self.deliver()
        return bool(reply["statusCode"] == 200)
