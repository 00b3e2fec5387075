"""Tic-tac-toe: two seats take turns, and three marks in a line win."""

from typing import ClassVar, Literal

from pydantic import Field

from parlour.errors import Refused
from parlour.games.game import Game, Moment, Result, Step, Timer
from parlour.model import Input, Model

MARKS = "XO"
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


class TicTacToeConfig(Input):
    turn_seconds: int = Field(default=30, ge=5, le=3600)


class MarkMove(Input):
    """Mark a free square. They are numbered in rows, from 0 at the top left."""

    type: Literal["mark"]
    square: int = Field(ge=0, le=8)


class TicTacToeState(Model):
    squares: str
    first: int


class TicTacToeView(Model):
    rows: list[str]
    mark: str


class TicTacToe(Game[TicTacToeConfig, TicTacToeState, MarkMove, TicTacToeView]):
    name = "tictactoe"
    config_type = TicTacToeConfig
    state_type = TicTacToeState
    view_type = TicTacToeView
    move_types: ClassVar = {"mark": MarkMove}
    refusals = ("square_taken",)

    @classmethod
    def seats(cls, config: TicTacToeConfig) -> int:
        return 2

    def start(self, at: int) -> TicTacToeState:
        return TicTacToeState(squares="." * 9, first=self.stream("first").below(2))

    def waiting_on(self, state: TicTacToeState) -> list[int]:
        return [(state.first + _turn(state)) % 2]

    def timer(self, state: TicTacToeState) -> Timer:
        return Timer(_turn(state), self.config.turn_seconds)

    def play(
        self, state: TicTacToeState, seat: int, move: MarkMove, moment: Moment
    ) -> Step[TicTacToeState]:
        if state.squares[move.square] != ".":
            raise Refused("square_taken", f"Square {move.square} is taken. Mark another.")
        squares = state.squares[: move.square] + MARKS[seat] + state.squares[move.square + 1 :]
        state = TicTacToeState(squares=squares, first=state.first)
        if any(all(squares[square] == MARKS[seat] for square in line) for line in LINES):
            return Step(state, Result(reason="run", winners=[seat]))
        if "." not in squares:
            return Step(state, Result(reason="draw", winners=[]))
        return Step(state)

    def view(self, state: TicTacToeState, seat: int, over: bool) -> TicTacToeView:
        return TicTacToeView(rows=[state.squares[i : i + 3] for i in (0, 3, 6)], mark=MARKS[seat])


def _turn(state: TicTacToeState) -> int:
    return 9 - state.squares.count(".")
