"""A summary of each match, in each of its players' partitions. It moves with the match."""

from typing import Any, NamedTuple

from pydantic import Field

from parlour.games.game import Result
from parlour.matches.change import Change
from parlour.matches.match import Match, Status
from parlour.matches.outcomes import Outcome, outcomes
from parlour.matches.referee import Referee
from parlour.model import is_none
from parlour.players.caller import has_record
from parlour.storage import Delete, Key, Record, Store, Table, Write, read_all

OPEN = "open#"
DONE = "done#"
# In no list. It is there so that banning or deleting the player finds the match.
UNLISTED = "unlisted#"


class Summary(Record):
    match_id: str
    game: str
    config: dict[str, Any]
    status: Status
    seat: int
    seats: int
    created: int
    finished: int | None
    result: Result | None
    daily: bool
    daily_score: tuple[str, str] | None
    # With these two, a finished solo match can be listed without reading it.
    outcome: Outcome | None = Field(default=None, exclude_if=is_none)
    rating: int | None = Field(default=None, exclude_if=is_none)


class SummaryState(NamedTuple):
    """The parts of a summary that can change: enough to tell whether it needs writing."""

    seat: int
    status: Status
    expires: int | None


def update_summaries(change: Change) -> list[Write]:
    """A consequence."""
    before = index(change.before) if change.before else {}
    return changes(change.after, before, index(change.after), change.played_by)


def index(match: Match) -> dict[Key, SummaryState]:
    """The summaries that a match should have."""
    found = {}
    for number, seat in match.taken():
        if seat.player and has_record(seat.player):
            prefix = UNLISTED if not seat.listed else DONE if match.over else OPEN
            key = Key(Table.SEATS, seat.player, f"{prefix}{seat.order:014d}")
            found[key] = SummaryState(number, match.status, seat.expires)
    return found


def changes(
    match: Match,
    before: dict[Key, SummaryState],
    after: dict[Key, SummaryState],
    referee: Referee | None = None,
) -> list[Write]:
    writes: list[Write] = [Delete(key) for key in before if key not in after]
    for key, state in after.items():
        if before.get(key) != state:
            writes.append(summary_for(match, state.seat, referee).overwrite(key))
    return writes


def summaries_of(store: Store, player_id: str, *prefixes: str) -> list[Summary]:
    """Name `OPEN` before `DONE`, so that a match that ends meanwhile is seen twice, not missed."""
    return [
        Summary.of(item)
        for prefix in prefixes
        for item in read_all(store, Table.SEATS, player_id, prefix)
    ]


def summary_for(match: Match, seat: int, referee: Referee | None = None) -> Summary:
    return Summary(
        match_id=match.id,
        game=match.game,
        config=match.config,
        status=match.status,
        seat=seat,
        seats=len(match.seats),
        created=match.created,
        finished=match.last_at if match.over else None,
        result=match.result,
        daily=match.day is not None,
        daily_score=match.daily_score,
        outcome=outcomes(match, referee).get(seat) if len(match.seats) == 1 else None,
        rating=match.seat(seat).rating if len(match.seats) == 1 else None,
        expires=match.seat(seat).expires,
    )
