"""A match in memory with its game's rules, and what may be shown of it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from pydantic_core import to_json

from parlour.clock import rfc3339
from parlour.errors import Coded, Refused
from parlour.games import registry
from parlour.games.abilities.seats import movers_of, teams_of
from parlour.games.game import AnyGame, Result
from parlour.matches import log
from parlour.matches.faults import blaming
from parlour.matches.match import Match


class Position:
    """It changes nothing. `Steps` gives it its rules and its state."""

    rules: AnyGame
    state: Any

    def __init__(self, match: Match, now: int, guarded: bool) -> None:
        self._game = registry.find_version(match.game, match.rules_version)
        self._guarded = guarded
        self.match = match
        self.withholding = match.withheld or now < (match.reveal_at or 0)
        """While this is set, only a winner sees the secret. A match's room clears it."""

    def guard(self, *, may_refuse: bool = False) -> AbstractContextManager[None]:
        """Put this around any other call to the game's code."""
        if not self._guarded:
            return nullcontext()
        return blaming(self._game, self.match.id, may_refuse=may_refuse)

    def waiting_on(self) -> list[int]:
        return self.rules.waiting_on(self.state) if self.match.status == "playing" else []

    def may_move(self) -> list[int]:
        return movers_of(self.rules, self.state) if self.match.status == "playing" else []

    def teams(self) -> Sequence[int] | None:
        return None if self.match.started is None else teams_of(self.rules, self.state)

    def is_bot(self, seat: int) -> bool:
        return self.match.seat(seat).kind == "bot"

    def fewest_seats(self) -> int:
        with self.guard():
            return min(self.rules.fewest_seats(self.rules.config), len(self.match.seats))

    def has_enough_players(self) -> bool:
        return len(self.match.taken()) >= self.fewest_seats()

    @property
    def has_views(self) -> bool:
        """False until play begins, if the first state depends on how many players come."""
        return self.match.started is not None or not self.rules.has_flexible_seats()

    @property
    def hides_verdict(self) -> bool:
        return self.withholding and self.match.setup.verdict_withheld

    @property
    def shown_result(self) -> Result | None:
        return self.match.safe_result if self.withholding else self.match.result

    def hides_from(self, seat: int) -> bool:
        """Whether this seat's view still lacks the secret."""
        result = self.shown_result
        return result is None or (self.withholding and seat not in result.winners)

    def view(self, seat: int) -> Any:
        with self.guard():
            over = not self.hides_from(seat)
            return self.rules.view(self.state, seat, over) if self.has_views else None

    def public_view(self) -> Any:
        """What someone with no seat may know. None if the game has no public view."""
        if self.rules.public_view_type is None or not self.has_views:
            return None
        with self.guard():
            shown = self.rules.public_view(self.state, self.match.over and not self.withholding)
            to_json(shown)  # Unlike a seat's view, it is not tried out before a move is stored.
            return shown

    def move_times(self, seat: int | None = None) -> list[int]:
        """When each move was made, by one seat or by any."""
        return [entry.at for entry in log.moves(self.match) if seat in (None, entry.seat)]

    def read_move(self, data: Any) -> Any:
        with self.guard(may_refuse=True):
            return self.rules.read_move(data)

    def require_released(self) -> None:
        self.match.require_over()
        if not self.withholding:
            return
        opens = self.match.reveal_at
        wait = f"until {rfc3339(opens)}" if opens else "for the round to end"
        raise Refused(
            "match_not_over",
            Coded("others_playing", f"Others are still playing this puzzle. Wait {wait}."),
        )
