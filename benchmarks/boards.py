"""Jobs for `solvers`: laying expert no-guess Minesweeper boards, and reviewing lost matches."""

from collections.abc import Callable, Iterator
from functools import partial
from hashlib import sha256

from parlour.games.game import House, Moment, Played
from parlour.games.minesweeper import grid
from parlour.games.minesweeper.field import numbers
from parlour.games.minesweeper.models import MinesweeperMove, MinesweeperState
from parlour.games.minesweeper.proof import provably_safe
from parlour.games.minesweeper.rules import LEVELS, Minesweeper
from parlour.games.setup import Setup

BOARDS = 300
EXPERT = LEVELS["expert"]
CELLS = EXPERT["rows"] * EXPERT["cols"]


def layouts() -> dict[str, Iterator[Callable[[], object]]]:
    return {"An expert Minesweeper board that needs no guess": map(_first_reveal, range(BOARDS))}


def reviews() -> dict[str, Iterator[Callable[[], object]]]:
    return {"Review: expert Minesweeper": map(_review, range(BOARDS))}


def _first_reveal(number: int) -> Callable[[], object]:
    game = _expert(number, no_guess=True)
    first = _reveal(game.stream("player").below(CELLS))
    return partial(game.play, game.start(0), 0, first, Moment(0))


def _review(number: int) -> Callable[[], object]:
    """A match lost where no cell is provably safe, so that the review has to search in full."""
    game = _expert(number, no_guess=False)
    around = grid.neighbours(EXPERT["rows"], EXPERT["cols"])
    luck = game.stream("player")
    state = _opened(game, game.start(0), {luck.below(CELLS)})
    mines = grid.from_hex(state.mines)
    for _ in range(1 + number % 5):
        state = _opened(game, state, {luck.below(CELLS)} - mines)
        while safe := provably_safe(around, numbers(state.cells.encode()), len(mines)):
            state = _opened(game, state, safe)
    fatal = _reveal(min(mines))
    final = game.play(state, 0, fatal, Moment(1)).state
    return partial(game.review, [Played(0, 1, fatal, state, final)], final, 0)


def _expert(number: int, *, no_guess: bool) -> Minesweeper:
    config = Minesweeper.configure({**EXPERT, "noGuess": no_guess}, House(True, 30))
    return Minesweeper(config, Setup(), sha256(str(number).encode()).digest())


def _reveal(cell: int) -> MinesweeperMove:
    y, x = divmod(cell, EXPERT["cols"])
    return Minesweeper.read_move({"type": "reveal", "x": x, "y": y})


def _opened(game: Minesweeper, state: MinesweeperState, cells: set[int]) -> MinesweeperState:
    for cell in cells:
        state = game.play(state, 0, _reveal(cell), Moment(0)).state
    return state
