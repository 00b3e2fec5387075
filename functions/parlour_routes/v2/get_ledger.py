"""GET /v2/me/ledger"""

from pydantic import Field

from parlour.clock import rfc3339
from parlour.http import V2, Request, route
from parlour.matches.loading import current_player
from parlour.model import Model
from parlour.players.wallet import read_ledger
from parlour_routes.v2._common import Id, Next, PageQuery, Time


class LedgerEntry(Model):
    at: Time
    amount: int
    balance: int = Field(description="The balance after this change.")
    reason: str = Field(examples=["opening", "letter", "miss", "win", "timeout", "daily", "grant"])
    match_id: Id | None


class Ledger(Model):
    items: list[LedgerEntry]
    next: Next


@route(V2)
def handler(request: Request, query: PageQuery) -> Ledger:
    """List every change to my coins, newest first."""
    player = current_player(request.ctx, request.caller)
    page = read_ledger(request.ctx, player.id, query.limit, query.cursor)
    entries = [LedgerEntry(**row.model_dump() | {"at": rfc3339(row.at)}) for row in page.items]
    return Ledger(items=entries, next=page.next)
