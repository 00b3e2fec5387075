from parlour.http import Request, Sample, route
from parlour.matches.listing import read_listing
from parlour.matches.loading import settled_referees
from parlour_routes.classic.minesweeper._api import CALLER_ERRORS, MINESWEEPER, caller_of
from parlour_routes.classic.minesweeper._boards import (
    MinesweeperGame,
    MinesweeperGames,
    MinesweeperPage,
)


@route(
    MINESWEEPER,
    "GET /v1/games",
    access="optional",
    role="classic",
    sample=Sample(by="nickname"),
    errors=CALLER_ERRORS,
)
def handler(request: Request, query: MinesweeperPage) -> MinesweeperGames:
    """List my Minesweeper matches with their boards, newest first."""
    ctx = request.ctx
    page = read_listing(ctx, caller_of(request), game="minesweeper", **dict(query)).page
    referees = settled_referees(ctx, [summary.match_id for summary in page.items])
    return MinesweeperGames(games=list(map(MinesweeperGame.of, referees)), next=page.next)
