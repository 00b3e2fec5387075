"""`parlour serve` over loopback: one client, two hundred, and a hundred times the data."""

import asyncio
import json
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import Any

from benchmarks.figures import Figure
from parlour.storage import Table
from parlour.storage.sqlite import SqliteStore
from tests.support.server import Server

MOVES = 2000
PLAYERS = 200
SECONDS = 30
SMALL = 1000  # Stored matches, each with a player and a row. The large folder has 100 times more.
_MOVES_A_MATCH = 10
_NO_THROTTLING = {"PARLOUR_THROTTLING": "off"}


class Player:
    """A guest on one connection, speaking bare HTTP so that the client costs next to nothing."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._token = self._path = ""
        self._left = 0
        self.errors = 0

    @classmethod
    async def join(cls, server: Server) -> "Player":
        port = int(server.url.rpartition(":")[2])
        player = cls(*await asyncio.open_connection("127.0.0.1", port))
        player._token = (await player._post("/v2/guests", {}, 201))[0]["token"]
        return player

    async def move(self) -> float:
        """The milliseconds of one guess. Starting the next match is not timed."""
        if not self._left:
            asked = {"game": "number", "config": {"max": 1_000_000}}
            match, _ = await self._post("/v2/matches", asked, 201)
            self._path, self._left = f"/v2/matches/{match['id']}/moves", _MOVES_A_MATCH
        match, elapsed = await self._post(self._path, {"type": "number", "number": 1}, 200)
        self._left = 0 if match.get("result") else self._left - 1
        return elapsed

    async def refused(self) -> float:
        return (await self._post(self._path, {"type": "number", "number": 1}, 401))[1]

    async def _post(self, path: str, data: Any, status: int) -> tuple[Any, float]:
        body = json.dumps(data)
        session = f"Authorization: Bearer {self._token}\r\n" if status != 401 else ""
        head = f"Host: localhost\r\nContent-Type: application/json\r\n{session}"
        request = f"POST {path} HTTP/1.1\r\n{head}Content-Length: {len(body)}\r\n\r\n{body}"
        began = perf_counter()
        self._writer.write(request.encode())
        headers = (await self._reader.readuntil(b"\r\n\r\n")).lower()
        reply = await self._reader.readexactly(int(headers.split(b"content-length:")[1].split()[0]))
        elapsed = 1000 * (perf_counter() - began)
        self.errors += int(headers.split()[1]) != status
        return json.loads(reply), elapsed


def measure() -> Iterator[Figure]:
    with (
        tempfile.TemporaryDirectory() as one,
        tempfile.TemporaryDirectory() as other,
        Server(Path(one), _NO_THROTTLING) as small,
        Server(Path(other), _NO_THROTTLING) as large,
    ):
        _fill(small, SMALL)
        _fill(large, 100 * SMALL)
        yield from asyncio.run(_one_client(small, large))
        yield from asyncio.run(_crowd(small))


def _fill(server: Server, matches: int) -> None:
    """Copies of a sample account's items, under other keys."""
    with closing(SqliteStore(server.data / "parlour.sqlite3")) as store:
        for table in (Table.MATCHES, Table.USERS, Table.SEATS, Table.LEDGER):
            model = max(store.scan(table), key=lambda item: len(item.body))
            kind = model.key.partition.rstrip("0123456789")
            keys = (model.key._replace(partition=f"{kind}{n * 7919}") for n in range(matches))
            store.put_many(model._replace(key=key) for key in keys)


async def _one_client(small: Server, large: Server) -> list[Figure]:
    here, there = await Player.join(small), await Player.join(large)
    rounds = [(await here.move(), await here.refused(), await there.move()) for _ in range(MOVES)]
    move, refused, with_more = map(median, zip(*rounds, strict=True))
    return [
        Figure("one client: median move", move, "ms"),
        Figure("one client: median refusal", refused, "ms"),
        Figure("one client: move over refusal", move / refused, "x", 3),
        Figure("one client: move with 100 times the data", with_more / move, "x", 1.2),
        Figure("one client: errors", here.errors + there.errors, "", 0),
    ]


async def _crowd(server: Server) -> list[Figure]:
    players = [await Player.join(server) for _ in range(PLAYERS)]
    times: list[float] = []
    began = perf_counter()

    async def play(player: Player) -> None:
        while perf_counter() - began < SECONDS:
            times.append(await player.move())

    await asyncio.gather(*map(play, players))
    return [
        Figure(f"{PLAYERS} players: errors", sum(player.errors for player in players), "", 0),
        Figure(f"{PLAYERS} players: moves a second", len(times) / (perf_counter() - began)),
        Figure(f"{PLAYERS} players: p99", quantiles(times, n=100)[-1], "ms"),
    ]
