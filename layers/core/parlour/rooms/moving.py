"""Moving a member's place, with its name and results, from one player to another."""

from collections.abc import Sequence
from functools import partial

from parlour.context import LONG_WORK, Context
from parlour.errors import Coded, Refused, busy, ignoring
from parlour.matches.match import Match, match_key
from parlour.matches.transaction import Transaction
from parlour.players.caller import Caller, identify
from parlour.players.player import Player, player_key
from parlour.rooms import claims
from parlour.rooms.loading import places_of
from parlour.rooms.room import Member, Room, member_key, removed
from parlour.rooms.summary import members_changed
from parlour.storage import Write


def move_place(ctx: Context, room: Room, member: Member, to: Player, own: Member | None) -> Member:
    """This is one commit. `own` is the row that the player `to` has in the room, if any."""
    if own and own.removed:
        raise removed()
    if own and own.has_place and own.tries:  # Those results would be lost.
        detail = Coded(
            "has_own_place",
            "You have played in this room under another name, so you cannot take this place.",
        )
        raise Refused("already_joined", detail)
    arrived = member.model_copy(update={"player": to.id, "banned": False})
    arrived.came_in, arrived.left = len(room.round_ends), False
    arrived.revision = own.revision if own else 0
    given_up = [own] if own and own.has_place else []
    writes = [
        member.nameless(moved=True).write(room.id),
        arrived.write(room.id),
        claims.pointer_to(room).overwrite(claims.list_key(room, to.id)),
        *claims.note_device(room, arrived),
        *(write for each in given_up for write in claims.release_name(room.id, each.name)),
        *members_changed(ctx, room.id, arrived, *(each.nameless(moved=True) for each in given_up)),
    ]
    ctx.announce_room(room.id, [room.host, member.player, to.id])
    _commit_with_match(ctx, member, to, writes)
    return arrived


def _commit_with_match(ctx: Context, member: Member, to: Player, writes: Sequence[Write]) -> None:
    """The member's latest match goes along. Earlier ones can no longer change the results."""
    keys = [match_key(member.tries[max(member.tries)].match)] if member.tries else []
    match = Match.live(ctx.store.get(keys)[0], ctx.clock.now()) if keys else None
    if match is None:
        ctx.store.commit([to.write(), *writes])  # So that a deletion under way notices.
        return
    transaction, earlier = Transaction(ctx, match), match.seat(0)
    transaction.seat(0, to)
    sitter = match.seat(0).model_dump(include={"player", "kind", "name", "order", "expires"})
    match.seats[0] = earlier.model_copy(update=sitter | {"share": None})
    match.version += 1
    transaction.add(*writes)
    transaction.commit()


def move_guests_places(ctx: Context, caller: Caller, account_id: str) -> None:
    """For a guest who has signed in. If time runs out, signing in again moves the rest."""
    stop_at = ctx.clock.now() + LONG_WORK
    with ignoring("unauthenticated"):
        if (guest := ctx.retry(lambda: identify(ctx, caller))).kind != "guest":
            return
        for room, _ in ctx.retry(lambda: places_of(ctx, guest.id)):
            if ctx.clock.now() > stop_at:
                raise busy()
            with ignoring("removed"):
                ctx.retry(partial(_move_to_account, ctx, room, guest.id, account_id))


def _move_to_account(ctx: Context, room: Room, guest_id: str, account_id: str) -> None:
    keys = [player_key(account_id), member_key(room.id, guest_id), member_key(room.id, account_id)]
    (account_item, *rows), now = ctx.store.get(keys), ctx.clock.now()
    account, (member, own) = Player.live(account_item, now), (Member.live(r, now) for r in rows)
    if not account or account.deleting or (own and own.has_place):
        return
    # A teacher may sign in on a pupil's device. The host's screen would then play those rounds.
    if member and member.has_place and account_id != room.host:
        move_place(ctx, room, member, account, own)
