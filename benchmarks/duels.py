"""Two people in a card duel, on Parlour or on boardgame.io, through the same thin client."""

import json
import random
import secrets
from abc import ABC, abstractmethod
from time import perf_counter
from typing import Any, Self

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.connection import Connection
from tests.support.server import Server


class Duel(ABC):
    """Plays match after match, picking at random."""

    def __init__(self, sockets: list[ClientConnection]) -> None:
        self._sockets = sockets
        self._luck = random.Random(0)
        self._left: list[int] = []
        self._turn = 0

    async def move(self) -> float:
        """Milliseconds from sending a move to the opponent holding it. A start is not timed."""
        if not self._left:
            self._turn, self._left = await self._start(), self._luck.sample(range(1, 53), 52)
        seat, position = self._turn, self._left.pop()
        began = perf_counter()
        await self._send(seat, position)
        view, over = await self._pushed(1 - seat)
        elapsed = 1000 * (perf_counter() - began)
        assert view["picks"][-1]["position"] == position, view
        await self._answered(seat)
        self._turn, self._left = 1 - seat, [] if over else self._left
        return elapsed

    async def close(self) -> None:
        for socket in self._sockets:
            await socket.close()

    @abstractmethod
    async def _start(self) -> int:
        """Seat both players in a new match, and say who is first."""

    @abstractmethod
    async def _send(self, seat: int, position: int) -> None: ...

    @abstractmethod
    async def _pushed(self, seat: int) -> tuple[Any, bool]:
        """The next view that comes to this seat, and whether the match is over."""

    @abstractmethod
    async def _answered(self, seat: int) -> None: ...


class ParlourDuel(Duel):
    _players: list[Connection]
    _path = ""

    @classmethod
    async def open(cls, server: Server) -> Self:
        players, sockets = [await Connection.open(server) for _ in range(2)], []
        for player in players:
            await player.begin_session("/v2/guests", {})
            sockets.append(await _connect((await player.send("POST /v2/live", {}, 201))["url"]))
        duel = cls(sockets)
        duel._players = players
        return duel

    async def _start(self) -> int:
        host, friend = self._players
        asked = {"game": "cards", "config": {"turnSeconds": 600}}
        match = await host.send("POST /v2/matches", asked, 201)
        match = await friend.send("POST /v2/matches/join", {"code": match["joinCode"]})
        await self._pushed(0)
        self._path = f"/v2/matches/{match['id']}/moves"
        return match["waitingOn"][0]

    async def _send(self, seat: int, position: int) -> None:
        move = {"type": "pick", "position": position}
        self._players[seat].write(f"POST {self._path}", move, key=secrets.token_hex(16))

    async def _pushed(self, seat: int) -> tuple[Any, bool]:
        match = json.loads(await self._sockets[seat].recv())["match"]
        return match["view"], match["result"] is not None

    async def _answered(self, seat: int) -> None:
        await self._players[seat].read()
        assert not self._players[seat].errors


class BoardgameDuel(Duel):
    """It speaks Socket.IO's frames itself, as the other speaks HTTP: no library's time counts."""

    _match = ""
    _version = 0

    @classmethod
    async def open(cls, port: int) -> Self:
        url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        sockets = [await _connect(url) for _ in range(2)]
        for socket in sockets:
            await socket.recv()
            await socket.send("40/cards,")
            await socket.recv()
        return cls(sockets)

    async def _start(self) -> int:
        self._match, self._version = secrets.token_hex(8), 0
        for seat in range(2):
            await self._emit(seat, "sync", self._match, str(seat), None, 2)
            await self._next(seat, "sync")
        return 0

    async def _send(self, seat: int, position: int) -> None:
        payload = {"type": "pick", "args": [position], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": payload}
        await self._emit(seat, "update", action, self._version, self._match, str(seat))
        self._version += 1

    async def _pushed(self, seat: int) -> tuple[Any, bool]:
        state = (await self._next(seat, "update"))[2]
        return state["G"], "gameover" in state["ctx"]

    async def _answered(self, seat: int) -> None:
        await self._next(seat, "update")

    async def _emit(self, seat: int, *event: Any) -> None:
        await self._sockets[seat].send(f"42/cards,{json.dumps(event)}")

    async def _next(self, seat: int, name: str) -> Any:
        socket = self._sockets[seat]
        while True:
            text = str(await socket.recv())
            if text == "2":  # A heartbeat.
                await socket.send("3")
            elif (event := json.loads(text.removeprefix("42/cards,")))[0] == name:
                return event


async def _connect(url: str) -> ClientConnection:
    return await connect(url, proxy=None, compression=None, ping_interval=None)
