"""Keeping a guest for as long as they keep coming back."""

from parlour.catching_up import catch_up
from parlour.clock import SECOND
from parlour.context import Context
from parlour.errors import ignoring
from parlour.player_data import keep_records
from parlour.players import backlog, guest_index
from parlour.players.caller import Caller, identify
from parlour.players.player import GUEST_RECORDS_MARGIN, GUEST_SESSION, Player

# The player is waiting for a reply. What is not done by then, their next request continues.
_WORK_FOR = 2 * SECOND


def renew_guest(ctx: Context, caller: Caller, digest: str) -> None:
    """Extend the guest's session. About once a month, their records are extended too.

    An account comes here only to continue a backlog that the worker has left.
    """

    def attempt() -> Player:
        guest, now = identify(ctx, caller), ctx.clock.now()
        if not guest.session_ends_soon(now):
            return guest
        writes = []
        if not guest.renew(now):
            writes.append(backlog.fall_behind(ctx, guest))
            guest.expires = now + GUEST_SESSION + GUEST_RECORDS_MARGIN
            guest.renew(now)
            keep_records(ctx, guest)
        # With a digest, a signed token works after a restore too.
        guest.sessions[0].digest = guest.sessions[0].digest or digest
        ctx.store.commit([guest.write(), guest_index.entry(guest), *writes])
        return guest

    if ctx.retry(attempt).backlog:
        with ignoring("busy"):
            catch_up(ctx, caller.player_id, ctx.clock.now() + _WORK_FOR)
