"""How the smoke test plays each game. No config here is ranked, so no board ever shows it."""

import re
from collections.abc import Callable
from itertools import product
from typing import Any, NamedTuple

from parlour.packs.seeding import bundled_phrases

Json = dict[str, Any]


class Plan(NamedTuple):
    """By default, resign: the one move that a game unknown here is sure to have."""

    config: Json | None = None
    choose: Callable[[Json], Json | None] = lambda view: None
    bots: int = 0


def _phrase(view: Json) -> Json | None:
    """Try a letter, then the bundled phrases that fit. An operator's own pack may have none."""
    if not view["tried"]:
        return {"type": "letter", "letter": "T"}
    pattern = re.escape(view["mask"]).replace("_", ".")
    fitting = [phrase for phrase in bundled_phrases("demo") if re.fullmatch(pattern, phrase)]
    untried = fitting[view["wrongGuesses"] :]
    return {"type": "phrase", "phrase": untried[0]} if untried else None


def _mastermind(view: Json) -> Json:
    codes = ["".join(pegs) for pegs in product("RG", repeat=2)]
    return {"type": "code", "code": codes[len(view["guesses"])]}


def _cards(view: Json) -> Json:
    return {"type": "pick", "position": view["remaining"][0]}


def _number(view: Json) -> Json:
    low = max((g["number"] for g in view["guesses"] if g["hint"] == "higher"), default=0)
    high = min((g["number"] for g in view["guesses"] if g["hint"] == "lower"), default=51)
    return {"type": "number", "number": (low + high) // 2}


def _minesweeper(view: Json) -> Json:
    y, row = next((y, row) for y, row in enumerate(view["board"]) if "H" in row)
    return {"type": "reveal", "x": row.index("H"), "y": y}


PLANS = {
    "phrase": Plan({"pack": "demo"}, _phrase),
    "mastermind": Plan({"colors": ["R", "G"], "codeLength": 2}, _mastermind),
    "cards": Plan({"shuffled": False, "turnSeconds": 120}, _cards, bots=1),
    "number": Plan({"max": 50}, _number),
    "minesweeper": Plan({"rows": 5, "cols": 5, "mines": 3}, _minesweeper),
}
