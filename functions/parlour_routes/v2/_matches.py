"""A match, as `/v2` shows it to one seat. OpenAPI narrows `config` and `view` by `game`."""

from typing import Any

from pydantic import Field

from parlour.clock import date_of, rfc3339
from parlour.games.game import Result
from parlour.http import Reply, Request
from parlour.matches import match as stored
from parlour.matches.loading import Seated
from parlour.model import Model
from parlour_routes.v2._common import Id, Time


class Participant(Model):
    seat: int
    name: str = Field(description="Empty if the player has been deleted.")
    guest: bool
    bot: bool


class Match(Model):
    id: Id
    game: str
    status: stored.Status
    version: int = Field(description="Rises whenever the match changes.")
    config: dict[str, Any]
    daily: str | None = Field(description="For a daily puzzle, its UTC date.")
    players: list[Participant] = Field(description="The seats that are taken.")
    you: int | None = Field(description="Your seat; null only in the reply to leaving it.")
    waiting_on: list[int] = Field(description="The seats that may move now.")
    deadline: Time | None = Field(description="When the turn, or the wait for players, ends.")
    server_time: Time
    join_code: str | None = Field(description="Set while the match waits for players.")
    commitment: str = Field(description="SHA-256 over the seed and the set-up; see the replay.")
    view: Any
    result: Result | None = Field(description="Null until the match is over.")
    coins: int | None = Field(description="Your balance; null for a guest.")


def participants(match: stored.Match) -> list[Participant]:
    return [
        Participant(seat=index, name=seat.name, guest=seat.kind == "guest", bot=seat.kind == "bot")
        for index, seat in match.taken()
    ]


def etag(seated: Seated) -> str:
    return f'W/"{seated.match.version}-{seated.seat}-{seated.player.coins}"'


def match_reply(request: Request, seated: Seated) -> Reply[Match]:
    match, player = seated.match, seated.player
    shown = Match(
        id=match.id,
        game=match.game,
        status=match.status,
        version=match.version,
        config=match.config,
        daily=None if match.day is None else str(date_of(match.day)),
        players=participants(match),
        you=seated.seat,
        waiting_on=seated.referee.waiting_on(),
        deadline=None if match.deadline is None else rfc3339(match.deadline),
        server_time=rfc3339(request.ctx.clock.now()),
        join_code=match.join_code if match.status == "waiting" else None,
        commitment=match.commitment,
        # One who has left sees the seat that is now free, not somebody else's.
        view=seated.referee.view(match.seats.index(None) if seated.seat is None else seated.seat),
        result=match.result,
        coins=player.coins if player.is_account else None,
    )
    return Reply(shown, headers={"ETag": etag(seated)})
