"""Leaderboards. A row's sort key is its score, then its time, so a query returns the ranking."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from parlour.clock import date_of
from parlour.context import Context
from parlour.errors import Refused
from parlour.games import registry
from parlour.games.game import AnyGame, Score
from parlour.matches.change import Change
from parlour.matches.match import Match
from parlour.paging import Page, checked_cursor
from parlour.players.player import Player, stored_player
from parlour.storage import Delete, Key, Record, Table, Write

_ERASED_AT_ONCE = 90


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


def board_for(game: type[AnyGame], config: Any) -> str | None:
    """The all-time board that a win with this config counts for."""
    for name, board in game.boards.items():
        if game.config_type.model_validate(dict(board.config)) == config:
            return name
    return None


def place_winners(change: Change) -> Iterator[Write]:
    """A consequence. Whoever is an account by the time they win is placed."""
    for player in change.winners():
        rules, match = change.referee.rules, change.after
        # Release 1.0 stored no board for a match that a guest began.
        board = match.board or board_for(type(rules), rules.config)
        if board and player.is_account and not match.practice:
            writes = record_win(player, match, board, rules.score(change.referee.state))
            if writes:
                change.players.save(player)
            yield from writes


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


def erase_best(ctx: Context, player_id: str) -> int:
    """Take a player off the all-time boards. A place on a day's board goes with its match."""
    player = stored_player(ctx.store, player_id)
    if player is None or not player.best:
        return 0
    boards = list(player.best)[:_ERASED_AT_ONCE]
    places = [Delete(Key(Table.SCORES, board, player.best.pop(board))) for board in boards]
    ctx.store.commit([player.write(), *places])
    return len(places)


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
    for game in registry.every_version():
        if day is None and board in game.boards:
            return board
        if day is not None and game.daily_board and board in (game.daily_board, game.name):
            return game.daily_board
    raise Refused("not_found", "There is no such board. GET /v2/games lists them.")


def _partition(board: str, day: int | None) -> str:
    return board if day is None else f"{board}#{date_of(day)}"
