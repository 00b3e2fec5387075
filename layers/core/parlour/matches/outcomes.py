"""The outcome of a match for each seat."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from parlour.games.abilities.seats import with_partners
from parlour.games.game import Result
from parlour.matches import log
from parlour.matches.faults import GameFault
from parlour.matches.match import Match
from parlour.matches.referee import Referee

Outcome = Literal["won", "resigned", "timeout", "draw", "lost"]


def outcomes(match: Match, referee: Referee | None) -> dict[int, Outcome]:
    """By seat, for those that are out of play. `referee` is None if the game is not installed."""
    hidden = referee.hides_verdict if referee else match.setup.verdict_withheld
    if match.started is None or match.failed or hidden:
        return {}
    seats, result = range(len(match.seats)), match.result
    if result is None and referee and len(referee.rules.in_play(referee.state)) == len(seats):
        return {}
    resigned = log.resigned(match)
    late = {index for index, seat in match.taken() if seat.timed_out}
    in_play = set(referee.rules.in_play(referee.state)) if referee else set(seats) - resigned - late
    if match.paid is None and f" {log.TIMEOUT}\n" in match.log:
        # The oldest matches do not store who was late. In their games only a timeout does this.
        late |= set(seats) if result and result.reason == "timeout" else set(seats) - in_play
    teams = referee.teams() if referee else None
    drawn = _drawn(result, in_play, teams) if result else set()
    drawn -= with_partners((resigned | late) & in_play, teams)

    def outcome(seat: int) -> Outcome:
        if result and seat in result.winners:
            return "won"
        if seat in resigned:
            return "resigned"
        if seat in late:
            return "timeout"
        return "draw" if seat in drawn else "lost"

    return {seat: outcome(seat) for seat in seats if result or seat not in in_play}


def shown_score(referee: Referee) -> int | None:
    """The score of a solo win."""
    result = referee.shown_result
    if len(referee.match.seats) == 1 and result and result.winners:
        # A game need not keep scores, and one that fails to give a score still shows its match.
        with suppress(GameFault), referee.guard(), suppress(NotImplementedError):
            return referee.rules.score(referee.state).value
    return None


def _drawn(result: Result, in_play: set[int], teams: Sequence[int] | None) -> set[int]:
    """The seats that share a draw. It takes two sides: a team that plays alone can only lose."""
    level = {seat for seat in in_play if result.ranks is None or result.ranks[seat] == 1}
    sides = level if teams is None else {teams[seat] for seat in level}
    return level if result.reason == "draw" or (not result.winners and len(sides) > 1) else set()
