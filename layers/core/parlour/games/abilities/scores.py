"""Scores of solo wins, and the three things that use them: leaderboards, dailies and rooms."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, NamedTuple

from parlour.games.step import Result, StateT


class Score(NamedTuple):
    """The score of a solo win. Lower is better, so give points as a negative number."""

    value: int
    """What a leaderboard ranks."""
    detail: Mapping[str, int] = {}
    """Other figures, by name. A leaderboard stores them, but `/v2` does not show them."""


class Board(NamedTuple):
    """A leaderboard: the config that counts for it, and what its scores measure."""

    config: Mapping[str, Any]
    """An account's win counts if its config equals this one. Use the fields' names in JSON."""
    unit: str
    """What the score counts, such as `guesses`."""


class Scores(Generic[StateT]):
    """By default a game has no score, so it has no leaderboard, daily puzzle or room."""

    boards: ClassVar[Mapping[str, Board]] = {}
    """The leaderboards. Each name is the game's name, or starts with it and a hyphen."""
    daily_config: ClassVar[Mapping[str, Any] | None] = None
    """The config of the daily puzzle."""
    daily_board: ClassVar[str | None] = None
    """The name of the daily puzzle's leaderboard."""
    verdict_is_secret: ClassVar[bool] = False
    """Whether winning or losing gives the answer away, as it does with a few choices.

    A room that plays each round together then tells nobody how they did until the round ends.
    """

    def score(self, state: StateT) -> Score:
        """The score of a solo match that was won."""
        raise NotImplementedError

    @classmethod
    def has_score(cls) -> bool:
        """Whether the game overrides `score`. If it does, it can be played in a room."""
        return cls.score is not Scores.score

    def share(self, state: StateT, result: Result) -> str:
        """How a daily puzzle went, in words or emoji that do not give its secret away."""
        raise NotImplementedError

    def answer(self, state: StateT) -> str | None:
        """The secret of a match that has just started. A room shows it when the round ends."""
        return None

    def given(self, state: StateT) -> str | None:
        """What the player answered, if anything. A room counts these to show how a class did."""
        return None

    def question(self, state: StateT) -> str | None:
        """What a match that has just started asks, such as a hint. A room's report shows it."""
        return None
