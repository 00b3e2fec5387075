"""POST /v2/matches/{id}/bots"""

from parlour.http import V2, Reply, Request, route
from parlour.lobby.bots import fill_with_bots
from parlour_routes._push import push
from parlour_routes.v2._common import MATCH_ID
from parlour_routes.v2._match_inputs import RetryHeaders
from parlour_routes.v2._matches import Match, match_reply

_ERRORS = [
    *("not_found", "creator_required", "match_started", "match_over"),
    *("idempotency_key_reused", "game_unavailable"),
]


@route(V2, errors=_ERRORS, params={"id": MATCH_ID}, etag=True, after=push)
def handler(request: Request, headers: RetryHeaders) -> Reply[Match]:
    """Give the empty seats of a match that I made to bots, which starts it."""
    seated = fill_with_bots(request.ctx, request.caller, request.params["id"], headers.key)
    return match_reply(request, seated)
