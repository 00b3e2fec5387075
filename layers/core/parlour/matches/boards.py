"""Leaderboards. A row's sort key is its score, then its time, so a query returns the ranking."""

from typing import NamedTuple

from parlour.clock import date_of
from parlour.context import Context
from parlour.errors import Refused
from parlour.games import registry
from parlour.games.game import Score
from parlour.matches.match import Match
from parlour.paging import Page, checked_cursor
from parlour.players.player import Player
from parlour.storage import Delete, Key, Record, Table, Write


class ScoreRow(Record):
    player_id: str
    name: str
    score: int
    at: int
    match_id: str
    detail: dict[str, int]


class Ranked(NamedTuple):
    rank: int
    row: ScoreRow


def record_win(player: Player, match: Match, board: str, score: Score) -> list[Write]:
    """The writes that put a win on its day's board, or on the all-time one if it is a best."""
    sort = f"{score.value:014d}-{match.last_at:014d}-{match.id}"
    row = ScoreRow(
        player_id=player.id,
        name=player.name,
        score=score.value,
        at=match.last_at,
        match_id=match.id,
        detail=dict(score.detail),
    )
    if match.day is not None:
        match.daily_score = (_partition(board, match.day), sort)
        return [row.overwrite(Key(Table.SCORES, *match.daily_score))]
    best = player.best.get(board)
    if best is not None and best <= sort:
        return []
    player.best[board] = sort
    beaten = [Delete(Key(Table.SCORES, board, best))] if best else []
    return [row.overwrite(Key(Table.SCORES, board, sort)), *beaten]


def read_board(
    ctx: Context, board: str, limit: int, cursor: str | None = None, day: int | None = None
) -> Page[Ranked]:
    partition = _partition(_known(board, day), day)
    cursor = checked_cursor(cursor, r"[0-9]{1,12}\.[0-9]{14}-[0-9]{14}-[0-9]{1,16}")
    ranks_before, _, after = (cursor or "0").partition(".")
    items = ctx.retry(
        lambda: ctx.store.query(Table.SCORES, partition, limit=limit + 1, after=after or None)
    )
    ranked = [Ranked(*pair) for pair in enumerate(map(ScoreRow.of, items), int(ranks_before) + 1)]
    more = f"{ranked[limit - 1].rank}.{items[limit - 1].key.sort}" if len(items) > limit else None
    return Page(ranked[:limit], more)


def _known(board: str, day: int | None) -> str:
    for game in registry.every():
        if day is None and board in game.boards:
            return board
        if day is not None and game.daily_board and board in (game.daily_board, game.name):
            return game.daily_board
    raise Refused("not_found", "There is no such board. GET /v2/games lists them.")


def _partition(board: str, day: int | None) -> str:
    return board if day is None else f"{board}#{date_of(day)}"
