"""Deleting a room, and taking a deleted player out of theirs."""

from parlour.context import Context
from parlour.errors import Refused
from parlour.players.caller import Caller
from parlour.rooms import claims
from parlour.rooms.claims import RoomPointer
from parlour.rooms.loading import members_of, visit_as_host
from parlour.rooms.room import Member, Room, member_key, room_key
from parlour.storage import Delete, Item, Table, Write, read_all

_AT_ONCE = 45  # With a list row for each, that stays under a commit's limit of 100.


def delete_room(ctx: Context, caller: Caller, room_id: str) -> None:
    found = False

    def attempt() -> None:
        nonlocal found
        try:
            room = visit_as_host(ctx, caller, room_id).room
        except Refused as refusal:
            if found and refusal.code == "not_found":  # The reply to the try before was lost.
                return
            raise
        found = True
        ctx.announce_room(room_id, [member.player for member in members_of(ctx, room_id)])
        _erase(ctx, room)

    ctx.retry(attempt)


def erase_rooms(ctx: Context, player_id: str) -> int:
    """The rooms that they host go whole. In the others, their name and results go."""
    rows = ctx.store.query(Table.SEATS, claims.LIST_PREFIX + player_id, limit=1)
    for row in rows:
        room_id = RoomPointer.of(row).room_id
        room, member = ctx.store.get([room_key(room_id), member_key(room_id, player_id)])
        if room and Room.of(room).host == player_id:
            _erase(ctx, Room.of(room))
        else:
            ctx.store.commit([Delete(row.key), *_without(room_id, member)])
    return len(rows)


def owner_of(item: Item) -> str | None:
    if item.key.sort.startswith("member#"):
        return Member.of(item).player
    return Room.of(item).host if item.key.sort == "-" else None


def _without(room_id: str, member: Item | None) -> list[Write]:
    if member is None:
        return []
    return [Delete(member.key, member.revision), *claims.release(room_id, Member.of(member))]


def _erase(ctx: Context, room: Room) -> None:
    """The code goes first, so that nobody joins, and the room last, so that a repeat finds it."""
    ctx.store.commit([Delete(claims.code_key(room.code))])
    head = room_key(room.id)
    rest = [item for item in read_all(ctx.store, head.table, head.partition) if item.key != head]
    for start in range(0, len(rest), _AT_ONCE):
        items = rest[start : start + _AT_ONCE]
        members = [Member.of(item) for item in items if item.key.sort.startswith("member#")]
        lists = [claims.list_key(room, each.player) for each in members if each.player != room.host]
        ctx.store.commit([Delete(key) for key in (*(item.key for item in items), *lists)])
    ctx.store.commit([Delete(head), Delete(claims.list_key(room, room.host))])
