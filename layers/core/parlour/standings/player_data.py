"""What becomes of a player's places on the boards when they are renamed, cleared or deleted."""

from collections.abc import Callable, Iterable
from functools import partial

from parlour.context import Context
from parlour.matches.match import Match, match_key
from parlour.matches.records import DONE_SUMMARY
from parlour.matches.summaries import DAILY_ROW, Summary, summaries_of
from parlour.players.player import Player, stored_player
from parlour.players.player_data import PlayerData, nothing
from parlour.standings.leaderboards import ScoreRow
from parlour.standings.records import row_key
from parlour.storage import Delete, Key

_AT_ONCE = 90


def rename_rows(ctx: Context, player: Player) -> list[Callable[[], None]]:
    """The best scores, and the latest daily of each game. Earlier days follow later."""
    items = ctx.store.get([match_key(tried.match_id) for tried in player.daily.values()])
    latest = (DAILY_ROW.of(Match.of(item)) for item in items if item)
    rows = [row_key(*place) for place in (*player.best.items(), *filter(None, latest))]
    return [partial(_rename, ctx, player.id, keys) for keys in _batches(rows)]


def rename_daily_rows(
    ctx: Context, player: Player, summaries: Iterable[Summary]
) -> list[Callable[[], None]]:
    return [partial(_rename, ctx, player.id, keys) for keys in _batches(_daily_rows(summaries))]


def clear_scores(ctx: Context, player: Player) -> list[Callable[[], None]]:
    """Ratings start again too, or the next rated match would put the old one back on its board."""
    played = summaries_of(ctx.store, player.id, DONE_SUMMARY) if player.daily else []
    days = ([*map(Delete, keys)] for keys in _batches(_daily_rows(played)))
    return [partial(_clear_best, ctx, player.id), *(partial(ctx.store.commit, d) for d in days)]


def erase_best(ctx: Context, player_id: str) -> int:
    """Take a player off the all-time boards. A place on a day's board goes with its match."""
    player = stored_player(ctx.store, player_id)
    if player is None or not player.best:
        return 0
    boards = list(player.best)[:_AT_ONCE]
    places = [Delete(row_key(board, player.best.pop(board))) for board in boards]
    for stats in player.stats.values():
        stats.skill = None
    ctx.store.commit([player.write(), *places])
    return len(places)


def _clear_best(ctx: Context, player_id: str) -> None:
    while erase_best(ctx, player_id):
        pass


def _rename(ctx: Context, player_id: str, keys: list[Key]) -> None:
    if player := stored_player(ctx.store, player_id):
        rows = {item.key: ScoreRow.of(item) for item in ctx.store.get(keys) if item}
        names = player.name, player.login
        stale = {key: row for key, row in rows.items() if (row.name, row.login) != names}
        for row in stale.values():
            row.name, row.login = names
        if stale:  # The player too, so that this conflicts with another rename or a new best.
            ctx.store.commit([player.write(), *(row.put(key) for key, row in stale.items())])


def _daily_rows(played: Iterable[Summary]) -> list[Key]:
    return [row_key(*summary.daily_score) for summary in played if summary.daily_score]


def _batches(keys: list[Key]) -> list[list[Key]]:
    return [keys[start : start + _AT_ONCE] for start in range(0, len(keys), _AT_ONCE)]


PLAYER_DATA = PlayerData(
    keep=nothing,  # A guest has no scores.
    rename=nothing,  # `catching_up.py` does it, so that a crash cannot leave an old name.
    ban=clear_scores,
    unban=nothing,
    erase=erase_best,
)
