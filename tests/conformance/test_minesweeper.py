from typing import ClassVar

from parlour.games.minesweeper import grid
from parlour.testing import Conformance


class TestMinesweeper(Conformance):
    game = "minesweeper"
    configs = (
        {},
        {"rows": 1, "cols": 3, "mines": 1},
        {"rows": 6, "cols": 7, "mines": 8, "noGuess": True},
    )
    largest: ClassVar = {"rows": 100, "cols": 100, "mines": 3333}
    longest_ending = "exhausted"
    most_moves = 100_000

    def random_move(self, config, view, rng):
        def one():
            cell = {"x": rng.randrange(config["cols"]), "y": rng.randrange(config["rows"])}
            kind = rng.choice(["reveal", "flag", "flag", "flag", "chord"])
            return {"type": kind, **cell, **({"flag": rng.choice("RQ")} if kind == "flag" else {})}

        return {"type": "batch", "moves": [one(), one()]} if rng.random() < 0.2 else one()

    def stalling_move(self, rules, state, rng):
        if state.started_at is None:
            return {"type": "reveal", "x": 0, "y": 0}
        # A batch of one is the longest that a counted move can be, in the log and in a replay.
        cell = {"x": rng.randrange(10, 100), "y": rng.randrange(10, 100)}
        return {"type": "batch", "moves": [{"type": "flag", **cell, "flag": rng.choice("RQ")}]}

    def twin(self, rules, state, seat, rng):
        around = grid.neighbours(rules.config.rows, rules.config.cols)
        out_of_sight = {
            cell
            for cell, others in enumerate(around)
            if not any(state.cells[near].isdigit() for near in (cell, *others))
        }
        mines = grid.from_hex(state.mines)
        moved = rng.sample(sorted(out_of_sight), len(mines & out_of_sight))
        mask = grid.to_hex([*(mines - out_of_sight), *moved])
        return rules.setup, state.model_copy(update={"mines": mask})

    def secrets(self, rules, state):
        return ['"M"', *([state.mines] if len(state.mines) > 8 else [])]
