"""What a host does to a room that is running. Each step can be repeated."""

from collections.abc import Callable
from typing import Literal

from parlour.clock import SECOND
from parlour.context import Context
from parlour.errors import Coded, Invalid, Refused
from parlour.players.caller import Caller
from parlour.rooms import claims
from parlour.rooms.ending import end_round_if_done
from parlour.rooms.loading import Visit, find_member, members_of, visit_as_host
from parlour.rooms.room import Room, check_pace, checked_due, no_such_member
from parlour.rooms.saving import room_writes
from parlour.rooms.summary import members_changed, prepare_summary
from parlour.storage import Delete


def start_round(ctx: Context, caller: Caller, room_id: str, round_: int) -> Visit:
    """This is one write for any number of members. Each member starts their own match."""

    def start(room: Room, now: int) -> None:
        _require_round(room, "round", round_)
        if round_ <= len(room.round_ends):
            return
        room.require_open(now)
        if round_ != (following := len(room.round_ends) + 1):
            raise Invalid("round", Coded("room_moved_on", f"Round {following} comes first"))
        room.start_round(now)

    return _change(ctx, caller, room_id, start)


def update_room(
    ctx: Context,
    caller: Caller,
    room_id: str,
    *,
    locked: bool | None = None,
    closed: bool | None = None,
    end_round: int | None = None,
    auto_next: int | Literal["same"] | None = "same",
    closes_at: int | None = None,
) -> Visit:
    def update(room: Room, now: int) -> None:
        check_pace(room.pace, None if auto_next == "same" else auto_next, closes_at)
        if closed is False:
            room.require_open(now)
        if closes_at is not None and closes_at != room.closes_at:
            # Once it is due its answers are shown, and that may be while this write is on its way.
            room.require_open(now + SECOND)
            room.closes_at = checked_due(closes_at, room.created, now)
        if auto_next != "same" and auto_next != room.auto_next:
            room.auto_next, room.auto_next_since = auto_next, now
        if end_round is not None:
            _require_round(room, "endRound", end_round)
            if end_round > len(room.round_ends):
                raise Refused(
                    "no_round", Coded("room_moved_on", f"Round {end_round} has not started.")
                )
            room.round_ends[end_round - 1] = min(room.round_ends[end_round - 1], now)
        if closed:
            room.closes_at = min(room.closes_at, now)
        if locked is not None:
            room.locked = locked

    return _change(ctx, caller, room_id, update)


def remove_member(ctx: Context, caller: Caller, room_id: str, member_id: str) -> None:
    tried = False

    def attempt() -> Room:
        nonlocal tried
        room = visit_as_host(ctx, caller, room_id).room
        member = find_member(ctx, room_id, member_id)
        if member is None and tried:  # An earlier try's reply was lost.
            return room
        if member is None:
            raise no_such_member()
        blank = member.nameless(tries={}, removed=True)
        row = blank.write(room_id) if member.player else Delete(blank.key(room_id), member.revision)
        ctx.announce_room(room_id, [member.player, room.host])
        tried = True
        ctx.store.commit([row, *claims.bar(room, member), *members_changed(ctx, room_id, blank)])
        return room

    end_round_if_done(ctx, ctx.retry(attempt))


def set_team(ctx: Context, caller: Caller, room_id: str, member_id: str, team: int) -> Visit:
    def attempt() -> Visit:
        found = visit_as_host(ctx, caller, room_id)
        if (member := find_member(ctx, room_id, member_id)) is None:
            raise no_such_member()
        if team > (teams := found.room.teams or 0):
            raise Invalid("team", f"This room has {teams or 'no'} teams")
        member.team = team
        ctx.announce_room(room_id, [member.player, found.room.host])
        ctx.store.commit([member.write(room_id), *members_changed(ctx, room_id, member)])
        return found

    return ctx.retry(attempt)


def _require_round(room: Room, field: str, round_: int) -> None:
    if room.pace == "own":
        raise Invalid(field, "In this room members start and end their own rounds")
    if round_ > room.rounds:
        raise Invalid(field, Coded("room_moved_on", f"This room's last round is {room.rounds}"))


def _change(ctx: Context, caller: Caller, room_id: str, edit: Callable[[Room, int], None]) -> Visit:
    changed = False

    def attempt() -> Visit:
        nonlocal changed
        found = visit_as_host(ctx, caller, room_id)
        before = found.room.model_dump()
        edit(found.room, ctx.clock.now())
        if found.room.model_dump() != before:
            changed = True
            ctx.store.commit(room_writes(ctx, found.room))
        return found

    found = ctx.retry(attempt)
    if changed:
        members = ctx.retry(lambda: members_of(ctx, room_id))
        ctx.announce_room(room_id, [found.room.host, *(member.player for member in members)])
        prepare_summary(ctx, found.room)
    return found
