"""A player's matches, newest first. A page costs the same however many they have played."""

from typing import NamedTuple

from parlour.context import Context
from parlour.matches import summaries
from parlour.matches.loading import settled_matches
from parlour.matches.match import Match, Status
from parlour.matches.old_names import replace_old_names
from parlour.matches.records import DONE_SUMMARY, OPEN_SUMMARY
from parlour.matches.summaries import Summary
from parlour.paging import Page, checked_cursor
from parlour.players.caller import Caller, identify
from parlour.players.player import Player
from parlour.storage import Item, RecordType

_READ_WHEN_FILTERING = 100


class Listing(NamedTuple):
    player: Player
    page: Page[Summary]
    matches: dict[str, Match]
    """By id, those that have been read."""


def with_players(ctx: Context, listing: Listing) -> Listing:
    """Also read each match on the page whose summary lacks the other players and their results.

    Summaries leave the players out, or one player's change would rewrite everyone's summary.
    """
    ids = {row.match_id for row in listing.page.items if row.outcome is None}
    if unread := sorted(ids - listing.matches.keys()):
        listing.matches.update(ctx.retry(lambda: settled_matches(ctx, unread)))
    ctx.retry(lambda: replace_old_names(ctx, listing.matches.values()))
    return listing


def read_listing(
    ctx: Context,
    caller: Caller,
    *,
    limit: int,
    cursor: str | None = None,
    game: str | None = None,
    status: Status | None = None,
) -> Listing:
    after = checked_cursor(cursor, "[0-9]{14}")
    return ctx.retry(lambda: listing_of(ctx, identify(ctx, caller), limit, after, game, status))


def listing_of(
    ctx: Context,
    player: Player,
    limit: int,
    cursor: str | None = None,
    game: str | None = None,
    status: Status | None = None,
) -> Listing:
    """Filters apply to a bounded read, so a page may be short although more follow."""
    reach = _READ_WHEN_FILTERING if game or status else limit
    # Open rows are read first, so a match that ends meanwhile is seen twice, never missed.
    # They are read for finished matches too, since settling may finish one.
    types = [OPEN_SUMMARY] if status in ("waiting", "playing") else [OPEN_SUMMARY, DONE_SUMMARY]
    items = _newest(ctx, player.id, types, reach + 1, cursor)
    orders = list(items)
    now = ctx.clock.now()
    found = {
        order: row
        for order in orders[:reach]
        if (row := Summary.live(items[order], now)) and game in (None, row.game)
    }
    still_open = {order: row for order, row in found.items() if row.status != "finished"}
    matches = settled_matches(ctx, [row.match_id for row in still_open.values()], player)
    for order, row in still_open.items():
        match = matches.get(row.match_id)
        seat = match.seat_of(player.id) if match else None
        if match and seat is not None and match.seat(seat).order == int(order):
            found[order] = summaries.summary_for(match, seat)
        else:
            del found[order]
    wanted = [order for order, row in found.items() if status in (None, row.status)]
    if len(wanted) > limit:
        more = wanted[limit - 1]
    else:
        more = orders[reach - 1] if len(orders) > reach else ""
    page = Page([found[order] for order in wanted[:limit]], more or None)
    return Listing(player, page, matches)


def _newest(
    ctx: Context, player_id: str, types: list[RecordType], limit: int, cursor: str | None
) -> dict[str, Item]:
    items = {}
    for record_type in types:
        prefix = record_type.sort_prefix
        after = prefix + cursor if cursor else None
        for item in record_type.query(ctx.store, limit, after, descending=True, player=player_id):
            items[item.key.sort.removeprefix(prefix)] = item
    return dict(sorted(items.items(), reverse=True))
