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

# Cells are bytes here, since a replay copies the largest board 30,000 times.
_HIDDEN, _RED, _ZERO = b"HR0"
_COVERED = b"HRQ"
_OPENABLE = b"HQ"


def numbers(cells: bytes) -> dict[int, int]:
    """The number on each open cell."""
    return {cell: shown - _ZERO for cell, shown in enumerate(cells) if shown not in _COVERED}


class Minefield:
    """A working copy of a state. `lay` gives the mines, once the first reveal is known."""

    def __init__(
        self,
        config: MinesweeperConfig,
        state: MinesweeperState,
        lay: Callable[[int], Iterable[int]],
    ) -> None:
        self.cells = bytearray(state.cells, "ascii")
        self.mines = grid.from_hex(state.mines)
        self.exploded = state.exploded
        self.safe_left = sum(map(self.cells.count, _COVERED)) - config.mines
        self._cols = config.cols
        self._around = grid.neighbours(config.rows, config.cols)
        self._lay = lay

    def apply(self, move: CellMove) -> bool:
        """Play a move, and say whether it changed anything."""
        cell = move.y * self._cols + move.x
        if isinstance(move, FlagMove):
            return self._flag(cell, ord(move.flag))
        if isinstance(move, ChordMove):
            return self._chord(cell)
        return self.reveal(cell)

    def reveal(self, cell: int) -> bool:
        if self.cells[cell] not in _OPENABLE:
            return False
        self.mines = self.mines or frozenset(self._lay(cell))
        self._open([cell])
        return True

    def _flag(self, cell: int, flag: int) -> bool:
        if self.cells[cell] not in _COVERED:
            return False
        self.cells[cell] = _HIDDEN if self.cells[cell] == flag else flag
        return True

    def _chord(self, cell: int) -> bool:
        flags = sum(self.cells[other] == _RED for other in self._around[cell])
        if self.cells[cell] != _ZERO + flags:
            return False
        others = [other for other in self._around[cell] if self.cells[other] in _OPENABLE]
        self._open(others)
        return bool(others)

    def _open(self, chosen: Iterable[int]) -> None:
        waiting = list(chosen)
        self.exploded = min(self.mines.intersection(waiting), default=None)
        while waiting:
            cell = waiting.pop()
            if self.cells[cell] in _COVERED and cell not in self.mines:
                count = len(self.mines.intersection(self._around[cell]))
                self.cells[cell] = _ZERO + count
                self.safe_left -= 1
                if count == 0:
                    waiting.extend(self._around[cell])
