"""Codes with which a host moves a member's place to another device."""

from parlour.clock import HOUR
from parlour.context import Context
from parlour.digests import short_digest
from parlour.errors import Coded, Refused
from parlour.players import throttle
from parlour.players.caller import Caller
from parlour.players.player import Player, load_player
from parlour.rooms import claims
from parlour.rooms.codes import draw_code
from parlour.rooms.loading import find_member, members_of, visit_as_host
from parlour.rooms.moving import move_place
from parlour.rooms.room import MOST_MEMBERS, Handover, Member, Room, no_such_member

LIFE = HOUR
# For each host. It is enough for a full room to change devices.
HANDOVERS = throttle.Cap("handovers", MOST_MEMBERS + 250)


def make_code(ctx: Context, caller: Caller, room_id: str, member_id: str) -> str:
    """It replaces any earlier code for this member."""
    room = ctx.retry(lambda: visit_as_host(ctx, caller, room_id)).room
    room.require_open(ctx.clock.now())
    throttle.count(ctx, HANDOVERS.on(room.host))
    code = room.code + draw_code(ctx)
    handover = Handover(digest=short_digest(code), expires=ctx.clock.now() + LIFE)

    def attempt() -> None:
        member = find_member(ctx, room_id, member_id)
        if member is None or not member.player:
            raise no_such_member()
        if _is_barred(ctx, member):
            raise Refused(
                "banned",
                Coded("member_banned", "This member has been banned, so their place cannot move."),
            )
        member.handover = handover
        ctx.store.commit([member.write(room_id)])

    ctx.retry(attempt)
    return code


def take_over(
    ctx: Context, room: Room, player: Player, own: Member | None, code: str, device: str | None
) -> Member | None:
    """The place that this code gives, or None if the code does not work."""
    member = place_for(ctx, room, code, player.id)
    if member is None or member.handover is None or member.handover.used:
        return member
    room.require_open(ctx.clock.now())
    room.require_account(player)
    member.handover.used, member.device = True, device
    if member.player != player.id:
        return move_place(ctx, room, member, player, own)
    ctx.store.commit([member.write(room.id), *claims.note_device(room, member)])
    return member


def place_for(ctx: Context, room: Room, code: str, player_id: str | None) -> Member | None:
    digest, now = short_digest(code), ctx.clock.now()
    for member in members_of(ctx, room.id):
        if (handover := member.handover) and handover.digest == digest and now < handover.expires:
            # A used code still works for its user, whose first reply may have been lost.
            works = member.player == player_id if handover.used else not _is_barred(ctx, member)
            return member if works else None
    return None


def _is_barred(ctx: Context, member: Member) -> bool:
    """A guest who has expired is not barred: a code is how that pupil gets the place back."""
    holder = load_player(ctx.store, member.player, ctx.clock.now())
    return holder is not None and (holder.banned or holder.deleting)
