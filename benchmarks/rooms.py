"""Rooms at size: a phone's read, the bill for a lesson, and a full room on `parlour serve`."""

import asyncio
import json
import tempfile
from collections.abc import Iterator
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path
from time import perf_counter, thread_time
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.bill import BilledWorld
from benchmarks.connection import Connection
from benchmarks.figures import Figure, in_rounds, ratio
from benchmarks.lesson import TOP, cents_for_lesson
from parlour.rooms.room import MOST_MEMBERS, MOST_ROUNDS
from parlour_cli.gateway.limits import most_connections
from tests.support.client import Client
from tests.support.rooms import Classroom, load_crowd
from tests.support.server import Server

MEMBERS = MOST_MEMBERS
WORDS = ["otter", "heron"]
ANSWERS_WITHIN = 5  # seconds
_READS = 400


def measure() -> Iterator[Figure]:
    for rounds in (1, MOST_ROUNDS):
        yield from _reads(rounds)
    yield Figure("A lesson for 30, of 10 rounds", cents_for_lesson(30, 10, letters=6), "cents")
    # With no letters bought, the room's own work is the largest share of the bill that it can be.
    small, large = (cents_for_lesson(size, 2, letters=0) / size for size in (30, MEMBERS))
    yield Figure("Cost per member of a lesson, 1,000 over 30", large / small, "x", most=1.2)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        yield from asyncio.run(_lesson(server))


class _Phone:
    """A member's phone, in a room with teams, once so many rounds have ended."""

    def __init__(self, members: int, rounds: int) -> None:
        self._world = BilledWorld()
        room = Classroom(self._world, game="number", rounds=MOST_ROUNDS, teams=4)
        self._client, self._path = room.pupil("Ann"), f"{room.path}?top=5"
        for round_ in range(1, rounds + 1):
            room.start(round_).expect(200)
            room.play(self._client).expect(200)
        load_crowd(room, members - 1, rounds)
        room.change(endRound=rounds).expect(200)
        self._unmetered = Client(replace(self._world.ctx, store=self._world.meter.store))
        self._unmetered.token = self._client.token
        self._etag = self._client.get(self._path).headers["ETag"]

    def read(self, status: int) -> float:
        """The CPU time that it takes, without the meter's own, which compresses each item."""
        headers = {"If-None-Match": self._etag if status == 304 else ""}
        began = thread_time()
        assert self._unmetered.get(self._path, headers=headers).status == status
        return thread_time() - began

    def read_units(self, status: int) -> int:
        headers = {"If-None-Match": self._etag if status == 304 else ""}
        assert self._client.get(self._path, headers=headers).status == status
        return self._world.meter.read_units


def _reads(rounds: int) -> Iterator[Figure]:
    phones = _Phone(MEMBERS, rounds), _Phone(20, rounds)
    for status in (200, 304):
        name = f"A phone's read of a room after round {rounds} ({status}), 1,000 members over 20"
        large, small = (phone.read_units(status) for phone in phones)
        yield Figure(f"{name}: read units", large / small, "x", most=1.5)
        turns = [[phone.read(status) for phone in phones] for _ in range(_READS)]
        yield ratio(f"{name}: time", *map(in_rounds, zip(*turns, strict=True)), most=1.5)


class _Device(Connection):
    """The server closes a line that has been idle, so each request here has one of its own."""

    async def send(self, route: str, data: Any, status: int = 200) -> Any:
        self._writer.close()
        address = self._writer.get_extra_info("peername")
        self._reader, self._writer = await asyncio.open_connection(*address)
        return await super().send(route, data, status)


async def _lesson(server: Server) -> list[Figure]:
    """All behind one address, with the server's caps on, and each member on a socket."""
    most_connections()  # This process needs as many open files as the server.
    host = await _Device.open(server)
    await host.begin_session("/v2/users", {"username": "teacher", "password": "correct horse"})
    listed = {"title": "River", "phrases": [{"text": word} for word in WORDS]}
    config = {"pack": (await host.send("POST /v2/packs", listed, 201))["id"]}
    asked = {"title": "River", "game": "phrase", "config": config, "shuffle": False}
    asked["seconds"] = 3600  # So that a slow machine does not lose results to the clock.
    room = await host.send("POST /v2/rooms", asked, 201)
    path = f"/v2/rooms/{room['id']}"
    members = [await _Device.open(server) for _ in range(MEMBERS)]
    async with AsyncExitStack() as stack:

        async def join(number: int, member: Connection) -> ClientConnection:
            await member.begin_session("/v2/guests", {})
            await member.send(
                f"POST /v2/rooms/join{TOP}", {"code": room["code"], "name": f"P{number}"}
            )
            url = (await member.send("POST /v2/live", {}, 201))["url"]
            return await stack.enter_async_context(
                connect(url, proxy=None, open_timeout=120, ping_interval=None)
            )

        began = perf_counter()
        sockets = await asyncio.gather(*map(join, range(MEMBERS), members))
        joining, opening, answering = perf_counter() - began, [], []
        for round_, word in enumerate(WORDS, 1):
            began = perf_counter()
            await host.send(f"POST {path}/next", {"round": round_})
            pairs = zip(members, sockets, strict=True)
            matches = await asyncio.gather(*(_open_round(*pair, path) for pair in pairs))
            opening.append(perf_counter() - began)
            answers = zip(range(MEMBERS), members, matches, strict=True)
            answering += await asyncio.gather(*(_answer(*each, word) for each in answers))
    report = await host.send(f"GET {path}/report", None)
    lost = MEMBERS * len(WORDS) - sum(each["solved"] for each in report["rounds"])
    return [
        Figure(
            f"A room of {MEMBERS:,}: errors", sum(each.errors for each in (host, *members)), "", 0
        ),
        Figure(f"A room of {MEMBERS:,}: results lost", lost, "", 0),
        Figure(f"A room of {MEMBERS:,}: all join at once", joining, "s"),
        Figure(f"A room of {MEMBERS:,}: slowest opening of a round", max(opening), "s"),
        Figure(f"A room of {MEMBERS:,}: slowest answer", max(answering), "ms"),
    ]


async def _open_round(member: Connection, socket: ClientConnection, path: str) -> Any:
    """As a phone does: hear of the round, read the room, and ask for the match."""
    assert json.loads(await asyncio.wait_for(socket.recv(), 120))["type"] == "room"
    await member.send(f"GET {path}{TOP}", None)
    return await member.send(f"POST {path}/play", {})


async def _answer(number: int, member: Connection, match: Any, word: str) -> float:
    await asyncio.sleep(ANSWERS_WITHIN * number / MEMBERS)
    await member.send(f"POST /v2/matches/{match['id']}/moves", {"type": "phrase", "phrase": word})
    return member.elapsed
