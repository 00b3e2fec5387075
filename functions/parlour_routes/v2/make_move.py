from parlour.http import V2, Reply, Request, Sample, route
from parlour.matches.playing import play
from parlour_routes import samples
from parlour_routes._push import push, push_first
from parlour_routes.models.common import MATCH_ID, MoveHeaders
from parlour_routes.models.matches import Match, Move, match_reply

_ERRORS = [
    "not_found",
    "match_not_started",
    "match_over",
    "not_your_turn",
    "stale_move",
    "idempotency_key_reused",
    "game_unavailable",
    "game_failed",
]


@route(
    V2,
    "POST /v2/matches/{id}/moves",
    access="owner",
    role="matches",
    sample=Sample(
        by="ada",
        url=f"/v2/matches/{samples.OPEN_NUMBER}/moves",
        body={"type": "number", "number": 50},
    ),
    errors=_ERRORS,
    metric="Moves",
    params={"id": MATCH_ID},
    etag=True,
    game_refusals=True,
    after=push,  # For a refused move, which can still have settled a timeout.
    slow="sometimes",  # A bot may think.
)
def handler(request: Request, body: Move, headers: MoveHeaders) -> Reply[Match]:
    """Make a move.

    Its `type` must be one of the match's own game. A move that is refused changes nothing. Bots
    answer within this request.
    """
    seated = play(
        request.ctx,
        request.caller,
        request.params["id"],
        dict(body),
        key=headers.key,
        if_moves_made=headers.if_moves_made,
    )
    push_first(request, seated.referee)
    return match_reply(request, seated)
