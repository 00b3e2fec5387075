"""GET /v1/games"""

from parlour.http import Request, route
from parlour.matches.listing import list_matches
from parlour.matches.loading import settled_matches
from parlour.matches.referee import Referee
from parlour_routes.classic.minesweeper._api import CALLER_ERRORS, MINESWEEPER, caller_of
from parlour_routes.classic.minesweeper._boards import (
    MinesweeperGame,
    MinesweeperGames,
    MinesweeperPage,
)


@route(MINESWEEPER, session="optional", errors=CALLER_ERRORS)
def handler(request: Request, query: MinesweeperPage) -> MinesweeperGames:
    """List my Minesweeper matches with their boards, newest first."""
    ctx = request.ctx
    page = list_matches(ctx, caller_of(request), game="minesweeper", **dict(query))
    matches = ctx.retry(lambda: settled_matches(ctx, [row.match_id for row in page.items]))
    games = [MinesweeperGame.of(Referee(match)) for match in matches.values()]
    return MinesweeperGames(games=games, next=page.next)
