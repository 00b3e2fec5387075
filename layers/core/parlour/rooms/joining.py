"""Joining a room by its code, or by a handover code."""

from dataclasses import dataclass

from parlour.context import Context
from parlour.errors import Coded, Invalid, Refused
from parlour.players import throttle
from parlour.players.caller import Caller, identify_with
from parlour.players.lost_names import refuse_lost
from parlour.players.player import Player
from parlour.players.rude_names import require_polite
from parlour.rooms import claims, tally, teams
from parlour.rooms.claims import RoomPointer
from parlour.rooms.codes import TypedCode
from parlour.rooms.deleting import erase_room
from parlour.rooms.friendly_names import friendly_name
from parlour.rooms.handovers import take_over
from parlour.rooms.loading import Visit, members_of
from parlour.rooms.names import folded
from parlour.rooms.renaming import rename_member
from parlour.rooms.room import MOST_MEMBERS, Member, Room, member_key, removed, room_key
from parlour.storage import Conflict

_NAME_DRAWS = 20


@dataclass
class _Entry:
    name: str | None
    mark: str | None
    """The browser's."""
    team: int | None = None
    """Kept from one try to the next."""


def join_room(
    ctx: Context, caller: Caller, typed: str, name: str | None, mark: str | None = None
) -> Visit:
    code, entry = TypedCode.of(typed), _Entry(name, mark)
    wrong_codes = throttle.wrong_codes(caller)
    throttle.check(ctx, wrong_codes)
    entered: Room | None = None

    def attempt() -> Visit | None:
        nonlocal entered
        player, [item] = identify_with(ctx, caller, [code.key])
        pointer = RoomPointer.live(item, now := ctx.clock.now())
        if not pointer or not code.is_whole:
            return None
        keys = [room_key(pointer.room_id), member_key(pointer.room_id, player.id)]
        room_item, own_item = ctx.store.get(keys)
        if not (room := Room.live(room_item, now)):
            return None
        entered, own = room, Member.live(own_item, now)
        if code.is_handover:
            device = claims.device_digest(room.id, mark)
            member = take_over(ctx, room, player, own, code.text, device)
        else:
            member = _enter(ctx, room, player, own, entry)
        return Visit(room, player, member) if member else None

    found = ctx.retry(attempt)
    # A deletion takes the code away first. If it has, it may have missed what was just written.
    if (room := entered) and not ctx.retry(lambda: ctx.store.get([code.key]))[0]:
        ctx.retry(lambda: erase_room(ctx, room))
    elif found:
        return found
    throttle.count_each(ctx, wrong_codes)
    raise code.wrong()


def _enter(ctx: Context, room: Room, player: Player, own: Member | None, entry: _Entry) -> Member:
    name = entry.name if room.names == "typed" else None
    if own and own.has_place:
        return own if name is None or name == own.name else _rename(ctx, room, player, own, name)
    if (own and own.removed) or claims.is_barred(ctx, room, entry.mark):
        raise removed()
    if name is None and room.names == "typed":
        raise Invalid("name", Coded("missing", "Give a name to join with"))
    room.require_open(ctx.clock.now())
    room.require_account(player)
    if room.locked:
        raise Refused("room_locked", "The host has locked this room. Ask them to let you in.")
    return _admit(ctx, room, player, own, name, entry)


def _admit(
    ctx: Context, room: Room, player: Player, own: Member | None, name: str | None, entry: _Entry
) -> Member:
    if name is None:
        name = _free_friendly_name(ctx, room)
    else:
        _require_free_name(ctx, room, player, own, name)
    if own and own.tries:
        detail = Coded(
            "place_elsewhere",
            "Your place in this room has moved. Ask the host for a code to get it back.",
        )
        raise Refused("already_joined", detail)
    counts = tally.tally_of(ctx, room.id)
    if not (free := counts.free_places()):
        _require_same_row(ctx, room, player, own)
        raise Refused(
            "room_full",
            Coded("room_full", f"This room has its {MOST_MEMBERS:,} members.", most=MOST_MEMBERS),
        )
    # At random, so that those who join at once seldom want the same place.
    place = free[ctx.below(len(free))]
    member = Member(id=ctx.new_id(), player=player.id, name=name, place=place, expires=room.expires)
    member.revision = own.revision if own else 0
    member.device, member.came_in = claims.device_digest(room.id, entry.mark), len(room.round_ends)
    # A browser belongs to its latest member. Removing an earlier one then bars nobody else.
    earlier = _others_on_device(ctx, room, member)
    if room.teams:
        member.team = entry.team = entry.team or teams.next_team(ctx, room, counts)
    pointer = claims.pointer_to(room)
    ctx.announce_room(room.id, [room.host])
    ctx.store.commit(
        [
            player.write(),  # So that a deletion under way notices.
            member.write(room.id),
            *(e.model_copy(update={"device": None, "left": True}).write(room.id) for e in earlier),
            pointer.overwrite(claims.list_key(room, player.id)),
            pointer.put(claims.name_key(room.id, name)),
            *claims.note_device(room, member),
            tally.joined(ctx, room.id, member),
        ]
    )
    return member


def _others_on_device(ctx: Context, room: Room, member: Member) -> list[Member]:
    if not member.device or not claims.may_know_device(ctx, room, member.device):
        return []
    others = (other for other in members_of(ctx, room.id) if other.player != member.player)
    return [other for other in others if other.device == member.device]


def _free_friendly_name(ctx: Context, room: Room) -> str:
    for _ in range(_NAME_DRAWS):
        name = friendly_name(ctx, room.host_language)
        if not ctx.store.get([claims.name_key(room.id, name)])[0]:
            return name
    raise Conflict


def _rename(ctx: Context, room: Room, player: Player, member: Member, name: str) -> Member:
    same = folded(name) == folded(member.name)
    if same and (member.tries or room.locked):
        return member
    if member.tries:
        raise Refused(
            "already_joined",
            Coded("played_as", f"You have played in this room as {member.name}.", name=member.name),
        )
    room.require_open(ctx.clock.now())
    if room.locked:
        raise Refused(
            "room_locked",
            Coded(
                "name_locked",
                f"The host has locked this room, so you stay {member.name}.",
                name=member.name,
            ),
        )
    if not same:
        _require_free_name(ctx, room, player, member, name)
    throttle.count(ctx, throttle.PROFILE_CHANGES.on(player.id, room.id))
    ctx.announce_room(room.id, [room.host, player.id])
    ctx.store.commit(rename_member(ctx, room, member, name))
    return member


def _require_free_name(
    ctx: Context, room: Room, player: Player, own: Member | None, name: str
) -> None:
    require_polite(name)
    refuse_lost(player, name, "name")
    [claim] = ctx.store.get([claims.name_key(room.id, name)])
    # The oldest rooms have claims under another folding, so their members' names are compared too.
    members = [] if room.claims_complete else members_of(ctx, room.id)
    if claim or folded(name) in {folded(member.name) for member in members}:
        _require_same_row(ctx, room, player, own)
        raise Refused(
            "name_taken",
            Coded("name_taken_in_room", "That name is taken in this room. Add an initial."),
        )


def _require_same_row(ctx: Context, room: Room, player: Player, own: Member | None) -> None:
    """What stands in the player's way may be an earlier try of their own, which has just landed."""
    if Member.live(ctx.store.get([member_key(room.id, player.id)])[0], ctx.clock.now()) != own:
        raise Conflict
