"""Each seat's row in its player's partition. A row follows from the match, and moves with it."""

from typing import Any, NamedTuple

from parlour.games.game import Result
from parlour.matches.match import Match, Status
from parlour.players.caller import has_record
from parlour.storage import Delete, Key, Record, Table, Write

OPEN = "open#"
DONE = "done#"
# In no list. It is there so that deleting the account finds the match.
_UNLISTED = "unlisted#"


class SeatRow(Record):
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


class Outline(NamedTuple):
    """The parts of a row that can change: enough to tell whether it needs writing."""

    seat: int
    status: Status
    expires: int | None


def outlines(match: Match) -> dict[Key, Outline]:
    found = {}
    for index, seat in match.taken():
        if seat.player and has_record(seat.player):
            prefix = _UNLISTED if not seat.listed else DONE if match.over else OPEN
            key = Key(Table.SEATS, seat.player, f"{prefix}{seat.order:014d}")
            found[key] = Outline(index, match.status, seat.expires)
    return found


def changes(match: Match, before: dict[Key, Outline], after: dict[Key, Outline]) -> list[Write]:
    writes: list[Write] = [Delete(key) for key in before if key not in after]
    for key, outline in after.items():
        if before.get(key) != outline:
            writes.append(row_for(match, outline.seat).overwrite(key))
    return writes


def row_for(match: Match, seat: int) -> SeatRow:
    return SeatRow(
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
        expires=match.seat(seat).expires,
    )
