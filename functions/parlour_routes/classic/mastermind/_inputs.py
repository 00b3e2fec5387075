"""What the Mastermind API takes, and whom it names."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from parlour.clock import DAY, SECOND
from parlour.errors import Invalid
from parlour.http import Request
from parlour.matches.match import Match
from parlour.players.caller import Caller
from parlour_routes.classic._inputs import AS_TEXT, GameId, Lenient, Whole
from parlour_routes.classic._nicknames import LONGEST_NICKNAME, nickname
from parlour_routes.classic.mastermind._api import no_such_player

PlayerName = Annotated[
    str,
    Field(min_length=1, max_length=LONGEST_NICKNAME, examples=["ada"]),
    AfterValidator(nickname),
    AS_TEXT,
]


class MastermindOptions(Lenient):
    colors: list[str | int] | None = Field(
        default=None,
        description="2 to 12 different single characters or digits.",
        examples=[["R", "G", "B", "Y"]],
    )
    code_length: Whole | None = Field(default=None, description="1 to 12.", examples=[6])
    max_attempts: Whole | None = Field(default=None, description="1 to 100.", examples=[10])
    number_of_players: Whole | None = Field(default=None, description="1 to 8.", examples=[1])

    def for_the_engine(self) -> dict[str, Any]:
        config = {
            "colors": self.colors and [str(colour) for colour in self.colors],
            "codeLength": self.code_length,
            "maxAttempts": self.max_attempts,
            "players": self.number_of_players,
            "roundSeconds": None if self.number_of_players in (None, 1) else DAY // SECOND,
        }
        return {name: value for name, value in config.items() if value is not None}


class MastermindSeat(Lenient):
    game_id: GameId
    player_name: PlayerName | None = Field(default=None, description="Optional with one seat.")

    def seat_in(self, match: Match) -> int:
        if self.player_name is None:
            if len(match.seats) > 1:
                raise Invalid("playerName", "Field required in a game of several players")
            return 0
        seat = match.seat_of(Caller.seat_name(self.player_name).player_id)
        if seat is None:
            raise no_such_player()
        return seat


class MastermindAttempt(MastermindSeat):
    guess: Annotated[str, Field(min_length=1, max_length=1000, examples=["RGBYRB"]), AS_TEXT]


class MastermindJoin(Lenient):
    game_id: GameId
    player_name: PlayerName


def named(request: Request, name: str) -> Caller:
    return Caller.seat_name(name, request.address, request.arrived)
