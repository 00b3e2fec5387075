"""A room's small records: its code, names, browsers and entries in lists."""

import unicodedata

from parlour.context import Context
from parlour.digests import short_digest
from parlour.rooms.names import folded
from parlour.rooms.records import BARRED_DEVICE, MEMBER_NAME, ROOM_LIST_ENTRY, SEEN_DEVICE
from parlour.rooms.room import Member, Room
from parlour.storage import Delete, Key, Record, Write


class RoomPointer(Record):
    room_id: str


def pointer_to(room: Room) -> RoomPointer:
    return RoomPointer(room_id=room.id, expires=room.expires)


def list_key(room: Room, player_id: str) -> Key:
    return ROOM_LIST_ENTRY.key(player=player_id, created=room.created, room=room.id)


def name_key(room_id: str, name: str) -> Key:
    return MEMBER_NAME.key(room=room_id, digest=short_digest(folded(name)))


def device_digest(room_id: str, mark: str | None) -> str | None:
    """It differs from room to room, so the store does not show where else a browser has been."""
    return short_digest([room_id, mark]) if mark else None


def note_device(room: Room, member: Member) -> list[Write]:
    key = SEEN_DEVICE.key(room=room.id, digest=member.device)
    return [pointer_to(room).overwrite(key)] if member.device else []


def may_know_device(ctx: Context, room: Room, digest: str) -> bool:
    key = SEEN_DEVICE.key(room=room.id, digest=digest)
    return not room.claims_complete or bool(ctx.store.get([key])[0])


def is_barred(ctx: Context, room: Room, mark: str | None) -> bool:
    digest = device_digest(room.id, mark)
    return bool(digest and ctx.store.get([BARRED_DEVICE.key(room=room.id, digest=digest)])[0])


def keep_name(room: Room, name: str) -> list[Write]:
    """The name stays claimed, as a digest, when its member has gone."""
    key = name_key(room.id, name)
    return [pointer_to(room).overwrite(key), *release_name(room.id, name, keep=key)]


def bar(room: Room, member: Member) -> list[Write]:
    """Keep a removed member's name and browser out."""
    writes: list[Write] = []
    if member.device:
        writes.append(
            pointer_to(room).overwrite(BARRED_DEVICE.key(room=room.id, digest=member.device))
        )
    return [*writes, *keep_name(room, member.name)] if member.name else writes


def release_name(room_id: str, name: str, keep: Key | None = None) -> list[Write]:
    """The oldest rooms claimed a name under a simpler folding, so that key goes too."""
    simple = short_digest(unicodedata.normalize("NFKC", name).casefold())
    keys = {name_key(room_id, name), MEMBER_NAME.key(room=room_id, digest=simple)}
    return [Delete(key) for key in sorted(keys) if key != keep]
