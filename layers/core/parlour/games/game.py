"""What a game declares, and what the engine hands it."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar, get_args

from pydantic import Field

from parlour.errors import Invalid
from parlour.games.setup import BaseSetup, Dealer, Setup
from parlour.games.stream import Stream
from parlour.model import Input, Model, checked

ConfigT = TypeVar("ConfigT", bound=Input)
StateT = TypeVar("StateT", bound=Model)
MoveT = TypeVar("MoveT", bound=Input)
ViewT = TypeVar("ViewT", bound=Model)

Reason = Literal[
    "solved", "run", "exploded", "exhausted", "draw", "timeout", "resigned", "abandoned"
]
"""The endings of the bundled games. Any other word will do too."""


class Result(Model):
    """How a match ended. `winners` holds seats."""

    reason: str = Field(
        description="The game's own word, or `timeout`, `resigned` or `abandoned`.",
        examples=list(get_args(Reason)),
    )
    winners: list[int]


class House(NamedTuple):
    """What a config's defaults may depend on."""

    account: bool
    turn_seconds: int


class Moment(NamedTuple):
    """When something is judged, in epoch milliseconds, and in a staked match the seat's coins."""

    at: int
    balance: int | None = None


class Coins(NamedTuple):
    """A change to a player's balance, and the reason that its ledger row gives."""

    amount: int
    reason: str


class Timer(NamedTuple):
    """The time allowed. It starts afresh whenever `turn` changes."""

    turn: int
    seconds: int


class Score(NamedTuple):
    """A solo win on a leaderboard. Lower is better, so negate points."""

    value: int
    detail: Mapping[str, int] = {}


class Board(NamedTuple):
    """A leaderboard: the config that counts for it, and what its scores measure."""

    config: Mapping[str, Any]
    unit: str


@dataclass(frozen=True)
class Step(Generic[StateT]):
    """What a move, a timeout or a resignation leads to. An equal state means nothing changed."""

    state: StateT
    result: Result | None = None
    coins: Sequence[Coins] = ()
    """For the seat that acted. After a timeout, for each seat that was waited on."""
    coins_for: Mapping[int, Sequence[Coins]] = field(default_factory=dict)
    """For any seats, by number."""


class Played(NamedTuple):
    """A move that was made, with the states on either side of it."""

    seat: int
    at: int
    move: Any
    before: Any
    after: Any


