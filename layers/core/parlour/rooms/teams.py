"""Choosing a new member's team, so that teams stay even when a whole class joins at once."""

from parlour.context import Context
from parlour.rooms.records import TEAM_TICKETS
from parlour.rooms.room import LONGEST_OPEN, Room
from parlour.rooms.tally import Tally


def next_team(ctx: Context, room: Room, counts: Tally) -> int:
    """The smallest team, counting those who took a ticket earlier and are still on the way.

    Read `counts` first. The tickets' counter is added to without being read, so no joins conflict.
    """
    key = TEAM_TICKETS.key(room=room.id)
    ticket = ctx.store.bump(key, now=ctx.clock.now(), window=LONGEST_OPEN).revision
    sizes = counts.team_sizes(room.teams or 0)
    for _ in range(ticket - 1 - counts.joins):
        sizes[min(sizes, key=sizes.__getitem__)] += 1
    return min(sizes, key=sizes.__getitem__)
