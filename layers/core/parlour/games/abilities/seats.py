"""Seats: how many players a match has, who may move, and who plays together."""

from collections.abc import Collection, Sequence
from functools import cache, cached_property
from inspect import getattr_static, isfunction, signature
from typing import Any, Generic

from parlour.games.step import ConfigT, Moment, Result, StateT, Step

# A match ends in one commit of up to 100 writes: 3 for each seat, or 6 with a rating and coins,
# and a few more, such as the match itself and its webhook.
MOST_SEATS = 32
MOST_SEATS_AT_STAKE = 16


class Seats(Generic[ConfigT, StateT]):
    """By default a match has one seat. Seats are numbered from 0."""

    config: ConfigT

    @classmethod
    def seats(cls, config: ConfigT) -> int:
        """The most players that a match can have. It begins by itself when it is full.

        The limit is 32, or 16 for a match that is staked or rated.
        """
        return 1

    @classmethod
    def fewest_seats(cls, config: ConfigT) -> int:
        """The fewest players that a match can begin with. By default every seat must be taken.

        With this many, bots included, the player who made the match can begin it. A public match
        begins by itself when its wait ends. If you override this, nobody has a view until then.
        """
        return cls.seats(config)

    @classmethod
    def has_flexible_seats(cls) -> bool:
        """Whether the game overrides `fewest_seats`."""
        return _overrides_fewest_seats(cls.__mro__)

    @cached_property
    def seated(self) -> int:
        """How many seats were taken when play began. They are numbered from 0, with no gaps.

        In a test of your own, set it before you call `start`: `rules.seated = 3`.
        """
        return self.seats(self.config)

    def in_play(self, state: StateT) -> list[int]:
        """The seats that are not out of the match. It ends when no person is left in play."""
        return list(range(self.seated if self.has_flexible_seats() else self.seats(self.config)))

    def waiting_on(self, state: StateT) -> list[int]:
        """The seats whose turn it is. The clock runs against them, and their bots move at once.

        By default they are all the seats in play. It may be empty while a timer runs.
        """
        return self.in_play(state)

    def may_move(self, state: StateT) -> list[int]:
        """The seats that may move, even out of turn. By default they are the ones waited on.

        It must include every seat that is waited on. Everyone sees this list, so do not base it on
        a secret: name every seat that might hold the card, and refuse the others in `play`.
        """
        return self.waiting_on(state)

    def teams(self, state: StateT) -> Sequence[int] | None:
        """A team number for each seat, or None if everyone plays alone.

        Partners win, lose, resign and time out together by default, and are rated as a team.
        Everyone sees these numbers, so return None for as long as the teams are secret.
        """
        return None

    def resign(self, state: StateT, seat: int, moment: Moment) -> Step[StateT]:
        """A seat gives up. This is also called for a player who is banned or deleted.

        By default the match ends, and the seats in play win, except this one and its partners.
        To go on without the seat, return a state in which it is no longer `in_play`.
        """
        return Step(state, Result(reason="resigned", winners=self._opponents_of(state, [seat])))

    def _opponents_of(self, state: StateT, seats: Collection[int]) -> list[int]:
        losers = with_partners(seats, teams_of(self, state))
        return [seat for seat in self.in_play(state) if seat not in losers]


@cache  # Every move asks several times.
def _overrides_fewest_seats(bases: tuple[type, ...]) -> bool:
    return any("fewest_seats" in vars(base) for base in bases if base is not Seats)


def seat_limit(*, staked: bool) -> int:
    return MOST_SEATS_AT_STAKE if staked else MOST_SEATS


def teams_of(rules: Seats[Any, StateT], state: StateT) -> Sequence[int] | None:
    teams = rules.teams(state) if declares(type(rules), "teams") else None
    # Each team's seats, as a dict or as lists, come from an older game's own method.
    if isinstance(teams, dict) or (teams and isinstance(teams[0], list | tuple | set)):
        return None
    return teams


def movers_of(rules: Seats[Any, StateT], state: StateT) -> list[int]:
    return rules.may_move(state) if declares(type(rules), "may_move") else rules.waiting_on(state)


def declares(game: type[Seats[Any, Any]], method: str) -> bool:
    """Whether it overrides a method of a state. An older game may mean something else by a name."""
    member = getattr(game, method)
    if member is getattr(Seats, method) or not isfunction(member):
        return False
    static = isinstance(getattr_static(game, method), staticmethod)
    try:
        signature(member).bind(*["state"] if static else ["self", "state"])
    except TypeError:
        return False
    return True


def with_partners(seats: Collection[int], teams: Sequence[int] | None) -> set[int]:
    """These seats, and every seat that is in a team with one of them."""
    if teams is None:
        return set(seats)
    theirs = {teams[seat] for seat in seats}
    return {seat for seat, team in enumerate(teams) if team in theirs}
