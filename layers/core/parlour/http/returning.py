"""After a guest's request, extend their session and their cookie if that is due."""

from parlour.errors import ignoring
from parlour.http.browser import guest_cookie
from parlour.http.request import Request
from parlour.http.telemetry import best_effort
from parlour.players.sessions import digest_of

# The other roles cannot write, or serve only accounts.
RENEWING_ROLES = ("accounts", "matches", "rooms", "classic")


def renew(request: Request) -> list[str]:
    """Gives the cookies to set. If this fails, the guest's next request tries again."""
    ctx = request.ctx
    if not (ctx.due_guests and request.token):
        return []
    with best_effort("renew"), ignoring("unauthenticated", "busy"):
        # A move renews its player in its own commit.
        if ctx.due_guests[-1].due_for_renewal(ctx.clock.now()):
            # Imported here, so that a cold start does not pay for every feature.
            from parlour.accounts.renewing import renew_guest

            renew_guest(ctx, request.caller, digest_of(request.token))
        if not (request.authorization or ctx.due_guests[-1].is_account):
            return guest_cookie(request, request.token)
    return []
