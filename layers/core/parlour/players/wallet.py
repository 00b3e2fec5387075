"""Coins. `change` is the only way that a balance moves, and it always yields a ledger row."""

from parlour.context import Context
from parlour.errors import Coded, Refused
from parlour.paging import Page, checked_cursor, newest_first
from parlour.players.player import RECEIPTS_KEPT, Player, load_player
from parlour.players.records import LEDGER_ROW
from parlour.storage import Put, Record

OPENING_COINS = 100
LARGEST_GRANT = 10**9


class LedgerRow(Record):
    at: int
    amount: int
    balance: int
    reason: str
    match_id: str | None = None


def change(player: Player, amount: int, reason: str, at: int, match_id: str | None = None) -> Put:
    """Move the balance in memory. Commit the row returned together with the player's record."""
    if player.coins + amount < 0:
        coins = "1 coin" if amount == -1 else f"{-amount:,} coins"
        detail = Coded(
            "balance_too_low",
            f"The balance is {player.coins:,}, so {coins} cannot be taken.",
            count=player.coins,
        )
        raise Refused("not_enough_coins", detail)
    player.coins += amount
    player.ledger_rows += 1
    row = LedgerRow(at=at, amount=amount, balance=player.coins, reason=reason, match_id=match_id)
    return row.overwrite(LEDGER_ROW.key(player=player.id, row=player.ledger_rows))


def grant(ctx: Context, player_id: str, amount: int) -> Player:
    """Give or take coins with no entry in the operators' log: for samples and tests."""
    receipt = ctx.new_token()

    def attempt() -> Player:
        now = ctx.clock.now()
        player = load_player(ctx.store, player_id, now)
        if player is None or player.deleting or not player.is_account:
            raise Refused("not_found", Coded("no_such_player", "There is no such account."))
        if receipt not in player.grants:
            player.grants = [*player.grants, receipt][-RECEIPTS_KEPT:]
            row = change(player, amount, "grant", now)
            ctx.store.commit([player.write(), row])
        return player

    return ctx.retry(attempt)


def read_ledger(ctx: Context, player_id: str, limit: int, cursor: str | None) -> Page[LedgerRow]:
    """Newest first."""
    after = checked_cursor(cursor, "[0-9]{10}")
    items, more = ctx.retry(
        lambda: newest_first(ctx.store, LEDGER_ROW, limit, after, player=player_id)
    )
    return Page([LedgerRow.of(item) for item in items], more)
