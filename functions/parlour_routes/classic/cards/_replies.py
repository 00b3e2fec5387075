"""A match, as the cards API shows it."""

from typing import Literal, Self

from pydantic import ConfigDict, Field
from pydantic.alias_generators import to_pascal

from parlour.clock import rfc3339
from parlour.games.cards.models import CardsView
from parlour.matches.loading import Seated
from parlour.matches.match import Match
from parlour.model import Model

_NOT_ENDED = "0001-01-01T00:00:00Z"


class _Pascal(Model):
    model_config = ConfigDict(alias_generator=to_pascal)


class CardsUser(_Pascal):
    id: int = Field(description="0 once the account is deleted.", examples=[4821907731552013])
    user_name: str = Field(examples=["ada"])
    email_id: str = Field(description="Empty for the other player.", examples=["ada@example.com"])
    state: Literal["1"] = "1"

    @classmethod
    def of(cls, seated: Seated, seat: int) -> Self:
        email = seated.player.email if seat == seated.seat else None
        match = seated.match
        return cls(id=_user_id(match, seat), user_name=match.seat(seat).name, email_id=email or "")


class CardsGameDetails(_Pascal):
    id: int = Field(examples=[7305519826640217])
    user1: CardsUser
    user2: CardsUser
    status: Literal[0, 1] = Field(description="1 while the match runs.")
    timer: str = Field(description="The seconds for each turn.", examples=["30"])
    result: int = Field(description="The winner's `Id`, or 0.")
    started: str = Field(examples=["2027-01-04T10:15:02.120Z"])
    ended: str = Field(description=f"`{_NOT_ENDED}` while the match runs.", examples=[_NOT_ENDED])

    @classmethod
    def of(cls, seated: Seated) -> Self:
        match = seated.match
        winners = match.result.winners if match.result else []
        return cls(
            id=int(match.id),
            user1=CardsUser.of(seated, 0),
            user2=CardsUser.of(seated, 1),
            status=0 if match.over else 1,
            timer=str(seated.referee.rules.config.turn_seconds),
            result=_user_id(match, winners[0]) if winners else 0,
            started=rfc3339(match.created),
            ended=rfc3339(match.last_at) if match.over else _NOT_ENDED,
        )


class CardsPickDetails(_Pascal):
    id: int = Field(description="The pick's place in the match, from 1.")
    user_id: int = Field(examples=[4821907731552013])
    card: int = Field(examples=[20])
    picked_time: str = Field(description="The server's.", examples=["2027-01-04T10:15:02.120Z"])


class CardsNewGame(Model):
    game_details: CardsGameDetails


class CardsHistory(Model):
    card_details: list[CardsPickDetails] = Field(description="Newest first.")
    game_details: CardsGameDetails


class CardsWinner(Model):
    winner: str = Field(examples=["ada"])


class CardsNoWinner(Model):
    """Empty: play goes on, or the deck ran out."""


class CardsStarted(Model):
    code: Literal[200] = 200
    msg: Literal[""] = ""
    model: CardsNewGame


class CardsPicked(Model):
    code: Literal[200] = 200
    msg: Literal["success"] = "success"
    model: CardsWinner | CardsNoWinner

    @classmethod
    def of(cls, match: Match) -> Self:
        if match.result and match.result.winners:
            return cls(model=CardsWinner(winner=match.seat(match.result.winners[0]).name))
        return cls(model=CardsNoWinner())


class CardsDetails(Model):
    code: Literal[200] = 200
    msg: Literal["Success"] = "Success"
    model: CardsHistory

    @classmethod
    def of(cls, seated: Seated) -> Self:
        view: CardsView = seated.referee.view(seated.seat or 0)
        timed = zip(view.picks, seated.referee.move_times(), strict=True)
        picks = [
            CardsPickDetails(
                id=number,
                user_id=_user_id(seated.match, pick.seat),
                card=pick.position,
                picked_time=rfc3339(at),
            )
            for number, (pick, at) in enumerate(timed, 1)
        ]
        details = CardsGameDetails.of(seated)
        return cls(model=CardsHistory(card_details=picks[::-1], game_details=details))


def _user_id(match: Match, seat: int) -> int:
    return int(match.seat(seat).player or 0)
