"""GET /v2/me/ledger"""

from parlour.http import V2, Request, route
from parlour.matches.loading import current_player
from parlour.players.wallet import read_ledger
from parlour_routes.v2._common import PageQuery
from parlour_routes.v2._ledger import Ledger, LedgerEntry


@route(V2)
def handler(request: Request, query: PageQuery) -> Ledger:
    """List every change to my coins, newest first."""
    player = current_player(request.ctx, request.caller)
    page = read_ledger(request.ctx, player.id, query.limit, query.cursor)
    return Ledger(items=[LedgerEntry.of(row) for row in page.items], next=page.next)
