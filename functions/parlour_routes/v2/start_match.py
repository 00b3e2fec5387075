from parlour.http import V2, Reply, Request, Sample, route
from parlour.lobby import starting
from parlour.lobby.public import PublicRequest
from parlour.matches.playing import may_think
from parlour_routes._push import push
from parlour_routes.models.common import RetryHeaders
from parlour_routes.models.matches import Match, NewMatch, match_reply

_ERRORS = [
    *("account_required", "match_open", "not_enough_coins", "daily_played"),
    *("idempotency_key_reused", "not_seeded", "game_unavailable", "game_failed"),
]


@route(
    V2,
    "POST /v2/matches",
    access="player",
    role="matches",
    sample=Sample(by="ada", body={"game": "cards", "bots": 1}),
    status=201,
    errors=_ERRORS,
    metric="MatchesStarted",
    etag=True,
    after=push,
    slow="sometimes",  # A bot may think.
)
def handler(request: Request, body: NewMatch, headers: RetryHeaders) -> Reply[Match]:
    """Start a match.

    With seats left free it is `waiting`, and others take them with its `joinCode`. With `public`
    you get a seat in the public match that waits with this config, or else in a new one.
    """
    if may_think(body.game, body.config, has_bots=body.bots > 0):
        request.ctx.before_slow_work()
    kind = PublicRequest if body.public else starting.MatchRequest
    asked = kind(body.game, body.config, body.bots, body.daily, body.wait_seconds)
    return match_reply(request, starting.start(request.ctx, request.caller, asked, key=headers.key))
