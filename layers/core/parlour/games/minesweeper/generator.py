"""Boards that need no guess. Stored matches replay through this, so its output must never change.

A random board is played by the solver. Wherever that sticks, one mine is lifted and play goes on.
The lifted mines are then dropped anywhere, and the board is played again from the start, until a
pass lifts none. So nearly all mines stay where chance put them.
"""

from parlour.errors import Refused
from parlour.games.minesweeper.grid import Neighbours, scatter
from parlour.games.minesweeper.solver import Solver
from parlour.games.stream import Stream

# Small, full boards need the most: a handful as a rule, and about 100 once in thousands.
MOST_PASSES = 1_000


def no_guess(around: Neighbours, count: int, first: int, stream: Stream) -> set[int]:
    mines = scatter(around, count, first, stream)
    allowed = set(range(len(around))) - {first, *around[first]}
    for _ in range(MOST_PASSES):
        mines = _thinned(around, mines, first, stream)
        if len(mines) == count:
            return mines
        mines.update(stream.sample(sorted(allowed - mines), count - len(mines)))
    raise Refused(
        "no_fair_board", "No board without guesses was found from this cell. Reveal another."
    )


def _thinned(around: Neighbours, mines: set[int], first: int, stream: Stream) -> set[int]:
    """The mines that are left when one is lifted each time the solver sticks."""
    mines = set(mines)
    solver = Solver(around)

    def read(cell: int) -> None:
        solver.learn(cell, len(mines.intersection(around[cell])))

    read(first)
    while True:
        for cell in solver.safe_cells():
            read(cell)
        if len(solver.safe) + len(mines) == len(around):
            return mines
        lifted = stream.choice(sorted(_in_the_way(around, mines, solver)))
        mines.remove(lifted)
        solver.mines.discard(lifted)
        for cell in solver.safe.intersection(around[lifted]):
            read(cell)


def _in_the_way(around: Neighbours, mines: set[int], solver: Solver) -> set[int]:
    """Undecided mines beside a number, or failing that the known mines that wall cells off."""
    if solver.clues:
        return {cell for clue in solver.clues.values() for cell in clue.cells & mines}
    undecided = set(range(len(around))) - solver.safe - solver.mines
    return {other for cell in undecided for other in around[cell] if other in solver.mines}
