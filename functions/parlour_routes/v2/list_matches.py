"""GET /v2/matches"""

from parlour.games import registry
from parlour.http import V2, Request, route
from parlour.matches.listing import read_listing, with_players
from parlour.matches.match import Status
from parlour_routes.v2._common import PageQuery
from parlour_routes.v2._summaries import MatchBrief, MatchList


class MatchQuery(PageQuery):
    game: str | None = None
    status: Status | None = None


@route(V2)
def handler(request: Request, query: MatchQuery) -> MatchList:
    """List my matches, newest first.

    With a filter, a page may be short, or empty, while `next` is set.
    """
    listing = with_players(request.ctx, read_listing(request.ctx, request.caller, **dict(query)))
    page = listing.page
    # A player may have matches of a game that is no longer installed.
    if query.game is not None and not (page.items or page.next or query.cursor):
        registry.find(query.game)
    return MatchList(items=[MatchBrief.of(row, listing) for row in page.items], next=page.next)
