"""Signing up with a guest's session: the guest becomes the account, matches and all."""

from parlour.accounts.signup import Application, sign_up
from parlour.catching_up import show_new_name
from parlour.context import LONG_WORK, Context
from parlour.errors import ignoring
from parlour.player_data import keep_records
from parlour.players import backlog, guest_index
from parlour.players.caller import Caller, identify
from parlour.players.fields import NewAccount
from parlour.players.lost_names import refuse_lost
from parlour.players.sessions import SignedIn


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
        guest = identify(ctx, caller)
        refuse_lost(guest, details.username, "username")
        guest.renamed = None
        behind, guest.expires = backlog.fall_behind(ctx, guest), None
        keep_records(ctx, guest)
        return application.grant(guest, behind, *guest_index.removal(guest))

    account = ctx.retry(attempt)
    show_new_name(ctx, account.player, stop_at)  # Only now is the name certain.
    return account


def _is_guest(ctx: Context, caller: Caller) -> bool:
    with ignoring("unauthenticated"):
        return ctx.retry(lambda: identify(ctx, caller)).kind == "guest"
    return False
