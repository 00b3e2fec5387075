"""What happens to a player's rooms when the player is renamed, banned or deleted."""

from collections.abc import Callable
from functools import partial

from parlour.context import Context
from parlour.matches.seat_names import with_numbers
from parlour.players.lost_names import is_lost, lost_names
from parlour.players.player import Player, player_key
from parlour.players.player_data import PlayerData, nothing
from parlour.rooms import claims
from parlour.rooms.claims import RoomPointer
from parlour.rooms.deleting import erase_room
from parlour.rooms.loading import members_of, places_of
from parlour.rooms.records import ROOM_LIST_ENTRY
from parlour.rooms.renaming import rename_member
from parlour.rooms.room import LONGEST_OPEN, Member, Room, member_key, room_key
from parlour.rooms.saving import room_writes
from parlour.rooms.summary import members_changed
from parlour.storage import Delete, Write


def close_rooms(ctx: Context, host: Player) -> list[Callable[[], None]]:
    """Close those that this player hosts, as a ban does."""
    # A room closes by itself, so only the latest can be open.
    since = f"{max(0, ctx.clock.now() - LONGEST_OPEN):014d}"
    rows = ROOM_LIST_ENTRY.read_all(ctx.store, player=host.id)
    ids = [RoomPointer.of(row).room_id for row in rows if row.key.sort >= since]
    now = ctx.clock.now()
    rooms = (Room.live(item, now) for item in ctx.store.get([*map(room_key, ids)]))
    still_open = (room for room in rooms if room and room.status(now) != "closed")
    return [partial(_close, ctx, room.id, host.id) for room in still_open]


def _close(ctx: Context, room_id: str, host_id: str) -> None:
    now = ctx.clock.now()
    room = Room.live(ctx.store.get([room_key(room_id)])[0], now)
    if room and room.host == host_id and room.status(now) != "closed":
        room.closes_at = now
        ctx.announce_room(room_id, [member.player for member in members_of(ctx, room_id)])
        ctx.store.commit(room_writes(ctx, room))


def ban(ctx: Context, player: Player) -> list[Callable[[], None]]:
    return [*close_rooms(ctx, player), *mark_places(ctx, player)]


def mark_places(ctx: Context, player: Player) -> list[Callable[[], None]]:
    """Note on each of the player's places whether they are banned, which hides their name."""
    stale = (room for room, member in places_of(ctx, player.id) if member.banned != player.banned)
    return [partial(_mark, ctx, room, player.id) for room in stale]


def _mark(ctx: Context, room: Room, player_id: str) -> None:
    player, member = _read_place(ctx, room, player_id)
    if player and member and member.banned != player.banned:
        member.banned = player.banned
        ctx.announce_room(room.id, [room.host])
        ctx.store.commit([member.write(room.id), *members_changed(ctx, room.id, member)])


def rename_places(ctx: Context, player: Player) -> list[Callable[[], None]]:
    """A member chooses a name in each room. It changes only if an operator took that name away."""
    places = places_of(ctx, player.id) if lost_names(player) else []
    stale = (room for room, member in places if is_lost(player, member.name))
    return [partial(_rename, ctx, room, player.id) for room in stale]


def _rename(ctx: Context, room: Room, player_id: str) -> None:
    player, member = _read_place(ctx, room, player_id)
    if player and member and is_lost(player, member.name):
        names = with_numbers(player.name)
        free = next(
            name for name in names if not ctx.store.get([claims.name_key(room.id, name)])[0]
        )
        ctx.announce_room(room.id, [room.host, player_id])
        ctx.store.commit(rename_member(ctx, room, member, free))


def _read_place(ctx: Context, room: Room, player_id: str) -> tuple[Player | None, Member | None]:
    items = ctx.store.get([player_key(player_id), member_key(room.id, player_id)])
    member = Member.live(items[1], now := ctx.clock.now())
    return Player.live(items[0], now), member if member and member.has_place else None


def erase_rooms(ctx: Context, player_id: str) -> int:
    """The rooms that they host go whole. In the others, their name goes and their results stay."""
    rows = ROOM_LIST_ENTRY.query(ctx.store, 1, player=player_id)
    for row in rows:
        room_id = RoomPointer.of(row).room_id
        room, member = ctx.store.get([room_key(room_id), member_key(room_id, player_id)])
        if room and Room.of(room).host == player_id:
            erase_room(ctx, Room.of(room))
        elif member:
            writes = _leave(ctx, Room.of(room) if room else None, room_id, Member.of(member))
            ctx.store.commit([Delete(row.key), Delete(member.key, member.revision), *writes])
        else:
            ctx.store.commit([Delete(row.key)])
    return len(rows)


def _leave(ctx: Context, room: Room | None, room_id: str, member: Member) -> list[Write]:
    """The name stays claimed, or a pupil could delete a bad result and try again."""
    if not member.has_place:
        return []
    if room is None:
        return claims.release_name(room_id, member.name)
    ctx.announce_room(room_id, [room.host])
    left = member.nameless(player="", revision=0, removed=not member.tries)
    return [
        *claims.keep_name(room, member.name),
        *([left.write(room_id)] if left.has_place else []),
        *members_changed(ctx, room_id, left),
    ]


PLAYER_DATA = PlayerData(
    keep=nothing,  # A member's records last as long as the room.
    rename=rename_places,
    ban=ban,
    unban=mark_places,
    erase=erase_rooms,
)
