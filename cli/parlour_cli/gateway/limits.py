"""What uvicorn leaves to a proxy in front of it, which a classroom does not have."""

import asyncio
import sys
from contextlib import suppress
from functools import cache

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LARGEST_HEAD = 64 * 1024
MOST_HEADERS = 200
MOST_QUEUED = 16
_OPEN_FILES = 10_240  # The most that macOS grants.
_HEAD_TOO_LARGE = "431 Request Header Fields Too Large"


class LimitedProtocol(HttpToolsProtocol):
    """HTTP with limits on a request's head, and on how slowly a request may arrive."""

    patience = 10.0
    """Seconds within which a request must arrive, or bring `progress` more bytes of its body."""
    progress = 32 * 1024

    _timer: asyncio.TimerHandle | None = None
    _received = 0
    _held = 0
    """Bytes that the parser may still hold: of a head, or of the lines around a body's chunks."""
    _mid_request = False
    _refused = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > most_connections():
            self._make_room()
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._watch()

    def data_received(self, data: bytes) -> None:
        if self._refused:
            return
        self._unset_keepalive_if_required()
        self._received += len(data)
        self._held += len(data)
        try:
            self._parse(data)
        except HttpParserError:
            self._refuse("400 Bad Request")
        if self._held > LARGEST_HEAD:
            self._refuse(_HEAD_TOO_LARGE)
        self._watch()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._mid_request = True

    def on_headers_complete(self) -> None:
        size = len(self.url) + sum(len(name) + len(value) for name, value in self.headers)
        if size > LARGEST_HEAD or len(self.headers) > MOST_HEADERS:
            self._refuse(_HEAD_TOO_LARGE)
        if self._refused or len(self.pipeline) >= MOST_QUEUED:
            raise HttpParserError
        self._held = 0
        super().on_headers_complete()
        if not self._should_upgrade():
            self.headers = []  # Headers that follow a chunked body must not join the request's.

    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        self._held = 0

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._mid_request, self._held = False, 0

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._watch()

    def shutdown(self) -> None:
        if self._timer:
            self.transport.close()
        else:
            super().shutdown()

    def _should_upgrade(self) -> bool:
        return bool(self.parser.should_upgrade())

    def _parse(self, data: bytes) -> None:
        try:
            self.parser.feed_data(data)
        except HttpParserUpgrade as stop:
            if self._get_upgrade() == b"websocket":
                self.handle_websocket_upgrade()
                return
            # The parser skips the body if HTTP/2 is offered, so parse it again without the offer.
            lines = [b"%s: %s\r\n" % header for header in self.headers if header[0] != b"upgrade"]
            if len(lines) == len(self.headers):  # It is a CONNECT.
                raise HttpParserError from None
            start = b"%s %s HTTP/1.1\r\n" % (self.parser.get_method(), self.url)
            self.parser = HttpRequestParser(self)
            self._parse(b"".join([start, *lines, b"\r\n", data[stop.args[0] :]]))

    def _refuse(self, status: str) -> None:
        """The rest is read and dropped: closing now would reset the line, and lose the reply."""
        if self._refused:
            return
        self._refused = True
        if self._owes_reply():  # The refusal would be taken for that reply.
            self._cut_off()
            return
        reply = f"HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
        self.transport.write(reply.encode())
        self.transport.write_eof()

    def _owes_reply(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _make_room(self) -> None:
        """Cut off whoever has kept us waiting longest, rather than run out of files."""
        others = (each for each in self.connections if isinstance(each, LimitedProtocol))
        if waiting := {each: since for each in others if (since := each._waiting_since())}:
            min(waiting, key=waiting.__getitem__)._cut_off()

    def _waiting_since(self) -> float | None:
        """For a line that is idle or slow. None while a request of its is being answered."""
        if self._timer:
            return self._timer.when() - self.patience
        idle = self.timeout_keep_alive_task
        return idle.when() - self.timeout_keep_alive if idle else None

    def _cut_off(self) -> None:
        self.connections.discard(self)
        self.transport.abort()

    def _watch(self) -> None:
        """Keep the timer running just while a request is awaited. uvicorn times an idle line."""
        if self._owes_reply():
            awaited = self.cycle.more_body and not self.pipeline
        else:
            awaited = self._mid_request or not self.timeout_keep_alive_task
        if awaited and self in self.connections:  # It leaves them as it closes or is upgraded.
            self._timer = self._timer or self._start_timer()
        elif self._timer:
            self._timer.cancel()
            self._timer = None

    def _start_timer(self) -> asyncio.TimerHandle:
        self._received = 0
        return self.loop.call_later(self.patience, self._time_up)

    def _time_up(self) -> None:
        if self._owes_reply() and self._received >= self.progress:
            self._timer = self._start_timer()
        else:
            self._cut_off()


@cache
def most_connections() -> int:
    """Each is an open file, and a shell may allow as few as 256, so this first asks for more."""
    if sys.platform == "win32":
        return _OPEN_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0] * 3 // 4
