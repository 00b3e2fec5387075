"""What becomes of a player's matches when the player is upgraded, renamed, banned or deleted."""

from collections.abc import Callable, Sequence
from functools import partial

from parlour.context import Context
from parlour.errors import ignoring
from parlour.matches.match import Match, match_key
from parlour.matches.records import OPEN_SUMMARY, UNLISTED_SUMMARY
from parlour.matches.seat_names import copy_name
from parlour.matches.summaries import Summary, summaries_of
from parlour.matches.transaction import Transaction
from parlour.players.player import Player, player_key
from parlour.players.player_data import PlayerData, nothing
from parlour.storage import Delete, Item, Key, Table

_BATCH = 10  # A match takes up to 400 KB of a commit's 4 MB, even when it is being deleted.


def update_seats(
    ctx: Context, player: Player, summaries: Sequence[Summary]
) -> list[Callable[[], None]]:
    """Give the player's name and `expires` to their seats in these matches.

    A match that expired while it waited for this comes back, if the store still has it.
    """
    keys = [match_key(s.match_id) for s in summaries if s.seats > 1 or player.outlasts(s.expires)]
    return [
        partial(_update_match, ctx, match.id, player.id)
        for item in ctx.store.get(keys)
        if item and _update_seat(match := Match.of(item), player)
    ]


def resign_all(ctx: Context, player: Player) -> list[Callable[[], None]]:
    seated = summaries_of(ctx.store, player.id, UNLISTED_SUMMARY, OPEN_SUMMARY)
    unfinished = (summary.match_id for summary in seated if summary.status != "finished")
    return [partial(_resign, ctx, id_, player.id) for id_ in unfinished]


def erase_matches(ctx: Context, player_id: str) -> int:
    """Expired matches are included, as they hold the name until the store removes them."""
    # One query reads all three types of summary, because they share a partition.
    partition = OPEN_SUMMARY.partition_for(player=player_id)
    items = ctx.store.query(OPEN_SUMMARY.table, partition, limit=_BATCH)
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


def _update_match(ctx: Context, match_id: str, player_id: str) -> None:
    match_item, player_item = ctx.store.get([match_key(match_id), player_key(player_id)])
    if match_item and (player := Player.live(player_item, ctx.clock.now())):
        match = Match.of(match_item)
        transaction = Transaction(ctx, match, player)
        if _update_seat(match, player):
            transaction.include(player)  # So that this conflicts with another rename.
            transaction.commit()


def _update_seat(match: Match, player: Player) -> bool:
    """Copy the player's name and `expires` to their seat, and say whether the seat changed."""
    if (index := match.seat_of(player.id)) is None:
        return False
    seat = match.seat(index)
    before = seat.model_copy()
    if len(match.seats) > 1:  # A one-seat match gets the name when it is read.
        copy_name(match, index, player)
        match.version += seat != before
    if player.outlasts(seat.expires):
        seat.expires = player.expires
    return seat != before


def _resign(ctx: Context, match_id: str, player_id: str) -> None:
    match = Match.live(ctx.store.get([match_key(match_id)])[0], ctx.clock.now())
    if match and not match.over and match.seat_of(player_id) is not None:
        transaction = Transaction(ctx, match)
        _remove(transaction, player_id, ctx.clock.now())
        transaction.commit()


def _remove(transaction: Transaction, player_id: str, now: int) -> None:
    """Give up a seat. If its game is not installed, it is resigned when the game returns."""
    match = transaction.match
    if match.status == "waiting" and match.overdue(now):
        with ignoring("game_unavailable"):
            transaction.referee.settle(now)  # A public match may have begun.
    index = match.seat_of(player_id)
    assert index is not None
    if match.status == "playing":
        match.seat(index).removed_at = match.seat(index).removed_at or now
        with ignoring("game_unavailable"):
            transaction.referee.settle(now)
    elif match.deadline is not None and match.overdue(now):
        match.abandon(match.deadline)
    elif match.status == "waiting":
        match.leave(index, max(now, match.last_at))


def _leave_shared(ctx: Context, player_id: str, summary: Item, match_id: str) -> None:
    """Resign, then blank the seat. The match stays for the others, or else expires."""
    [item] = ctx.store.get([match_key(match_id)])
    match = Match.of(item) if item else None
    if match is None or match.seat_of(player_id) is None:
        ctx.store.commit([Delete(summary.key)])
        return
    transaction = Transaction(ctx, match)
    _remove(transaction, player_id, ctx.clock.now())
    if (index := match.seat_of(player_id)) is not None:
        seat = match.seat(index)
        seat.player, seat.name, seat.share, seat.watch = None, "", None, None
    match.version += 1
    transaction.commit()


PLAYER_DATA = PlayerData(
    keep=nothing,  # `update_seats` does these, a page at a time.
    rename=nothing,
    ban=resign_all,
    unban=nothing,
    erase=erase_matches,
)
