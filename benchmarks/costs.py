"""The AWS bill for play between people, with each browser doing as the client library does."""

import random
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from benchmarks.bill import JOBS, BilledWorld
from benchmarks.figures import Figure
from parlour.clock import HOUR, MINUTE, SECOND
from tests.support.client import Client

DUELS = 60
LONGEST_THOUGHT = 20 * SECOND  # Even odds of any time up to this: 10 s a move.
_LIBRARY = Path(__file__).parent.parent / "clients/typescript/src"
_PLAY = (
    "moves and pushes",
    "connection time",
    "heartbeats",
    "safety reads",
    "opening and closing sockets",
    JOBS,
)
_STARTS = "starting and joining"
_HEADER = "the web client's header"
_HEADER_READS_EVERY = 30 * SECOND


@cache
def timing(name: str) -> int:
    """One of the library's waits, in milliseconds."""
    source = "".join((_LIBRARY / file).read_text() for file in ("timing.ts", "match.ts"))
    return int(re.findall(rf"\b{name}(?::| =) ([0-9_]+)", source)[0])


class Browser:
    """A page that watches one match or room, on a socket unless that is blocked."""

    def __init__(self, world: BilledWorld, client: Client, path: str, *, live: bool = True) -> None:
        self._world, self.client, self.path, self._etag = world, client, path, ""
        self._since_read = self._since_ping = self._since_header = 0
        self._socket = None
        if live:
            with world.purpose("opening and closing sockets"):
                self._socket = world.sockets.listen(client)
                self.ping()
                self.read()

    def read(self) -> bool:
        """Whether there was news."""
        reply = self.client.get(self.path, headers={"If-None-Match": self._etag})
        assert reply.status in (200, 304), reply.text
        self._etag, self._since_read = reply.headers["ETag"], 0
        return reply.status == 200

    def keep(self, etag: str = "") -> None:
        """A reply or a push has brought the match, so the next read is put off."""
        self._etag, self._since_read = etag, 0

    def heard(self) -> list[Any]:
        pushes = self._socket.received() if self._socket else []
        return [push for push in pushes if push["type"] != "pong"]

    def wait(self, time: int, between_reads: int, between_polls: int = 0) -> None:
        every = between_reads if self._socket else between_polls or timing("poll")
        reads, since_read = divmod(self._since_read + time, every)
        with self._world.purpose("safety reads"):
            for _ in range(reads):
                # Other members' results are not pushed, and news makes the library doubt its line.
                if self.read() and self._socket and "/rooms/" in self.path:
                    self.ping()
        self._since_read = since_read
        reads, self._since_header = divmod(self._since_header + time, _HEADER_READS_EVERY)
        with self._world.purpose(_HEADER):
            for _ in range(reads):
                self.client.get("/v2/sessions/current")
        if self._socket:
            with self._world.purpose("connection time"):
                self._world.charge({"connection minutes": time / MINUTE})
            pings, self._since_ping = divmod(self._since_ping + time, timing("heartbeat"))
            with self._world.purpose("heartbeats"):
                for _ in range(pings):
                    self.ping()

    def leave(self) -> None:
        if self._socket:
            with self._world.purpose("opening and closing sockets"):
                self._socket.close()
                self.read()

    def ping(self) -> None:
        assert self._socket.send('{"type":"ping"}') == 200


def measure() -> Iterator[Figure]:
    live, polled = BilledWorld(), BilledWorld()
    moves = _duels(live, DUELS, live=True)
    polled_moves = _duels(polled, DUELS // 15, live=False)
    parts = {name: live.dollars_a_million(name) / moves for name in (*_PLAY, _STARTS)}
    requests = sum(live.used[name]["HTTP requests"] for name in parts)
    polling = sum(map(polled.dollars_a_million, parts)) / polled_moves
    yield from (Figure(name.capitalize(), parts[name], "$") for name in _PLAY)
    yield Figure("Total for play", sum(parts[name] for name in _PLAY), "$", most=12)
    yield Figure(f"More for {_STARTS}", parts[_STARTS], "$")
    yield Figure(f"More for {_HEADER}", live.dollars_a_million(_HEADER) / moves, "$")
    yield Figure("Play and starts if sockets are blocked", polling, "$")
    yield Figure("HTTP requests a move", requests / moves)
    yield Figure("Moves a match", moves / DUELS)


def _duels(world: BilledWorld, count: int, *, live: bool) -> int:
    """Plays them at random between two accounts, and gives the number of moves."""
    luck, moves, safety = random.Random(0), 0, timing("livePoll")
    ada, bob = world.account("ada"), world.account("bob")
    for _ in range(count):
        with world.purpose(_STARTS):
            match = ada.start("cards")
            path = f"/v2/matches/{match['id']}"
            pages = [Browser(world, ada, path, live=live)]
            match = bob.join(match).expect(200)
            pages.append(Browser(world, bob, path, live=live))
        pages[0].heard()
        while not match["result"]:
            mover, other = pages[match["waitingOn"][0]], pages[1 - match["waitingOn"][0]]
            world.worker.wait(thought := luck.randint(0, LONGEST_THOUGHT))
            mover.wait(thought, 2 * safety)
            other.wait(thought, timing("waitPoll"))
            move = {"type": "pick", "position": luck.choice(match["view"]["remaining"])}
            key = {"Idempotency-Key": luck.randbytes(16).hex()}
            with world.purpose("moves and pushes"):
                reply = mover.client.post(f"{path}/moves", move, headers=key)
            match, moves = reply.expect(200), moves + 1
            mover.keep(reply.headers["ETag"])
            if other.heard():
                other.keep()
        world.worker.wait(window := timing("REMATCH_WINDOW"))
        for page in pages:  # Each stays on the result, in case of a rematch.
            page.wait(window, between_reads=4 * safety, between_polls=3 * timing("poll"))
            page.leave()
    world.worker.wait(HOUR)  # For the jobs that the last matches have left.
    return moves
