"""A match in brief, as a list shows it."""

from typing import Any, Self

from parlour.clock import rfc3339
from parlour.games.game import Result
from parlour.matches.match import Status
from parlour.matches.rows import SeatRow
from parlour.model import Model
from parlour_routes.v2._common import Id, Next, Time


class MatchBrief(Model):
    id: Id
    game: str
    status: Status
    config: dict[str, Any]
    daily: bool
    seats: int
    you: int
    created_at: Time
    finished_at: Time | None
    result: Result | None

    @classmethod
    def of(cls, row: SeatRow) -> Self:
        return cls(
            id=row.match_id,
            game=row.game,
            status=row.status,
            config=row.config,
            daily=row.daily,
            seats=row.seats,
            you=row.seat,
            created_at=rfc3339(row.created),
            finished_at=None if row.finished is None else rfc3339(row.finished),
            result=row.result,
        )


class MatchList(Model):
    items: list[MatchBrief]
    next: Next
