"""POST /API/JoinGame"""

from parlour.errors import Refused
from parlour.http import Request, route
from parlour.matches.joining import join_by_id
from parlour.matches.loading import read_by_origin
from parlour_routes.classic.mastermind._api import JOIN_ERRORS, MASTERMIND, ORIGIN, why_not_joined
from parlour_routes.classic.mastermind._inputs import MastermindJoin, named
from parlour_routes.classic.mastermind._replies import MastermindBegun, MastermindJoined, joined


@route(MASTERMIND, session="none", errors=JOIN_ERRORS)
def handler(request: Request, body: MastermindJoin) -> MastermindBegun | MastermindJoined:
    """Take a free seat.

    Play starts when the last one is taken.
    """
    try:
        seated = join_by_id(request.ctx, named(request, body.player_name), body.game_id, ORIGIN)
    except Refused as refusal:
        if refusal.code not in ("match_full", "name_taken"):
            raise
        match = read_by_origin(request.ctx, body.game_id, ORIGIN).match
        raise why_not_joined(refusal, match) from None
    return joined(seated.referee)
