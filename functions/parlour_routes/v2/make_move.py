"""POST /v2/matches/{id}/moves"""

from parlour.http import V2, Reply, Request, route
from parlour.matches.playing import play
from parlour_routes._push import push, push_first
from parlour_routes.v2._common import MATCH_ID
from parlour_routes.v2._match_inputs import Move, RetryHeaders
from parlour_routes.v2._matches import Match, match_reply

_ERRORS = [
    "not_found",
    "match_not_started",
    "match_over",
    "not_your_turn",
    "idempotency_key_reused",
    "game_unavailable",
]


@route(
    V2,
    errors=_ERRORS,
    metric="Moves",
    params={"id": MATCH_ID},
    etag=True,
    game_refusals=True,
    after=push,
)
def handler(request: Request, body: Move, headers: RetryHeaders) -> Reply[Match]:
    """Make a move.

    Its `type` must be one of the match's own game. A move that is refused changes nothing. Bots
    answer within this request.
    """
    seated = play(request.ctx, request.caller, request.params["id"], dict(body), key=headers.key)
    push_first(request, seated.referee)
    return match_reply(request, seated)
