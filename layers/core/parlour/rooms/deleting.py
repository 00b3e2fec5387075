"""Deleting a room."""

from parlour.context import Context
from parlour.errors import Refused
from parlour.players.caller import Caller
from parlour.rooms import claims
from parlour.rooms.loading import members_of, visit_as_host
from parlour.rooms.records import MEMBER, ROOM_CODE
from parlour.rooms.room import Member, Room, room_key
from parlour.rooms.saving import report_before_deleting
from parlour.storage import Delete, Item, read_all

_AT_ONCE = 45  # With a list row for each, that stays under a commit's limit of 100.


def delete_room(ctx: Context, caller: Caller, room_id: str) -> None:
    found = False

    def attempt() -> None:
        nonlocal found
        try:
            room = visit_as_host(ctx, caller, room_id).room
        except Refused as refusal:
            if found and refusal.code == "not_found":  # An earlier try's reply was lost.
                return
            raise
        found = True
        ctx.announce_room(room_id, [member.player for member in members_of(ctx, room_id)])
        report_before_deleting(ctx, room)
        erase_room(ctx, room)

    ctx.retry(attempt)


def erase_room(ctx: Context, room: Room) -> None:
    """The code goes first, so that nobody joins, and the room last, so that a repeat finds it."""
    ctx.store.commit([Delete(ROOM_CODE.key(code=room.code))])
    head = room_key(room.id)
    # Read until nothing is left, as a member may be renamed or handed over meanwhile.
    while True:
        items = {item.key: item for item in read_all(ctx.store, head.table, head.partition)}
        last = items.pop(head, None)
        if not (rest := list(items.values())):
            break
        for start in range(0, len(rest), _AT_ONCE):
            _erase_rows(ctx, room, rest[start : start + _AT_ONCE])
    revision = last.revision if last else None  # It changes if a reader makes the tally again.
    ctx.store.commit([Delete(head, revision), Delete(claims.list_key(room, room.host))])


def _erase_rows(ctx: Context, room: Room, items: list[Item]) -> None:
    players = {Member.of(item).player for item in items if MEMBER.fits(item.key)}
    lists = [claims.list_key(room, player) for player in sorted(players - {"", room.host})]
    ctx.store.commit([Delete(key) for key in (*(item.key for item in items), *lists)])
