"""What uvicorn leaves to a proxy in front of it, which a classroom does not have."""

import asyncio
import re
import sys
from contextlib import suppress
from functools import cache

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

LARGEST_HEAD = 64 * 1024
MOST_HEADERS = 200
_END_OF_HEAD = re.compile(rb"\n\r?\n")
_OPEN_FILES = 10_240  # The most that macOS grants.
_HEAD_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"Connection: close\r\nContent-Length: 0\r\n\r\n"
)


class LimitedProtocol(H11Protocol):
    """HTTP with limits on a request's head, and on how slowly a request may arrive.

    h11 is slower than httptools, but that has no limits, and loses the body of `Upgrade: h2c`.
    """

    patience = 10.0
    """Seconds within which a request must arrive, or bring `progress` more bytes of its body."""
    progress = 32 * 1024

    _timer: asyncio.TimerHandle | None = None
    _received = 0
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
        self._received += len(data)
        if self.conn.their_state is h11.IDLE and _too_large(self.conn.trailing_data[0] + data):
            # The rest is read and dropped: closing now would reset the line, and lose the reply.
            self._refused = True
            self.transport.write(_HEAD_TOO_LARGE)
            self.transport.write_eof()
            self._unset_keepalive_if_required()
            self._watch()
        else:
            super().data_received(data)

    def handle_events(self) -> None:
        super().handle_events()
        self._watch()

    def shutdown(self) -> None:
        if self._timer:
            self.transport.close()
        else:
            super().shutdown()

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
        state = self.conn.their_state
        idle = self.timeout_keep_alive_task and not self.conn.trailing_data[0]
        awaited = state is h11.SEND_BODY or (state is h11.IDLE and not idle)
        if awaited and self in self.connections:  # It leaves them as it closes or is upgraded.
            self._timer = self._timer or self._start_timer()
        elif self._timer:
            self._timer.cancel()
            self._timer = None

    def _start_timer(self) -> asyncio.TimerHandle:
        self._received = 0
        return self.loop.call_later(self.patience, self._time_up)

    def _time_up(self) -> None:
        wanted = self.cycle is not None and not self.cycle.response_complete
        if wanted and self._received >= self.progress:
            self._timer = self._start_timer()
        else:
            self._cut_off()


def _too_large(received: bytes) -> bool:
    head = _END_OF_HEAD.split(received[: LARGEST_HEAD + 1], maxsplit=1)[0]
    return len(head) > LARGEST_HEAD or head.count(b"\n") > MOST_HEADERS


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
