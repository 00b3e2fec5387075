"""POST /v2/matches"""

from typing import Any

from pydantic import Field

from parlour.http import V2, Reply, Request, route
from parlour.matches import starting
from parlour.model import Input
from parlour_routes.v2._common import RetryHeaders
from parlour_routes.v2._matches import Match, match_reply

_ERRORS = [
    *("account_required", "match_open", "not_enough_coins", "daily_played"),
    *("idempotency_key_reused", "not_seeded"),
]


class NewMatch(Input):
    game: str
    config: dict[str, Any] = Field(default_factory=dict)
    bots: int = Field(default=0, ge=0, description="How many of the last seats bots take.")
    daily: bool = Field(default=False, description="Play today's puzzle: one try for an account.")


@route(V2, status=201, errors=_ERRORS, metric="MatchesStarted")
def handler(request: Request, body: NewMatch, headers: RetryHeaders) -> Reply[Match]:
    """Start a match.

    With seats left free it is `waiting`, and others take them with its `joinCode`.
    """
    asked = starting.NewMatch(body.game, body.config, body.bots, body.daily)
    return match_reply(request, starting.start(request.ctx, request.caller, asked, key=headers.key))
