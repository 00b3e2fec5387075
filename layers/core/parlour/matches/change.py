"""The way out of the kernel: a change to a match, as its consequences see it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from parlour.context import Context
from parlour.matches.match import Match, Seat
from parlour.matches.referee import Referee
from parlour.players.caller import has_record
from parlour.players.player import Player, load_player
from parlour.storage import Write


class Players:
    """The records of a match's players. Each is read once, and only if it is asked for."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._read: dict[str, Player | None] = {}
        self.changed: dict[str, Player] = {}

    def add(self, player: Player) -> None:
        """Use a record that has been read already."""
        self._read[player.id] = player

    def save(self, player: Player) -> None:
        """Write this record in the same commit."""
        self.add(player)
        if has_record(player.id):
            self.changed[player.id] = player

    def at(self, seat: Seat | None) -> Player | None:
        """None for a bot or a bare name, and for a player who is gone or is being deleted."""
        if seat is None or seat.player is None or not has_record(seat.player):
            return None
        if seat.player not in self._read:
            now = self._ctx.clock.now()
            self._read[seat.player] = load_player(self._ctx.store, seat.player, now)
        player = self._read[seat.player]
        return None if player is None or player.deleting else player

    def already_read(self) -> list[Player]:
        return [player for player in self._read.values() if player]


class Change(NamedTuple):
    before: Match | None
    """None for a new match."""
    after: Match
    players: Players
    now: int
    played_by: Referee | None
    """None if the game is not installed. Then no more than a name in a seat has changed."""

    @property
    def referee(self) -> Referee:
        assert self.played_by is not None
        return self.played_by

    @property
    def was_over(self) -> bool:
        return self.before is not None and self.before.over

    def winners(self) -> list[Player]:
        """The players who won, if this is the change that ends the match."""
        seats = self.after.result.winners if self.after.result and not self.was_over else []
        return [player for seat in seats if (player := self.players.at(self.after.seats[seat]))]


Consequence = Callable[[Change], Iterable[Write]]
"""Gives writes for the same commit. It may also label the match, and `save` a player."""
