"""Guess the phrase: buy letters against the clock, then say the whole of it.

This is version 1, which `version2` builds on.
"""

from typing import Any, ClassVar, Literal

from pydantic import Field

from parlour.errors import Coded, Refused
from parlour.games.game import Board, Coins, Game, House, Moment, Result, Score, Step, Timer
from parlour.games.setup import Draw, HintedDraw, Setup
from parlour.games.spelling.text import VOWELS, mask, plain
from parlour.model import Input, Model, is_empty

REWARD = 100
TIMEOUT_PENALTY = 20
MOST_WRONG_GUESSES = 200
STANDARD_PACK = "standard"
DEMO_PACK = "demo"
PACK_NAME = r"^[a-z0-9][a-z0-9_-]{0,31}$"


class PhraseConfig(Input):
    pack: str = Field(
        default=STANDARD_PACK,
        pattern=PACK_NAME,
        description="`demo` has no coins at stake. It is a guest's default, and only choice.",
    )


class LetterMove(Input):
    """Buy a letter. A hit costs its price, and a miss double."""

    type: Literal["letter"]
    letter: str = Field(pattern="^[A-Za-z]$", examples=["R"])


class PhraseMove(Input):
    """Guess the whole phrase. Case, accents, punctuation and spaces do not count."""

    type: Literal["phrase"]
    phrase: str = Field(min_length=1, max_length=100, examples=["A quiet street after the rain"])


class PhraseState(Model):
    tried: str = ""
    wrong_guesses: int = 0
    guess: str = Field(default="", exclude_if=is_empty)
    """The latest guess at the whole phrase. It is kept only in a room, for the report."""


class PhraseView(Model):
    mask: str = Field(description="The phrase as written, with `_` for each hidden letter.")
    tried: list[str]
    vowel_used: bool
    wrong_guesses: int
    prices: dict[str, int]
    staked: bool = Field(description="Whether letters cost coins and a win pays them.")
    seconds: int = Field(description="The time that the match started with.")
    phrase: str | None = Field(description="Null until the match is over.")


