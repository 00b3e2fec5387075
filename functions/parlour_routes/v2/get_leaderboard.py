"""GET /v2/leaderboards/{board}"""

from parlour.clock import day_of
from parlour.http import V2, Request, route
from parlour.http.route import Param
from parlour.standings.leaderboards import read_board
from parlour_routes.v2._leaderboards import BoardQuery, Leaderboard, Placing

_BOARD = Param("A board's name, as `GET /v2/games` lists them.", "number")


@route(V2, session="none", errors=["not_found"], params={"board": _BOARD})
def handler(request: Request, query: BoardQuery) -> Leaderboard:
    """Read a leaderboard: each account's best solo win."""
    day = day_of(query.day) if query.day else None
    page = read_board(request.ctx, request.params["board"], query.limit, query.cursor, day)
    return Leaderboard(items=[Placing.of(ranked) for ranked in page.items], next=page.next)
