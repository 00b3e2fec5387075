"""What becomes of a player's matches when the player is upgraded, renamed, banned or deleted."""

from collections.abc import Callable
from functools import partial

from parlour.context import Context
from parlour.errors import ignoring
from parlour.matches.match import Match, match_key
from parlour.matches.playing import give_up
from parlour.matches.summaries import DONE, OPEN, UNLISTED, Summary, summaries_of
from parlour.matches.transaction import Transaction
from parlour.players.player import Player
from parlour.storage import Delete, Item, Key, Table

_BATCH = 30  # Three deletes for each stay under a commit's limit of 100.


def keep_matches(ctx: Context, player: Player) -> list[Callable[[], None]]:
    expiring = (s for s in summaries_of(ctx.store, player.id, OPEN, DONE) if s.expires is not None)
    return [partial(_update_seat, ctx, summary.match_id, player, None) for summary in expiring]


def rename_seats(ctx: Context, player: Player) -> list[Callable[[], None]]:
    """Only where others have a seat. A solo match takes the name whenever it is read."""
    shared = (
        summary for summary in summaries_of(ctx.store, player.id, OPEN, DONE) if summary.seats > 1
    )
    return [partial(_update_seat, ctx, s.match_id, player, player.expires) for s in shared]


def resign_matches(ctx: Context, player: Player) -> list[Callable[[], None]]:
    seated = summaries_of(ctx.store, player.id, UNLISTED, OPEN)
    return [partial(_resign, ctx, s.match_id, player.id) for s in seated if s.status != "finished"]


def erase_matches(ctx: Context, player_id: str) -> int:
    """Expiry is ignored here: a match that has expired holds the name until it is tidied away."""
    items = ctx.store.query(Table.SEATS, player_id, limit=_BATCH)
    keys: set[Key] = set()
    for item in items:
        summary = Summary.of(item)
        if summary.seats > 1:
            _leave_shared(ctx, player_id, item, summary.match_id)
        else:
            keys |= {item.key, match_key(summary.match_id)}
            if summary.daily_score:
                keys.add(Key(Table.SCORES, *summary.daily_score))
    ctx.store.commit([Delete(key) for key in sorted(keys)])
    return len(items)


def _update_seat(ctx: Context, match_id: str, player: Player, expires: int | None) -> None:
    """Show a player's present name. A seat that has been kept for good stays so."""
    match = Match.live(ctx.store.get([match_key(match_id)])[0], ctx.clock.now())
    if match and (index := match.seat_of(player.id)) is not None:
        transaction = Transaction(ctx, match, player)
        seat = match.seat(index)
        before = seat.model_copy()
        seat.expires, seat.kind = seat.expires and expires, player.kind
        match.name_seat(index, player.name)
        if seat != before:
            match.version += 1
            transaction.commit()


def _resign(ctx: Context, match_id: str, player_id: str) -> None:
    match = Match.live(ctx.store.get([match_key(match_id)])[0], ctx.clock.now())
    if match and (index := match.seat_of(player_id)) is not None:
        transaction, version = Transaction(ctx, match), match.version
        _give_up_if_possible(transaction, index, ctx.clock.now())
        if match.version != version:
            transaction.commit()


def _give_up_if_possible(transaction: Transaction, index: int, now: int) -> None:
    # If its game is ever installed again, the seat runs out of time.
    with ignoring("game_unavailable"):
        transaction.referee.settle(now)
        if not transaction.match.over:
            give_up(transaction, index, max(now, transaction.match.last_at), now)


def _leave_shared(ctx: Context, player_id: str, summary: Item, match_id: str) -> None:
    """Resign, then blank the seat. The match stays for the others, or else expires."""
    [item] = ctx.store.get([match_key(match_id)])
    match = Match.of(item) if item else None
    if match is None or (index := match.seat_of(player_id)) is None:
        ctx.store.commit([Delete(summary.key)])
        return
    transaction = Transaction(ctx, match)
    _give_up_if_possible(transaction, index, ctx.clock.now())
    if seat := match.seats[index]:
        seat.player, seat.name, seat.share = None, "", None
    match.version += 1
    transaction.commit()
