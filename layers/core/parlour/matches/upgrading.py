"""Signing up with a guest's session: the guest becomes the account, matches and all."""

from parlour.context import LONG_WORK, Context
from parlour.errors import busy, ignoring
from parlour.matches.draft import Draft
from parlour.matches.match import Match, match_key
from parlour.matches.rows import DONE, OPEN, SeatRow
from parlour.players.caller import Caller, identify
from parlour.players.fields import NewAccount
from parlour.players.player import Player
from parlour.players.sessions import SignedIn
from parlour.players.signup import Application, sign_up
from parlour.storage import Table, read_all


def sign_up_or_upgrade(
    ctx: Context, details: NewAccount, caller: Caller | None, address: str
) -> SignedIn:
    if caller is None or not _is_guest(ctx, caller):
        return sign_up(ctx, details, address)
    application = Application(ctx, details, address)
    stop_at = ctx.clock.now() + LONG_WORK

    def attempt() -> SignedIn:
        if done := application.outcome(caller.player_id):
            return done
        # A match started after this read changes the record, and so sends us round again.
        guest = identify(ctx, caller)
        for row in _rows(ctx, guest.id):
            if row.expires is not None:
                _update_seat(ctx, row.match_id, guest, stop_at)
        return application.grant(guest)

    account = ctx.retry(attempt)
    # Only now is the name certain. If time runs out, each seat takes it at its next move.
    with ignoring("busy"):
        for row in ctx.retry(lambda: _rows(ctx, caller.player_id)):
            if row.seats > 1:
                _update_seat(ctx, row.match_id, account.player, stop_at)
    return account


def _is_guest(ctx: Context, caller: Caller) -> bool:
    with ignoring("unauthenticated"):
        return ctx.retry(lambda: identify(ctx, caller)).kind == "guest"
    return False


def _rows(ctx: Context, player_id: str) -> list[SeatRow]:
    """Open rows first, so that a match that ends meanwhile is seen twice, never missed."""
    return [
        SeatRow.of(item)
        for prefix in (OPEN, DONE)
        for item in read_all(ctx.store, Table.SEATS, player_id, prefix)
    ]


def _update_seat(ctx: Context, match_id: str, player: Player, stop_at: int) -> None:
    """Keep a match for good, under its player's present name. Safe to repeat."""

    def attempt() -> None:
        match = Match.live(ctx.store.get([match_key(match_id)])[0], ctx.clock.now())
        if match and (index := match.seat_of(player.id)) is not None:
            draft = Draft(ctx, match, player)
            seat = match.seat(index)
            seat.expires, seat.name, seat.kind = None, player.name, player.kind
            match.version += 1
            draft.commit()

    if ctx.clock.now() > stop_at:
        raise busy()
    ctx.retry(attempt)
