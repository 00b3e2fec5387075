"""Streaks of daily wins."""

from parlour.players.player import DailyTry


def add_win(tried: DailyTry, day: int) -> None:
    """Yesterday's match can end after today's, so a win may join the two runs that are kept."""
    runs: list[tuple[int, int]] = []
    for first, last in sorted([*tried.runs, (day, day)]):
        if runs and first <= runs[-1][1] + 1:
            runs[-1] = (runs[-1][0], max(last, runs[-1][1]))
        else:
            runs.append((first, last))
    tried.runs = runs[-2:]


def streak(tried: DailyTry, today: int, lost_today: bool) -> int:
    """Days won in a row, up to today, or up to yesterday while today can still be won."""
    if lost_today or not tried.runs:
        return 0
    first, last = tried.runs[-1]
    return last - first + 1 if last >= today - 1 else 0
