"""Plays a match in memory: each move or deadline, and then the bots that it wakes."""

from typing import Any

from parlour.errors import Coded, Refused
from parlour.games.game import Result
from parlour.matches import bots, log
from parlour.matches.match import Match
from parlour.matches.steps import MOST_WITHOUT_PEOPLE, Steps


class Referee(Steps):
    """A match that can be read and played.

    If the game's code fails on a player's move, that raises `GameFault`. If it fails on a bot's
    move, the bot is silent. If it fails on anything else, the match cannot go on and is abandoned.
    With `guarded` off, its exceptions are raised as they are. A replay also turns `bots` off,
    because their moves are in the log.
    """

    def __init__(
        self, match: Match, *, now: int = 0, bots: bool = True, guarded: bool = True
    ) -> None:
        super().__init__(match, now, guarded)
        self._bots = bots

    def begin(self, now: int, *, first_state_at: int | None = None) -> None:
        """Begin with the seats that are taken. Only a replay gives `first_state_at`."""
        now = max(now, self.match.last_at)
        with self.or_abandon(now):
            self.apply_beginning(now if first_state_at is None else first_state_at, now)
        self._play_bots(now, now)

    def move(self, seat: int, move: Any, at: int, now: int) -> bool:
        """Play a move, and say whether it changed anything."""
        self.match.require_not_over()
        if self.match.status == "waiting":
            raise Refused("match_not_started", "Wait until play begins.")
        if seat not in self.may_move():
            out = int(seat not in self.rules.in_play(self.state))
            detail = (
                Coded("out_of_match", "You are out of this match.")
                if out
                else "Wait for the other players."
            )
            raise Refused("not_your_turn", detail, out=out)
        with self.guard(may_refuse=True):
            changed = self.apply_move(seat, move, at, now)
        self._try_out()
        self._play_bots(at, now)
        return changed

    def resign(self, seat: int, at: int, now: int) -> None:
        self.match.require_not_over()
        if seat in self.rules.in_play(self.state):
            with self.or_abandon(at, may_refuse=True):
                self.apply_resignation(seat, at, now)
            self._play_bots(at, now)

    def time_out(self, at: int) -> None:
        self.apply_timeout(at)
        self._play_bots(at, at)

    def end_if_deserted(self) -> None:
        """A game whose timeouts only pass the turn would otherwise go on for ever."""
        match = self.match
        if not match.over and log.ends_without_people(match, MOST_WITHOUT_PEOPLE):
            match.finish(Result(reason="timeout", winners=[]))
            for seat in self.rules.in_play(self.state):
                match.seat(seat).timed_out = True

    def settle(self, until: int) -> None:
        """Apply every deadline that has passed and every removal, each at its own time."""
        match = self.match
        with self.or_abandon(until):
            for at, seat in match.removals(until):
                self._pass_time(at)
                match.seat(seat).removed_at, at = None, max(at, match.last_at)
                if not match.over:
                    self.resign(seat, at, at)
            self._pass_time(until)

    def _pass_time(self, until: int) -> None:
        match = self.match
        while (deadline := match.deadline) is not None and deadline <= until:
            if match.status == "waiting":
                self._end_wait(deadline)
                continue
            if self._has_bots():
                bots.play_out_of_turn(self, max(deadline - 1, match.last_at))
            if match.deadline == deadline:
                self.time_out(deadline)
            self.end_if_deserted()

    def _end_wait(self, at: int) -> None:
        if self.match.outlasts_host and self.has_enough_players():
            self.match.version += 1
            self.begin(at)
        else:
            self.match.abandon(at)

    def _play_bots(self, at: int, now: int) -> None:
        if self._has_bots():
            bots.play_in_turn(self, at, now)

    def _has_bots(self) -> bool:
        return self._bots and len(self.match.people()) < len(self.match.seats)
