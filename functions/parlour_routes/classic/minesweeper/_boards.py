"""Boards, as the Minesweeper API shows them, and the moves made on them."""

from typing import Annotated, Any, Self

from pydantic import Field

from parlour.http import Request
from parlour.matches.loading import Latest, Seated
from parlour.matches.playing import play
from parlour.matches.referee import Referee
from parlour.model import Model
from parlour_routes.classic._inputs import AS_WHOLE, GameId, Lenient, Whole
from parlour_routes.classic.minesweeper._api import ORIGIN, caller_of

Cells = Annotated[
    list[list[str]],
    Field(
        description="`board[y][x]` is `H`, `R`, `Q`, `0` to `8`, or at the end `M` for a mine.",
        examples=[[["0", "1", "R"], ["0", "2", "H"], ["0", "1", "Q"]]],
    ),
]


class MinesweeperSpot(Lenient):
    x: Whole = Field(description="The column, from 0.", examples=[3])
    y: Whole = Field(description="The row, from 0.", examples=[4])
    game_id: GameId | None = Field(default=None, description="The latest match, if left out.")

    def play(self, request: Request, **move: Any) -> Seated:
        which = self.game_id or Latest(ORIGIN)
        move |= {"x": self.x, "y": self.y}
        return play(request.ctx, caller_of(request), which, move, game="minesweeper")


class MinesweeperBoard(Model):
    board: Cells
    msg: str = Field(examples=["Good luck"])
    game_id: GameId

    @classmethod
    def of(cls, seated: Seated, msg: str) -> Self:
        return cls(board=seated.referee.view(0).board, msg=msg, game_id=seated.match.id)


class MinesweeperGame(Model):
    game_id: GameId
    board: Cells
    over: bool

    @classmethod
    def of(cls, referee: Referee) -> Self:
        return cls(game_id=referee.match.id, board=referee.view(0).board, over=referee.match.over)


class MinesweeperGames(Model):
    games: list[MinesweeperGame]
    next: str | None = Field(description="The `cursor` of the next page, if there is one.")


class MinesweeperPage(Lenient):
    # Fifty of the largest boards fill half of what a Lambda function may return.
    limit: Annotated[int, Field(ge=1, le=50), AS_WHOLE] = 20
    cursor: str | None = Field(default=None, max_length=100, description="`next`, as given.")
