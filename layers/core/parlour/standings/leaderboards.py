"""Leaderboards. A row's sort key is its score, then its time, so a query returns the ranking."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from pydantic import Field

from parlour.clock import DAY, date_of
from parlour.context import Context
from parlour.digests import short_digest
from parlour.errors import Refused
from parlour.games import registry
from parlour.games.game import AnyGame, House, Score
from parlour.matches.change import Change
from parlour.matches.match import Match
from parlour.matches.referee import Referee
from parlour.matches.summaries import DAILY_ROW
from parlour.model import is_none
from parlour.paging import Page, checked_cursor
from parlour.players.player import Player, player_key
from parlour.standings.records import BEST_SCORE, BOARD, DAILY_SCORE, PUZZLE_DAY, RATING, row_key
from parlour.storage import Delete, Key, Record, Write

_TOP_RATING = 10**9  # A rating is sorted by its distance from this, so the highest comes first.

Unplaced = Literal["no_board", "guest", "not_best"]


class ScoreRow(Record):
    player_id: str
    name: str
    login: str | None = Field(default=None, exclude_if=is_none)  # as on the player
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


def rating_board(game: type[AnyGame], house: House) -> str | None:
    """The name of the board of ratings. None if there are none, or a game uses that name."""
    name = f"{game.name}-rating"
    taken = any(name in other.boards for other in registry.every_version())
    return None if taken or game.rated_config(house) is None else name


def counts_for_board(referee: Referee, player: Player) -> bool:
    """Whether a win in this match would be placed, or was."""
    match = referee.match
    return player.is_account and bool(BOARD.of(match) if match.over else _board_of(referee))


def why_unplaced(referee: Referee, player: Player) -> Unplaced | None:
    """Why this player's solo win is on no leaderboard. None if it is on one, or is no such win."""
    match, result = referee.match, referee.shown_result
    won = result and match.seat_of(player.id) in result.winners
    if len(match.seats) > 1 or not won:
        return None
    if (board := BOARD.of(match)) is None or not player.is_account:
        return "guest" if _board_of(referee) else "no_board"
    best = player.best.get(BEST_SCORE.partition_for(board=board), "")
    return None if DAILY_ROW.of(match) or best.endswith(f"-{match.id}") else "not_best"


def _board_of(referee: Referee) -> str | None:
    """An old match that a guest began has no board stored, so it is worked out here."""
    match, rules = referee.match, referee.rules
    return None if match.practice else BOARD.of(match) or board_for(type(rules), rules.config)


def place_winners(change: Change) -> Iterator[Write]:
    """A consequence. Whoever is an account by the time they win is placed."""
    for player in change.winners():
        rules, match = change.referee.rules, change.after
        eligible = player.is_account and not player.banned
        board = _board_of(change.referee) if eligible else None
        BOARD.set(match, board)
        if board:
            writes = record_win(player, match, board, rules.score(change.referee.state))
            if writes:
                change.players.save(player)
            yield from writes


def record_win(player: Player, match: Match, board: str, score: Score) -> list[Write]:
    """The writes that put a win on its day's board, or on the all-time one if it is a best."""
    parts = {
        "board": board,
        "score": _sortable(score.value),
        "time": match.last_at,
        "match": match.id,
    }
    row = _row(player, match, score)
    if (day := PUZZLE_DAY.of(match)) is not None:
        key = DAILY_SCORE.key(date=date_of(day), **parts)
        DAILY_ROW.set(match, [key.partition, key.sort])
        return [row.overwrite(key)]
    key, best = BEST_SCORE.key(**parts), player.best.get(board)
    if best is not None and best <= key.sort:
        return []
    return _move_row(player, key, row)


def record_rating(player: Player, match: Match, rating: int) -> list[Write]:
    # Two players may have the same rating and time. Cursors show this value, so it is not the id.
    tie_break = int(short_digest(player.id), 16) % 10**16
    key = RATING.key(
        game=match.game, below_top=_TOP_RATING - rating, time=match.last_at, tie_break=tie_break
    )
    return _move_row(player, key, _row(player, match, Score(rating)))


def _sortable(score: int) -> str:
    """14 characters. A game that counts points negates them, and `-` sorts before any digit."""
    return f"{min(score, 10**14 - 1):014d}" if score >= 0 else f"-{max(10**13 + score, 0):013d}"


def _row(player: Player, match: Match, score: Score) -> ScoreRow:
    return ScoreRow(
        player_id=player.id,
        name=player.name,
        login=player.login,
        score=score.value,
        at=match.last_at,
        match_id=match.id,
        detail=dict(score.detail),
    )


def _move_row(player: Player, key: Key, row: ScoreRow) -> list[Write]:
    """A player has one row on an all-time board, and their record says where."""
    old, player.best[key.partition] = player.best.get(key.partition), key.sort
    stale = [Delete(row_key(key.partition, old))] if old and old != key.sort else []
    return [row.overwrite(key), *stale]


def read_board(
    ctx: Context, board: str, limit: int, cursor: str | None = None, day: int | None = None
) -> Page[Ranked]:
    partition = find_partition(ctx, board, day)
    cursor = checked_cursor(cursor, r"[0-9]{1,12}\.[-0-9][0-9]{13}-[0-9]{14}-[0-9]{1,16}")
    ranks_before, _, after = (cursor or "0").partition(".")
    items = ctx.retry(
        lambda: ctx.store.query(BEST_SCORE.table, partition, limit=limit + 1, after=after or None)
    )
    rows = [*map(ScoreRow.of, items)]
    if rows and day is not None and day < ctx.clock.now() // DAY:
        found = ctx.retry(lambda: ctx.store.get([player_key(row.player_id) for row in rows]))
        show_todays_names(rows, [Player.of(item) for item in found if item])
    ranked = [Ranked(*pair) for pair in enumerate(rows, int(ranks_before) + 1)]
    more = f"{ranked[limit - 1].rank}.{items[limit - 1].key.sort}" if len(items) > limit else None
    return Page(ranked[:limit], more)


def show_todays_names(rows: Iterable[ScoreRow], players: Iterable[Player]) -> None:
    """Only in memory. After a rename, the stored rows of earlier days wait for the worker."""
    by_id = {player.id: player for player in players}
    for row in rows:
        if player := by_id.get(row.player_id):
            row.name, row.login = player.name, player.login


def find_partition(ctx: Context, board: str, day: int | None) -> str:
    for game in registry.every_version():
        if day is None and board in game.boards:
            return BEST_SCORE.partition_for(board=board)
        if day is not None and game.daily_board and board in (game.daily_board, game.name):
            return DAILY_SCORE.partition_for(board=game.daily_board, date=date_of(day))
    name, house = board.removesuffix("-rating"), House(True, ctx.settings.turn_seconds)
    if day is None and any(
        rating_board(g, house) == board for g in registry.installed(name).values()
    ):
        return RATING.partition_for(game=name)
    raise Refused("not_found", "There is no such board. GET /v2/games lists them.")
