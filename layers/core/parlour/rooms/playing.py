"""A member's match for a round. It is created when the member first asks for it."""

from parlour.context import Context
from parlour.errors import Coded, Refused, ignoring
from parlour.games import registry
from parlour.lobby.dealing import Secrets
from parlour.matches.deal import Deal, open_match
from parlour.matches.loading import Seated, charge_overdue, find_seat
from parlour.players.caller import Caller
from parlour.players.player import Player
from parlour.rooms.loading import visit
from parlour.rooms.records import ROOM_ROUND, ROUND_SECRETS, RoomRound
from parlour.rooms.room import Member, Room, Try, no_such_room, room_key
from parlour.storage import Conflict


def play_round(ctx: Context, caller: Caller, room_id: str) -> Seated:
    """The try is noted in the same commit as its match, so there is never a second."""
    match_id = ctx.new_id()

    def attempt() -> Seated:
        room, player, member = visit(ctx, caller, room_id)
        if member is None:
            raise Refused(
                "not_found",
                Coded("not_a_member", "Join the room with its code before you play in it."),
            )
        if (status := room.status(ctx.clock.now())) != "playing":
            raise _no_round(
                Coded("room_closed", "This room has closed.")
                if status == "closed"
                else "Wait for the host."
            )
        if room.moved_on:  # Stored first, so that a pause cannot take back a round that is in play.
            ctx.store.commit([room.put(room_key(room_id))])
        round_ = len(member.tries if room.pace == "own" else room.round_ends)
        if tried := member.tries.get(round_):
            seated = _resume(ctx, caller, tried)
            if seated and (room.pace == "host" or not seated.match.over or tried.match == match_id):
                return seated
            if room.pace == "host":
                raise _no_round(Coded("round_played", "You have had your try at this round."))
            # Settling may have written the member and the player, so they are read again.
            room, player, member = visit(ctx, caller, room_id)
            if member is None or len(member.tries) != round_:
                raise Conflict
        if (round_ := round_ + (room.pace == "own")) > room.rounds:
            raise _no_round(Coded("all_rounds_played", "You have played every round."))
        return _deal(ctx, match_id, room, round_, charge_overdue(ctx, player), member)

    return ctx.retry(attempt)


def _no_round(detail: str) -> Refused:
    return Refused("no_round", detail)


def _resume(ctx: Context, caller: Caller, tried: Try) -> Seated | None:
    with ignoring("not_found"):  # A guest's match expires before the room does.
        transaction, seat, player = find_seat(ctx, caller, tried.match)
        transaction.settle(ctx.clock.now())
        return Seated(transaction.referee, seat, player)
    return None


def _deal(
    ctx: Context, match_id: str, room: Room, round_: int, player: Player, member: Member
) -> Seated:
    game = registry.find_version(room.game, room.rules_version)
    [item] = ctx.store.get([ROUND_SECRETS.key(room=room.id, round=round_)])
    if item is None:
        raise no_such_room()
    secrets, now = Secrets.of(item), ctx.clock.now()
    closes = min(room.end_of(round_), room.time_up(now))
    if closes <= now:
        raise _no_round(Coded("round_ended", "That round has just ended."))
    late = max(0, now - (room.round_began or now))
    member.tries[round_] = Try(match=match_id, closes=room.time_up(now), late=late)
    member.left = False
    deal = Deal(
        game,
        game.config_type.model_validate(room.config),
        secrets.seed,
        secrets.setup,
        [player],
        practice=True,
        closes_at=closes,
        withheld=True,
        origin=ROOM_ROUND.entry(RoomRound(id=room.id, round=round_, host=room.host)),
        writes=[member.write(room.id)],
    )
    transaction = open_match(ctx, match_id, deal, now)
    transaction.commit()
    return Seated(transaction.referee, 0, player)
