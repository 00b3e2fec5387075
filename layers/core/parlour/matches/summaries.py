"""A summary of each match, in each of its players' partitions. It moves with the match."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import Field

from parlour.games.game import Result
from parlour.matches.change import Change
from parlour.matches.match import Label, Match, Status
from parlour.matches.outcomes import Outcome, outcomes
from parlour.matches.records import DONE_SUMMARY, OPEN_SUMMARY, UNLISTED_SUMMARY
from parlour.matches.referee import Referee
from parlour.model import is_none
from parlour.players.caller import has_record
from parlour.storage import Delete, Key, Record, RecordType, Store, Write

# The partition and sort key of the match's row on a day's board. `standings` sets it, and the
# summary keeps a copy, so that the row can be found without reading the match.
DAILY_ROW = Label[Sequence[str]]("dailyScore")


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
    """A consequence: write the summaries that have changed, and delete those that have moved."""
    match = change.after
    if change.before and _listing(change.before) == _listing(match):  # As in most moves.
        return []
    before, after = summary_states(change.before) if change.before else {}, summary_states(match)
    writes: list[Write] = [Delete(key) for key in before if key not in after]
    for key, state in after.items():
        if before.get(key) != state:
            writes.append(summary_for(match, state.seat, change.played_by).overwrite(key))
    return writes


def _listing(match: Match) -> object:
    """All that `summary_states` depends on."""
    return match.status, [s and (s.player, s.listed, s.order, s.expires) for s in match.seats]


def summary_states(match: Match) -> dict[Key, SummaryState]:
    """The summaries that a match should have."""
    found = {}
    for number, seat in match.taken():
        if seat.player and has_record(seat.player):
            listed = DONE_SUMMARY if match.over else OPEN_SUMMARY
            record_type = listed if seat.listed else UNLISTED_SUMMARY
            key = record_type.key(player=seat.player, order=seat.order)
            found[key] = SummaryState(number, match.status, seat.expires)
    return found


def summaries_of(store: Store, player_id: str, *types: RecordType) -> list[Summary]:
    """Name the open ones first. A match that ends meanwhile is then seen twice, and not missed."""
    return [
        Summary.of(item)
        for record_type in types
        for item in record_type.read_all(store, player=player_id)
    ]


def page_of_summaries(
    store: Store, player_id: str, limit: int, after: str | None
) -> tuple[list[Summary], str | None]:
    """Some summaries of any type, and the `after` of the next page if there may be one.

    The order is unlisted, open, done, and each newest first. A match only moves on in that order,
    so it may be seen twice but is never missed.
    """
    partition = OPEN_SUMMARY.partition_for(player=player_id)
    items = store.query(OPEN_SUMMARY.table, partition, limit=limit, after=after, descending=True)
    return [*map(Summary.of, items)], items[-1].key.sort if len(items) == limit else None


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
        result=match.safe_result,
        daily=match.setup.daily,
        daily_score=DAILY_ROW.of(match),
        outcome=outcomes(match, referee).get(seat) if len(match.seats) == 1 else None,
        rating=match.seat(seat).rating if len(match.seats) == 1 else None,
        expires=match.seat(seat).expires,
    )
