"""POST /v2/matches/{id}/resign"""

from parlour.http import V2, Reply, Request, route
from parlour.matches.playing import resign
from parlour_routes._push import push
from parlour_routes.v2._common import MATCH_ID
from parlour_routes.v2._matches import Match, match_reply


@route(
    V2,
    errors=["not_found", "match_over", "game_unavailable"],
    params={"id": MATCH_ID},
    etag=True,
    after=push,
)
def handler(request: Request) -> Reply[Match]:
    """Resign.

    While the match waits for players this frees the seat, or abandons the match if you made it.
    """
    return match_reply(request, resign(request.ctx, request.caller, request.params["id"]))
