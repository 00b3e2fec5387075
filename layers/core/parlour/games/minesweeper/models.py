"""Minesweeper's config, moves, state, view and review."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from parlour.errors import Coded
from parlour.model import Input, Model, is_empty

LONGEST_SIDE = 100
LONGEST_BATCH = 200
_CELLS_PER_MINE = 3
# On a narrower board, a line of mines too often cuts off the cells behind it.
SHORTEST_NO_GUESS_SIDE = 5

_Column = Annotated[
    int, Field(ge=0, lt=LONGEST_SIDE, description="The column, from 0 at the left.", examples=[3])
]
_Row = Annotated[
    int, Field(ge=0, lt=LONGEST_SIDE, description="The row, from 0 at the top.", examples=[4])
]


class MinesweeperConfig(Input):
    rows: int = Field(default=9, ge=1, le=LONGEST_SIDE, description="The board's height.")
    cols: int = Field(
        default=9,
        ge=1,
        le=LONGEST_SIDE,
        description="The board's width. A board needs at least 3 cells.",
    )
    mines: int = Field(
        default=10,
        ge=1,
        validate_default=True,
        description="At most a third of the cells, rounded down.",
    )
    no_guess: bool = Field(
        default=False,
        description="Whether reasoning on one or two numbers at a time always clears the board. "
        "It needs at least 5 rows and 5 columns, with mines in at most a quarter of the cells.",
    )

    @field_validator("cols")
    @classmethod
    def _has_room_for_a_mine(cls, cols: int, info: ValidationInfo) -> int:
        if (rows := info.data.get("rows")) and rows * cols < _CELLS_PER_MINE:
            raise ValueError(
                Coded(
                    "board_too_small",
                    f"A {rows}×{cols} board is too small. "
                    f"It needs at least {_CELLS_PER_MINE} cells",
                    least=_CELLS_PER_MINE,
                )
            )
        return cols

    @field_validator("mines")
    @classmethod
    def _mines_fit(cls, mines: int, info: ValidationInfo) -> int:
        if {"rows", "cols"} <= info.data.keys():
            rows, cols = info.data["rows"], info.data["cols"]
            if mines > (most := rows * cols // _CELLS_PER_MINE):
                raise ValueError(
                    Coded(
                        "too_many_mines",
                        f"Mines can fill a third of the cells: "
                        f"at most {most} on a {rows}×{cols} board",
                        most=most,
                    )
                )
        return mines

    @field_validator("no_guess")
    @classmethod
    def _can_be_fair(cls, no_guess: bool, info: ValidationInfo) -> bool:
        if no_guess and {"rows", "cols", "mines"} <= info.data.keys():
            rows, cols, side = info.data["rows"], info.data["cols"], SHORTEST_NO_GUESS_SIDE
            if min(rows, cols) < side:
                raise ValueError(
                    Coded(
                        "no_guess_too_small",
                        f"A no-guess board needs at least {side} rows and {side} columns",
                        least=side,
                    )
                )
            if info.data["mines"] > (most := rows * cols // 4):
                raise ValueError(
                    Coded(
                        "no_guess_too_many_mines",
                        "Mines can fill a quarter of a no-guess board: "
                        f"at most {most} on a {rows}×{cols} board",
                        most=most,
                    )
                )
        return no_guess


class RevealMove(Input):
    """Open a cell. An open or red-flagged cell stays as it is."""

    type: Literal["reveal"]
    x: _Column
    y: _Row


class FlagMove(Input):
    """Flag a covered cell. The same flag again clears it, and the other replaces it."""

    type: Literal["flag"]
    x: _Column
    y: _Row
    flag: Literal["R", "Q"] = Field(description="`R` is a red flag, and `Q` a question mark.")


class ChordMove(Input):
    """Open the other neighbours of a number that has exactly that many red flags beside it."""

    type: Literal["chord"]
    x: _Column
    y: _Row


CellMove = RevealMove | FlagMove | ChordMove


def _known_type(data: Any) -> Any:
    # pydantic's own message for this would quote the input.
    if isinstance(data, dict) and data.get("type") not in ("reveal", "flag", "chord"):
        raise ValueError("The type of a move in a batch is one of: reveal, flag, chord")
    return data


_Batched = Annotated[CellMove, Field(discriminator="type"), BeforeValidator(_known_type)]


class BatchMove(Input):
    """Several moves, played in order until the match ends. One off the board refuses them all."""

    type: Literal["batch"]
    moves: list[_Batched] = Field(
        min_length=1,
        max_length=LONGEST_BATCH,
        examples=[
            [{"type": "flag", "x": 2, "y": 4, "flag": "R"}, {"type": "chord", "x": 3, "y": 4}]
        ],
    )


MinesweeperMove = CellMove | BatchMove


def parts(move: MinesweeperMove) -> Sequence[CellMove]:
    return move.moves if isinstance(move, BatchMove) else [move]


class MinesweeperState(Model):
    cells: str
    """What the player sees, row after row."""
    mines: str = "0"
    """A hex bitmask, with no bit set until the first reveal."""
    moves: int = 0
    started_at: int | None = None
    elapsed_ms: int = 0
    exploded: int | None = None
    stopped: bool = Field(default=False, exclude_if=is_empty)
    """Whether the player gave up or ran out of time. Version 1 of the rules does not note it."""


class MinesweeperCell(Model):
    x: _Column
    y: _Row

    @classmethod
    def at(cls, cell: int, cols: int) -> Self:
        return cls(x=cell % cols, y=cell // cols)


class MinesweeperView(Model):
    board: list[list[str]] = Field(
        description="`board[y][x]` is `H` hidden, `R` red flag, `Q` question flag, `0` to `8`, "
        "or `M` for each mine once the match is over.",
        examples=[[["0", "1", "R"], ["0", "2", "H"], ["0", "1", "Q"]]],
    )
    mines_left: int = Field(description="Mines minus red flags, right or wrong. It can go below 0.")
    moves: int = Field(description="Moves counted so far. The match is lost at 30,000.")
    started_at: int | None = Field(
        description="When the first cell was opened, in epoch milliseconds. Null before that."
    )
    elapsed_ms: int | None = Field(
        description="From `startedAt` to the end of the match. Null until the match is over."
    )
    exploded: MinesweeperCell | None = Field(description="The mine that ended the match, if any.")
    flagged_mines: list[MinesweeperCell] = Field(
        default_factory=list,
        exclude_if=is_empty,
        description="The cells that show `M` and had a red flag. Left out if there are none.",
    )


class MinesweeperReview(Model):
    three_bv: int | None = Field(
        description="3BV: the fewest reveals that clear this board. Null if no mine was laid.",
        examples=[15],
    )
    three_bv_cleared: int = Field(description="How much of the 3BV was open at the end.")
    three_bv_per_second: float | None = Field(
        description="3BV that the player cleared, per second. Null if no time passed."
    )
    efficiency: float | None = Field(
        description="3BV that the player cleared, per move. Chords can take it above 1. "
        "Null if there was no move."
    )
    moves: int
    elapsed_ms: int = Field(description="From the first open cell to the end of the match.")
    had_safe_cell: bool | None = Field(
        description="Whether the numbers and the mine total proved some covered cell safe, just "
        "before the fatal move. Null if no mine exploded, or if the proof would take too long."
    )
    safe_cell: MinesweeperCell | None = Field(description="One such cell, if there was one.")
