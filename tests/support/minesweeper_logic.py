"""Second opinions on Minesweeper boards. These share no code with the game."""

from functools import cache
from itertools import combinations, product


@cache
def within(distance, cols, rows):
    """For each (x, y), the other cells that are no further than `distance` either way."""
    steps = list(product(range(-distance, distance + 1), repeat=2))
    cells = set(product(range(cols), range(rows)))
    return {
        (x, y): cells & {(x + dx, y + dy) for dx, dy in steps if dx or dy} for x, y in sorted(cells)
    }


class Reasoner:
    """A player who reads one or two numbers at a time, and acts only when certain."""

    def __init__(self, cols, rows, mines, first):
        self.beside, self.near = within(1, cols, rows), within(2, cols, rows)
        self.mines = mines
        self.opened, self.flagged, self.border = {first}, set(), {first}

    def reading(self, cell):
        """The undecided cells beside an open cell, and how many of them are mines."""
        beside = self.beside[cell]
        number = len(beside & self.mines)
        return beside - self.opened - self.flagged, number - len(beside & self.flagged)

    def act(self, cells, fewest, most):
        if most == 0:
            assert not cells & self.mines
            self.opened |= cells
            self.border |= cells
        elif fewest == len(cells):
            assert cells <= self.mines
            self.flagged |= cells

    def read_singly(self):
        for cell in list(self.border):
            cells, count = self.reading(cell)
            self.act(cells, count, count)
            if not cells:
                self.border.remove(cell)

    def read_in_pairs(self):
        readings = {cell: self.reading(cell) for cell in self.border}
        for cell, (ours, count) in readings.items():
            for theirs, their_count in map(readings.get, self.near[cell] & readings.keys()):
                shared = ours & theirs
                fewest = max(0, count - len(ours - shared), their_count - len(theirs - shared))
                most = min(len(shared), count, their_count)
                self.act(ours - shared, count - most, count - fewest)

    def gains_from(self, read):
        known = len(self.opened) + len(self.flagged)
        read()
        return len(self.opened) + len(self.flagged) > known


def clears_by_logic(cols, rows, mines, first):
    player = Reasoner(cols, rows, mines, first)
    while player.gains_from(player.read_singly) or player.gains_from(player.read_in_pairs):
        pass
    return len(player.opened) + len(mines) == cols * rows


def safe_in_every_layout(board, count):
    """The covered cells that are safe, by trying every place for `count` mines."""
    beside = within(1, len(board[0]), len(board))
    shown = {(x, y): int(board[y][x]) for x, y in beside if board[y][x].isdigit()}
    covered = beside.keys() - shown.keys()
    safe = set(covered)
    for layout in combinations(covered, count):
        if all(len(beside[cell].intersection(layout)) == number for cell, number in shown.items()):
            safe.difference_update(layout)
    return safe
