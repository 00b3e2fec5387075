"""A match in brief, as a list shows it."""

from typing import Any, Self

from parlour.clock import rfc3339
from parlour.games.game import Result
from parlour.matches.match import Status
from parlour.matches.summaries import Summary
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
    def of(cls, summary: Summary) -> Self:
        return cls(
            id=summary.match_id,
            game=summary.game,
            status=summary.status,
            config=summary.config,
            daily=summary.daily,
            seats=summary.seats,
            you=summary.seat,
            created_at=rfc3339(summary.created),
            finished_at=None if summary.finished is None else rfc3339(summary.finished),
            result=summary.result,
        )


class MatchList(Model):
    items: list[MatchBrief]
    next: Next
