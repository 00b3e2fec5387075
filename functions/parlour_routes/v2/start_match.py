"""POST /v2/matches"""

from parlour.http import V2, Reply, Request, route
from parlour.lobby import starting
from parlour_routes.v2._match_inputs import NewMatch, RetryHeaders
from parlour_routes.v2._matches import Match, match_reply

_ERRORS = [
    *("account_required", "match_open", "not_enough_coins", "daily_played"),
    *("idempotency_key_reused", "not_seeded", "game_unavailable"),
]


@route(V2, status=201, errors=_ERRORS, metric="MatchesStarted", etag=True)
def handler(request: Request, body: NewMatch, headers: RetryHeaders) -> Reply[Match]:
    """Start a match.

    With seats left free it is `waiting`, and others take them with its `joinCode`.
    """
    asked = starting.MatchRequest(body.game, body.config, body.bots, body.daily)
    return match_reply(request, starting.start(request.ctx, request.caller, asked, key=headers.key))
