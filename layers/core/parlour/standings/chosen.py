"""A leaderboard among chosen players, such as a user's friends in another app."""

from collections.abc import Sequence

from parlour.context import Context
from parlour.players.player import Player, player_key
from parlour.standings.leaderboards import Ranked, ScoreRow, find_partition, show_todays_names
from parlour.standings.ranks import LAST_RANK, daily_row
from parlour.standings.records import DAILY_SCORE, row_key
from parlour.storage import Conflict, Item

MOST_CHOSEN = 100


def rank_among(ctx: Context, board: str, ids: Sequence[str], day: int | None) -> list[Ranked]:
    """Ranks count only these players. Anyone who has no place on the board is left out."""
    partition = find_partition(ctx, board, day)

    def attempt() -> list[Ranked]:
        items = ctx.store.get([player_key(id_) for id_ in dict.fromkeys(ids)])
        players = [Player.of(item) for item in items if item]
        if day is None:
            rows = _best_rows(ctx, partition, players)
        else:
            rows = _daily_rows(ctx, partition, players, day)
            show_todays_names(rows, players)
        return [Ranked(rank, row) for rank, row in enumerate(rows, 1)]

    return ctx.retry(attempt)


def _best_rows(ctx: Context, partition: str, players: list[Player]) -> list[ScoreRow]:
    rows = _read(ctx, partition, [player.best.get(partition) for player in players])
    if None in rows:
        raise Conflict  # A match has moved a row since the records were read.
    return [ScoreRow.of(row) for row in rows if row]


def _daily_rows(ctx: Context, partition: str, players: list[Player], day: int) -> list[ScoreRow]:
    """One query reads most boards whole. Past its end, each player's row takes a query."""
    unplaced = {p.id for p in players if any(latest.day >= day for latest in p.daily.values())}
    top = ctx.store.query(DAILY_SCORE.table, partition, limit=LAST_RANK) if unplaced else []
    rows = [row for row in map(ScoreRow.of, top) if row.player_id in unplaced]
    if len(top) < LAST_RANK:
        return rows
    unplaced -= {row.player_id for row in rows}
    lower = _read(ctx, partition, [daily_row(ctx, id_, partition, day) for id_ in unplaced])
    return [*rows, *(ScoreRow.of(row) for row in lower if row)]


def _read(ctx: Context, partition: str, sorts: list[str | None]) -> list[Item | None]:
    return ctx.store.get([row_key(partition, sort) for sort in sorted(filter(None, sorts))])
