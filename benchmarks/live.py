"""Live play on `parlour serve`, against boardgame.io in memory. It needs Node.js."""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

from benchmarks.duels import BoardgameDuel, Duel, ParlourDuel
from benchmarks.figures import Figure, in_rounds, ratio, typical
from tests.support.server import Server

MOVES = 2000
WARM_UP = 1000  # Node's compiler needs them.
PLAYERS = 200
ROUNDS = 12
SECONDS = 1.25
_YARDSTICK = Path(__file__).with_name("boardgame")


def measure() -> Iterator[Figure]:
    with (
        _boardgame() as port,
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), {"PARLOUR_THROTTLING": "off"}) as server,
    ):
        for part in (_one_duel, _crowd):
            yield from asyncio.run(asyncio.wait_for(part(server, port), 300))


@contextmanager
def _boardgame() -> Iterator[int]:
    if not (node := shutil.which("node")):
        sys.exit("The `live` benchmark needs Node.js.")
    subprocess.run(["npm", "ci", "--silent", "--ignore-scripts"], cwd=_YARDSTICK, check=True)
    env = {"PATH": os.environ["PATH"], "NODE_ENV": "production"}
    command = [node, _YARDSTICK / "server.js"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield int(process.stdout.readline())
        finally:
            process.kill()


async def _one_duel(server: Server, port: int) -> list[Figure]:
    duels = await ParlourDuel.open(server), await BoardgameDuel.open(port)
    rounds = [[await duel.move() for duel in duels] for _ in range(WARM_UP + MOVES)]
    await asyncio.gather(*(duel.close() for duel in duels))
    ours, theirs = map(in_rounds, zip(*rounds[WARM_UP:], strict=True))
    return [
        typical("A move reaches the opponent: Parlour", ours, "ms"),
        typical("A move reaches the opponent: boardgame.io", theirs, "ms"),
        ratio("A move reaches the opponent: Parlour over boardgame.io", ours, theirs, most=1.5),
    ]


async def _crowd(server: Server, port: int) -> list[Figure]:
    crowds = (
        [await ParlourDuel.open(server) for _ in range(PLAYERS // 2)],
        [await BoardgameDuel.open(port) for _ in range(PLAYERS // 2)],
    )
    rounds = [[await _moves_a_second(crowd) for crowd in crowds] for _ in range(ROUNDS)]
    await asyncio.gather(*(duel.close() for crowd in crowds for duel in crowd))
    ours, theirs = zip(*rounds, strict=True)
    name = f"Moves a second, {PLAYERS} in duels"
    return [
        typical(f"{name}: Parlour", ours),
        typical(f"{name}: boardgame.io", theirs),
        ratio(f"{name}: Parlour over boardgame.io", ours, theirs, least=0.5),
    ]


async def _moves_a_second(duels: Sequence[Duel]) -> float:
    began, moves = perf_counter(), 0

    async def play(duel: Duel) -> None:
        nonlocal moves
        while perf_counter() - began < SECONDS:
            await duel.move()
            moves += 1

    await asyncio.gather(*map(play, duels))
    return moves / (perf_counter() - began)
