"""Players who finish whole matches on the standard configs, at a human's pace and length."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from parlour.games.minesweeper import grid
from parlour.games.minesweeper.rules import LEVELS
from tests.support.client import Client
from tests.support.world import World

Json = dict[str, Any]
Turn = tuple[Client, Json, Json]
"""Who moves, in which match, and the move."""
Story = Callable[[World, Client, Client, random.Random], Iterator[Turn]]


def _phrase(world: World, ada: Client, bob: Client, luck: random.Random) -> Iterator[Turn]:
    match = ada.start("phrase")
    for letter in luck.sample("TNSHRDLCMW", 6):
        yield ada, match, {"type": "letter", "letter": letter}
    yield ada, match, {"type": "phrase", "phrase": "A first guess that is not quite right"}
    yield ada, match, {"type": "phrase", "phrase": world.phrase(match)}


def _mastermind(world: World, ada: Client, bob: Client, luck: random.Random) -> Iterator[Turn]:
    match = ada.start("mastermind")
    while True:
        yield ada, match, {"type": "code", "code": "".join(luck.choices("RGBY", k=6))}


def _cards(world: World, ada: Client, bob: Client, luck: random.Random) -> Iterator[Turn]:
    match = bob.join(ada.start("cards")).json
    for turn, position in enumerate(luck.sample(range(1, 53), 52), match["waitingOn"][0]):
        yield (ada, bob)[turn % 2], match, {"type": "pick", "position": position}


def _number(world: World, ada: Client, bob: Client, luck: random.Random) -> Iterator[Turn]:
    match = ada.start("number")
    while True:
        left = ada.read(match)["view"]["range"]
        yield ada, match, {"type": "number", "number": luck.randint(left["low"], left["high"])}


def _minesweeper(
    level: Json, world: World, ada: Client, bob: Client, luck: random.Random
) -> Iterator[Turn]:
    """The dearest way to play: every mine flagged, every cell opened singly, and always a win."""
    match = ada.start("minesweeper", level)
    yield ada, match, {"type": "reveal", "x": 4, "y": 4}
    mines = set(grid.from_hex(world.stored(match).state["mines"]))
    for cell in range(level["rows"] * level["cols"]):
        y, x = divmod(cell, level["cols"])
        if cell in mines:
            yield ada, match, {"type": "flag", "x": x, "y": y, "flag": "R"}
        elif world.stored(match).state["cells"][cell] == "H":
            yield ada, match, {"type": "reveal", "x": x, "y": y}


STORIES: dict[str, Story] = {
    "phrase": _phrase,
    "mastermind": _mastermind,
    "cards": _cards,
    "number": _number,
    **{f"minesweeper {name}": partial(_minesweeper, dict(level)) for name, level in LEVELS.items()},
}
