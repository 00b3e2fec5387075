"""A Minesweeper match without the engine."""

from hashlib import sha256

from parlour.games.game import House, Moment, Played
from parlour.games.minesweeper.models import MinesweeperState
from parlour.games.minesweeper.rules import Minesweeper
from parlour.games.setup import Setup


def reveal(x, y):
    return {"type": "reveal", "x": x, "y": y}


def flag(x, y, kind="R"):
    return {"type": "flag", "x": x, "y": y, "flag": kind}


def chord(x, y):
    return {"type": "chord", "x": x, "y": y}


def batch(*moves):
    return {"type": "batch", "moves": list(moves)}


def configure(**asked):
    return Minesweeper.configure(asked, House(account=True, turn_seconds=30))


class Match:
    def __init__(self, seed=0, *, daily=False, at=0, **config):
        seed = seed if isinstance(seed, bytes) else sha256(str(seed).encode()).digest()
        self.game = Minesweeper(configure(**config), Setup(daily=daily), seed)
        self.state = self.game.start(at)
        self.result = None
        self.history = []

    @classmethod
    def drawn(cls, *rows):
        """A covered board with a mine at each `*`, whose clock started at 0."""
        cells = "".join(rows)
        match = cls(rows=len(rows), cols=len(rows[0]), mines=cells.count("*"))
        mask = sum(1 << cell for cell, drawn in enumerate(cells) if drawn == "*")
        match.state = MinesweeperState(cells="H" * len(cells), mines=f"{mask:x}", started_at=0)
        return match

    def play(self, *moves, at=0):
        for data in moves:
            assert self.result is None
            move = self.game.read_move(data)
            step = self.game.play(self.state, 0, move, Moment(at))
            if step.state != self.state:
                self.history.append(Played(0, at, move, self.state, step.state))
            self.state, self.result = step.state, step.result
        return self

    def clear(self, at=0):
        """Reveal each safe cell that is still covered, in reading order."""
        mines = self.mines
        for cell in range(len(self.state.cells)):
            y, x = divmod(cell, self.game.config.cols)
            if (x, y) not in mines and self.state.cells[cell] == "H":
                self.play(reveal(x, y), at=at)
        return self

    def review(self):
        return self.game.review(self.history, self.state, 0)

    @property
    def view(self):
        return self.game.view(self.state, 0, over=self.result is not None)

    @property
    def board(self):
        return ["".join(row) for row in self.view.board]

    @property
    def mines(self):
        rows = enumerate(self.game.view(self.state, 0, over=True).board)
        return {(x, y) for y, row in rows for x, shown in enumerate(row) if shown == "M"}
