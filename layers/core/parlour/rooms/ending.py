"""Ending a round when every member is done. Whichever request first sees that does it."""

from collections.abc import Iterable, Iterator, Sequence

from parlour.context import Context
from parlour.rooms.loading import members_of
from parlour.rooms.records import MEMBER
from parlour.rooms.room import Member, Room, room_key
from parlour.rooms.saving import room_writes
from parlour.rooms.standings import is_done
from parlour.rooms.summary import prepare_summary

_FIRST_PAGE = 10
_MISSED_BY_THE_GONE = 2


def end_round_if_done(ctx: Context, room: Room, members: Sequence[Member] = ()) -> Room:
    """The room as it then is. Pass `members` if they have been read already.

    Call this after the commit that may have left everyone done. Inside that commit, two members
    who finish together would each see the other still playing.
    """
    if room.pace == "own" or room.status(now := ctx.clock.now()) != "playing":
        return room
    if not ctx.retry(lambda: _all_done(room, members or _few_at_a_time(ctx, room), now)):
        return room
    round_ = len(room.round_ends)

    def attempt() -> Room:
        [item], now = ctx.store.get([room_key(room.id)]), ctx.clock.now()
        if (latest := Room.live(item, now)) and not latest.has_ended(round_, now):
            latest.round_ends[round_ - 1] = now
            everyone = members or members_of(ctx, room.id)
            ctx.announce_room(room.id, [room.host, *(member.player for member in everyone)])
            ctx.store.commit(room_writes(ctx, latest))
        return latest or room

    ended = ctx.retry(attempt)
    prepare_summary(ctx, ended)
    return ended


def _all_done(room: Room, members: Iterable[Member], now: int) -> bool:
    """It goes on if nobody has begun it, or fewer than are absent: the network may have failed."""
    round_, begun, absent = len(room.round_ends), 0, 0
    for member in members:
        if is_done(room, member, now):
            begun += round_ in member.tries
        elif round_ - max([member.came_in, *member.tries]) > _MISSED_BY_THE_GONE:
            absent += not member.left
        elif not member.left:
            return False
    return begun >= max(absent, 1)


def _few_at_a_time(ctx: Context, room: Room) -> Iterator[Member]:
    """One who is still playing is usually among the first few, so most members read only those."""
    size, after = _FIRST_PAGE, None
    while True:
        page = MEMBER.query(ctx.store, size, after, room=room.id)
        yield from (member for member in map(Member.of, page) if member.has_place)
        if len(page) < size:
            return
        size, after = 4 * size, page[-1].key.sort