class Phrase(Game[PhraseConfig, PhraseState, LetterMove | PhraseMove, PhraseView]):
    """Buy letters against the clock, then name the whole phrase."""

    name = "phrase"
    title = "Guess the phrase"
    config_type = PhraseConfig
    state_type = PhraseState
    view_type: ClassVar[type[Model]] = PhraseView
    public_view_type: ClassVar[type[Model]] = PhraseView
    move_types: ClassVar = {"letter": LetterMove, "phrase": PhraseMove}
    refusals = ("letter_tried", "vowel_used", "not_enough_coins")
    one_open = True
    boards: ClassVar = {"phrase": Board({"pack": STANDARD_PACK}, "coins")}
    daily_config: ClassVar = {"pack": STANDARD_PACK}
    daily_board = "phrase"
    setup: Setup

    @classmethod
    def defaults(cls, house: House) -> dict[str, Any]:
        return {"pack": STANDARD_PACK if house.account else DEMO_PACK}

    @classmethod
    def pack(cls, config: PhraseConfig) -> str:
        return config.pack

    @classmethod
    def staked(cls, config: PhraseConfig) -> bool:
        return config.pack != DEMO_PACK

    @property
    def draw(self) -> Draw:
        assert self.setup.draw is not None
        return self.setup.draw

    def start(self, at: int) -> PhraseState:
        return PhraseState()

    def timer(self, state: PhraseState) -> Timer:
        return Timer(0, self.draw.seconds)

    def play(
        self, state: PhraseState, seat: int, move: LetterMove | PhraseMove, moment: Moment
    ) -> Step[PhraseState]:
        if isinstance(move, LetterMove):
            return self._buy(state, move.letter.upper(), moment.balance)
        if self.setup.shared:
            state = state.model_copy(update={"guess": move.phrase})
        if self._is_right(move.phrase):
            return self._win(state, [])
        state = state.model_copy(update={"wrong_guesses": state.wrong_guesses + 1})
        if state.wrong_guesses >= MOST_WRONG_GUESSES:
            return Step(state, Result(reason="exhausted", winners=[]))
        return Step(state)

    def timeout(self, state: PhraseState, moment: Moment) -> Step[PhraseState]:
        penalty = _charge(TIMEOUT_PENALTY, moment.balance, "timeout")
        return Step(state, Result(reason="timeout", winners=[]), penalty)

    def view(self, state: PhraseState, seat: int, over: bool) -> PhraseView:
        return PhraseView(
            mask=self._mask(state.tried),
            tried=list(state.tried),
            vowel_used=self._vowel_used(state),
            wrong_guesses=state.wrong_guesses,
            prices=self.draw.prices,
            staked=self.setup.staked,
            seconds=self.draw.seconds,
            phrase=self.draw.phrase if over else None,
        )

    def public_view(self, state: PhraseState, over: bool) -> PhraseView:
        return self.view(state, 0, over)

    def score(self, state: PhraseState) -> Score:
        return Score(sum(map(self._cost, state.tried)), {"letters": len(state.tried)})

    def answer(self, state: PhraseState) -> str:
        return self.draw.phrase

    def question(self, state: PhraseState) -> str | None:
        return self.draw.hint if isinstance(self.draw, HintedDraw) else None

    def given(self, state: PhraseState) -> str | None:
        spelled = set(self._letters()) <= set(state.tried)
        solved = spelled or (state.guess and self._is_right(state.guess))
        return self.draw.phrase if solved else state.guess or None

    def share(self, state: PhraseState, result: Result) -> str:
        letters = self._letters()
        squares = "".join("🟩" if letter in letters else "⬜" for letter in state.tried)
        outcome = f"solved for {self.score(state).value}" if result.winners else "not solved"
        return f"{outcome} {squares}".strip()

    def _letters(self) -> str:
        return plain(self.draw.phrase).replace(" ", "")

    def _vowels(self) -> str:
        return VOWELS

    def _vowel_used(self, state: PhraseState) -> bool:
        return any(letter in self._vowels() for letter in state.tried)

    def _mask(self, tried: str) -> str:
        return mask(self.draw.phrase, tried)

    def _is_right(self, guess: str) -> bool:
        return plain(guess).replace(" ", "") == self._letters()

    def _cost(self, letter: str) -> int:
        return self.draw.prices[letter] * (1 if letter in self._letters() else 2)

    def _buy(self, state: PhraseState, letter: str, balance: int | None) -> Step[PhraseState]:
        price = self.draw.prices[letter]
        if letter in state.tried:
            raise Refused(
                "letter_tried",
                Coded(
                    "letter_tried", f"You have tried {letter}. Choose another letter.", text=letter
                ),
            )
        if letter in self._vowels() and self._vowel_used(state):
            raise Refused("vowel_used", "You have used your one vowel. Choose a consonant.")
        if balance is not None and price > balance:
            detail = Coded(
                "letter_too_dear",
                f"{letter} costs {price} and you have {balance}. Choose a cheaper letter.",
                text=letter,
                price=price,
                count=balance,
            )
            raise Refused("not_enough_coins", detail)
        letters = set(self._letters())
        paid = _charge(self._cost(letter), balance, "letter" if letter in letters else "miss")
        state = state.model_copy(update={"tried": state.tried + letter})
        return self._win(state, paid) if letters <= set(state.tried) else Step(state, None, paid)

    def _win(self, state: PhraseState, paid: list[Coins]) -> Step[PhraseState]:
        reward = [Coins(REWARD, "win")] if self.setup.staked else []
        return Step(state, Result(reason="solved", winners=[0]), paid + reward)


def _charge(cost: int, balance: int | None, reason: str) -> list[Coins]:
    """Take `cost`, or the whole balance if that is less, or nothing when none is at stake."""
    return [Coins(-min(cost, balance), reason)] if balance else []
