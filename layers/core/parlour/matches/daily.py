"""Where a player stands with today's puzzles."""

from typing import NamedTuple

from parlour.clock import DAY, date_of
from parlour.context import Context
from parlour.games import registry
from parlour.matches import streaks
from parlour.matches.loading import settled_matches
from parlour.matches.match import Match
from parlour.matches.referee import Referee
from parlour.players.caller import Caller, identify
from parlour.players.player import DailyTry


class Standing(NamedTuple):
    game: str
    board: str
    streak: int = 0
    match: Match | None = None
    score: int | None = None
    share: str | None = None


def standings(ctx: Context, caller: Caller) -> tuple[int, list[Standing]]:
    """Today, counted from the epoch, and a standing for each game that has a daily."""
    today = ctx.clock.now() // DAY

    def attempt() -> tuple[dict[str, DailyTry], dict[str, Match]]:
        player = identify(ctx, caller)
        todays = [tried.match_id for tried in player.daily.values() if tried.day == today]
        return player.daily, settled_matches(ctx, todays, player)

    tries, matches = ctx.retry(attempt)
    found = []
    for game in registry.every():
        if game.daily_board:
            standing = Standing(game.name, game.daily_board)
            if tried := tries.get(game.name):
                standing = _with_try(standing, tried, matches.get(tried.match_id), today)
            found.append(standing)
    return today, found


def _with_try(standing: Standing, tried: DailyTry, match: Match | None, today: int) -> Standing:
    result = match.result if match else None
    streak = streaks.streak(tried, today, lost_today=bool(result and not result.winners))
    standing = standing._replace(streak=streak, match=match)
    if match is None or result is None:
        return standing
    referee = Referee(match)
    share = f"Parlour {match.game} {date_of(today)}\n{referee.rules.share(referee.state, result)}"
    score = referee.rules.score(referee.state).value if result.winners else None
    return standing._replace(score=score, share=share)
