"""`parlour serve` over loopback: one client, two hundred, and a hundred times the data."""

import asyncio
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import quantiles
from time import perf_counter

from benchmarks.connection import Connection
from benchmarks.figures import Figure, in_rounds, ratio, typical
from parlour.storage import Table
from parlour.storage.sqlite import SqliteStore
from tests.support.server import Server

MOVES = 2000
PLAYERS = 200
SECONDS = 10
SMALL = 1000  # Stored matches, each with a player and a row. The large folder has 100 times more.
_MOVES_A_MATCH = 10
_NO_THROTTLING = {"PARLOUR_THROTTLING": "off"}


class Player(Connection):
    """A guest who guesses numbers."""

    _path = ""
    _left = 0

    @classmethod
    async def join(cls, server: Server) -> "Player":
        player = await cls.open(server)
        await player.begin_session("/v2/guests", {})
        return player

    async def move(self) -> float:
        """The milliseconds of one guess. Starting the next match is not timed."""
        if not self._left:
            asked = {"game": "number", "config": {"max": 1_000_000}}
            match = await self.send("POST /v2/matches", asked, 201)
            self._path, self._left = f"/v2/matches/{match['id']}/moves", _MOVES_A_MATCH
        match = await self.send(f"POST {self._path}", {"type": "number", "number": 1})
        self._left = 0 if match.get("result") else self._left - 1
        return self.elapsed

    async def refused(self) -> float:
        await self.send(f"POST {self._path}", {"type": "number", "number": 1}, 401)
        return self.elapsed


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
    # The servers take turns. A request straight after one to the same server finds its caches warm.
    turns = (here.move, there.move, here.refused, there.refused)
    rounds = [[await request() for request in turns] for _ in range(MOVES)]
    move, with_more, refused, _ = map(in_rounds, zip(*rounds, strict=True))
    return [
        typical("One client: a move", move, "ms"),
        typical("One client: a refusal", refused, "ms"),
        ratio("One client: a move over a refusal", move, refused, most=3),
        ratio("One client: a move, with 100 times the data", with_more, move, most=1.2),
        Figure("One client: errors", here.errors + there.errors, most=0),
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