class Game(ABC, Generic[ConfigT, StateT, MoveT, ViewT]):
    """The rules of one match. Methods return new states and never change the one they are given.

    A game must give the first five attributes and the abstract methods. The rest are abilities,
    and their defaults describe a solo game with no clock, coins, board, bot, review or daily.
    """

    name: ClassVar[str]
    config_type: ClassVar[type[Input]]
    state_type: ClassVar[type[Model]]
    view_type: ClassVar[type[Model]]
    move_types: ClassVar[Mapping[str, type[Input]]]
    """Each kind of move, under the value of its `type` field."""

    rules_version: ClassVar[int] = 1
    """A match keeps the version that it began under. A new one subclasses the one before."""
    setup_type: ClassVar[type[BaseSetup]] = Setup
    refusals: ClassVar[Sequence[str]] = ()
    """The codes of the `Refused` errors that `play` can raise."""
    one_open: ClassVar[bool] = False
    """Whether a player has at most one match open. Stakes with a clock need this."""
    boards: ClassVar[Mapping[str, Board]] = {}
    has_bot: ClassVar[bool] = False
    review_type: ClassVar[type[Model] | None] = None
    daily_config: ClassVar[Mapping[str, Any] | None] = None
    daily_board: ClassVar[str | None] = None

    def __init__(self, config: ConfigT, setup: BaseSetup, seed: bytes) -> None:
        self.config = config
        self.setup: Any = setup
        self._seed = seed

    def stream(self, label: str) -> Stream:
        """The match's randomness for one purpose. The same label gives the same numbers."""
        return Stream(self._seed, label)

    @abstractmethod
    def start(self, at: int) -> StateT: ...

    @abstractmethod
    def play(self, state: StateT, seat: int, move: MoveT, moment: Moment) -> Step[StateT]:
        """Play a move for a seat that is waited on, or raise `Refused`."""

    @abstractmethod
    def view(self, state: StateT, seat: int, over: bool) -> ViewT:
        """All that one seat may know, built field by field."""

    # Seats and clocks.

    @classmethod
    def seats(cls, config: ConfigT) -> int:
        return 1

    def in_play(self, state: StateT) -> list[int]:
        """The seats that are not out."""
        return list(range(self.seats(self.config)))

    def waiting_on(self, state: StateT) -> list[int]:
        return self.in_play(state)

    def timer(self, state: StateT) -> Timer | None:
        return None

    def timeout(self, state: StateT, moment: Moment) -> Step[StateT]:
        """Time ran out. This must end the match or move the timer's `turn` on."""
        winners = [seat for seat in self.in_play(state) if seat not in self.waiting_on(state)]
        return Step(state, Result(reason="timeout", winners=winners))

    def resign(self, state: StateT, seat: int, moment: Moment) -> Step[StateT]:
        winners = [other for other in self.in_play(state) if other != seat]
        return Step(state, Result(reason="resigned", winners=winners))

    # Configs, set-ups and stakes.

    @classmethod
    def defaults(cls, house: House) -> dict[str, Any]:
        """Config values that the house decides, unless the player gives their own."""
        return {}

    @classmethod
    def configure(cls, asked: Mapping[str, Any], house: House) -> ConfigT:
        validate: Any = cls.config_type.model_validate
        config: ConfigT = checked(validate, {**cls.defaults(house), **asked}, under="config")
        return config

    @classmethod
    def rated_config(cls, house: House) -> ConfigT | None:
        """The one config whose public matches are rated, or None for a game with no ratings.

        Unless overridden, it is the default config, if need be with one field set to 2 for seats.
        """
        fields = cls.configure({}, house).model_dump(mode="json")
        for asked in ({}, *({name: 2} for name in fields)):
            with suppress(Invalid):
                if cls.seats(config := cls.configure(asked, house)) == 2:
                    return config
        return None

    @classmethod
    def set_up(cls, config: ConfigT, dealer: Dealer) -> BaseSetup:
        """A new match's `setup_type`. It is stored, and the commitment covers it."""
        drawn = {"draw": dealer.draw(pack)} if (pack := cls.pack(config)) else {}
        return cls.setup_type(staked=dealer.staked, daily=dealer.daily, **drawn)

    @classmethod
    def pack(cls, config: ConfigT) -> str | None:
        """The pack of content that `set_up` draws from, if any."""
        return None

    @classmethod
    def staked(cls, config: ConfigT) -> bool:
        """Whether the match is played for coins, which takes an account with at least one."""
        return False

    @classmethod
    def is_practice(cls, config: ConfigT) -> bool:
        """A practice match is not staked or ranked, and does not count for `one_open`."""
        return False

    @classmethod
    def as_practice(cls, config: ConfigT) -> ConfigT:
        """The config to store when the pack is one that can only be played for practice."""
        return config

    # Moves on the wire and in the log.

    @classmethod
    def read_move(cls, data: Any) -> MoveT:
        kind = data.get("type") if isinstance(data, dict) else None
        if not isinstance(kind, str) or kind not in cls.move_types:
            raise Invalid("type", f"A {cls.name} move is one of: {', '.join(cls.move_types)}")
        validate: Any = cls.move_types[kind].model_validate
        move: MoveT = checked(validate, data)
        return move

    @classmethod
    def encode(cls, move: MoveT) -> str:
        """A move as one line of the stored log. Override both to keep long logs small."""
        return move.model_dump_json()

    @classmethod
    def decode(cls, text: str) -> MoveT:
        return cls.read_move(json.loads(text))

    # Optional abilities. Import a solver inside the method, so other requests do not load it.

    def score(self, state: StateT) -> Score:
        """The score of a won solo match. Needed for boards, dailies and rooms."""
        raise NotImplementedError

    @classmethod
    def has_score(cls) -> bool:
        return cls.score is not Game.score

    def answer(self, state: StateT) -> str | None:
        """The secret of a match that has just started, as a line for a room's wall."""
        return None

    def share(self, state: StateT, result: Result) -> str:
        """How a daily went, in words or emoji that spoil nothing. Needed with `daily_config`."""
        raise NotImplementedError

    @classmethod
    def bot_move(cls, config: ConfigT, view: ViewT, seat: int, stream: Stream) -> MoveT:
        """A move chosen from one seat's view alone. Needed with `has_bot`."""
        raise NotImplementedError

    def review(self, history: Sequence[Played], final: StateT, seat: int) -> Model:
        """One seat's analysis of a finished match. Needed with `review_type`."""
        raise NotImplementedError


AnyGame = Game[Any, Any, Any, Any]
