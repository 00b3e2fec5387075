"""A board being played on: what each kind of move does to its cells."""

from collections.abc import Callable, Iterable

from parlour.games.minesweeper import grid
from parlour.games.minesweeper.models import (
    CellMove,
    ChordMove,
    FlagMove,
    MinesweeperConfig,
    MinesweeperState,
)

HIDDEN = "H"
RED = "R"
QUESTION = "Q"
MINE = "M"
COVERED = HIDDEN + RED + QUESTION


class Minefield:
    """A working copy of a state. `lay` gives the mines, once the first reveal is known."""

    def __init__(
        self, config: MinesweeperConfig, state: MinesweeperState, lay: Callable[[int], set[int]]
    ) -> None:
        self.cells = list(state.cells)
        self.mines = grid.from_hex(state.mines)
        self.exploded = state.exploded
        self.safe_left = sum(map(state.cells.count, COVERED)) - config.mines
        self._cols = config.cols
        self._around = grid.neighbours(config.rows, config.cols)
        self._lay = lay

    def apply(self, move: CellMove) -> bool:
        """Play a move, and say whether it changed anything."""
        cell = move.y * self._cols + move.x
        if isinstance(move, FlagMove):
            return self._flag(cell, move.flag)
        if isinstance(move, ChordMove):
            return self._chord(cell)
        return self.reveal(cell)

    def reveal(self, cell: int) -> bool:
        if self.cells[cell] not in (HIDDEN, QUESTION):
            return False
        self.mines = self.mines or self._lay(cell)
        self._open([cell])
        return True

    def _flag(self, cell: int, flag: str) -> bool:
        if self.cells[cell] not in COVERED:
            return False
        self.cells[cell] = HIDDEN if self.cells[cell] == flag else flag
        return True

    def _chord(self, cell: int) -> bool:
        flags = sum(self.cells[other] == RED for other in self._around[cell])
        if self.cells[cell] != str(flags):
            return False
        others = [other for other in self._around[cell] if self.cells[other] in (HIDDEN, QUESTION)]
        self._open(others)
        return bool(others)

    def _open(self, chosen: Iterable[int]) -> None:
        waiting = list(chosen)
        self.exploded = min(self.mines.intersection(waiting), default=None)
        while waiting:
            cell = waiting.pop()
            if self.cells[cell] in COVERED and cell not in self.mines:
                count = len(self.mines.intersection(self._around[cell]))
                self.cells[cell] = str(count)
                self.safe_left -= 1
                if count == 0:
                    waiting.extend(self._around[cell])
