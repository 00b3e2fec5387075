"""A full room behind one address, on `parlour serve` with its caps on, each member on a socket."""

import asyncio
import json
import tempfile
from collections.abc import Iterator
from contextlib import AsyncExitStack
from pathlib import Path
from time import perf_counter
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.connection import Connection
from benchmarks.figures import Figure
from tests.support.server import Server

MEMBERS = 200
WORDS = ["otter", "heron", "kingfisher", "dragonfly", "willow"]
ANSWERS_WITHIN = 2  # seconds


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        yield from asyncio.run(_lesson(server))


async def _lesson(server: Server) -> list[Figure]:
    host = await Connection.open(server)
    await host.begin_session("/v2/users", {"username": "teacher", "password": "correct horse"})
    listed = {"title": "River", "phrases": [{"text": word} for word in WORDS]}
    config = {"pack": (await host.send("POST /v2/packs", listed, 201))["id"]}
    asked = {"title": "River", "game": "phrase", "config": config, "shuffle": False}
    room = await host.send("POST /v2/rooms", asked, 201)
    path = f"/v2/rooms/{room['id']}"
    members = [await Connection.open(server) for _ in range(MEMBERS)]
    async with AsyncExitStack() as stack:

        async def join(number: int, member: Connection) -> ClientConnection:
            await member.begin_session("/v2/guests", {})
            await member.send("POST /v2/rooms/join", {"code": room["code"], "name": f"P{number}"})
            url = (await member.send("POST /v2/live", {}, 201))["url"]
            return await stack.enter_async_context(connect(url, proxy=None))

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
        Figure(f"{MEMBERS} members: errors", sum(each.errors for each in (host, *members)), "", 0),
        Figure(f"{MEMBERS} members: results lost", lost, "", 0),
        Figure(f"{MEMBERS} members: all join at once", joining, "s"),
        Figure(f"{MEMBERS} members: slowest opening of a round", max(opening), "s"),
        Figure(f"{MEMBERS} members: slowest answer", max(answering), "ms"),
    ]


async def _open_round(member: Connection, socket: ClientConnection, path: str) -> Any:
    """As a phone does: hear of the round, read the room, and ask for the match."""
    assert json.loads(await asyncio.wait_for(socket.recv(), 30))["type"] == "room"
    await member.send(f"GET {path}", None)
    return await member.send(f"POST {path}/play", {})


async def _answer(number: int, member: Connection, match: Any, word: str) -> float:
    await asyncio.sleep(ANSWERS_WITHIN * number / MEMBERS)
    await member.send(f"POST /v2/matches/{match['id']}/moves", {"type": "phrase", "phrase": word})
    return member.elapsed
