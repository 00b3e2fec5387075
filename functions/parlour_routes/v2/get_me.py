"""GET /v2/me"""

from parlour.http import V2, Request, route
from parlour.matches.loading import current_player
from parlour_routes.v2._players import Player


@route(V2)
def handler(request: Request) -> Player:
    """Who am I, and what is my balance?"""
    return Player.of(current_player(request.ctx, request.caller))
