"""Guess the number, with a hint after each guess."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from pydantic import Field

from parlour.errors import Coded, Invalid
from parlour.games.game import Board, Game, Moment, Played, Result, Score, Step
from parlour.model import Input, Model

DEFAULT_MAX = 100
LARGEST_MAX = 1_000_000
MOST_GUESSES = 1_000

Hint = Literal["higher", "lower", "correct"]


class NumberConfig(Input):
    max: int = Field(
        default=DEFAULT_MAX, ge=2, le=LARGEST_MAX, description="The highest that the secret can be."
    )


class NumberMove(Input):
    """Guess a number from 1 to the config's `max`."""

    type: Literal["number"]
    number: int = Field(ge=1, le=LARGEST_MAX, examples=[50])


class NumberState(Model):
    secret: int
    guesses: list[int]


class NumberGuess(Model):
    number: int
    hint: Hint = Field(description="Where the secret lies, seen from this guess.")


class NumberRange(Model):
    """The numbers that the hints still allow, both ends included."""

    low: int
    high: int


class NumberView(Model):
    guesses: list[NumberGuess] = Field(description="Oldest first.")
    range: NumberRange
    number: int | None = Field(description="The secret. Null until the match is over.")


class NumberReviewMove(NumberGuess):
    range: NumberRange = Field(description="What was left after this guess.")
    best: int = Field(description="The middle of what was left before it, rounded down.")


class NumberReview(Model):
    moves: list[NumberReviewMove]


class Number(Game[NumberConfig, NumberState, NumberMove, NumberView]):
    """Higher or lower? Corner the secret number in as few tries as you can."""

    name = "number"
    title = "Guess the number"
    screen = "number.js"
    config_type = NumberConfig
    state_type = NumberState
    view_type = public_view_type = NumberView
    move_types: ClassVar = {"number": NumberMove}
    boards: ClassVar = {"number": Board({"max": DEFAULT_MAX}, "guesses")}
    review_type = NumberReview
    daily_config: ClassVar = {"max": DEFAULT_MAX}
    daily_board = "number"

    def start(self, at: int) -> NumberState:
        return NumberState(secret=1 + self.stream("number").below(self.config.max), guesses=[])

    def play(
        self, state: NumberState, seat: int, move: NumberMove, moment: Moment
    ) -> Step[NumberState]:
        if move.number > self.config.max:
            raise Invalid(
                "number",
                Coded(
                    "number_out_of_range",
                    f"Guess a number from 1 to {self.config.max}",
                    most=self.config.max,
                ),
            )
        state = NumberState(secret=state.secret, guesses=[*state.guesses, move.number])
        if move.number == state.secret:
            return Step(state, Result(reason="solved", winners=[0]))
        if len(state.guesses) >= MOST_GUESSES:
            return Step(state, Result(reason="exhausted", winners=[]))
        return Step(state)

    def view(self, state: NumberState, seat: int, over: bool) -> NumberView:
        return NumberView(
            guesses=[NumberGuess(number=n, hint=_hint(state.secret, n)) for n in state.guesses],
            range=_narrowed(self._whole_range(), state.secret, state.guesses),
            number=state.secret if over else None,
        )

    def public_view(self, state: NumberState, over: bool) -> NumberView:
        return self.view(state, 0, over)

    def score(self, state: NumberState) -> Score:
        return Score(len(state.guesses), {"number": state.secret})

    def answer(self, state: NumberState) -> str:
        return str(state.secret)

    def share(self, state: NumberState, result: Result) -> str:
        # Share only the count. Most players halve the range, so their hints reveal the number.
        return f"solved in {len(state.guesses)}" if result.winners else "not solved"

    def review(self, history: Sequence[Played], final: NumberState, seat: int) -> NumberReview:
        left = self._whole_range()
        moves = []
        for guess in final.guesses:
            best = (left.low + left.high) // 2
            left = _narrowed(left, final.secret, [guess])
            hint = _hint(final.secret, guess)
            moves.append(NumberReviewMove(number=guess, hint=hint, range=left, best=best))
        return NumberReview(moves=moves)

    def _whole_range(self) -> NumberRange:
        return NumberRange(low=1, high=self.config.max)


def _hint(secret: int, guess: int) -> Hint:
    if guess == secret:
        return "correct"
    return "higher" if secret > guess else "lower"


def _narrowed(left: NumberRange, secret: int, guesses: Sequence[int]) -> NumberRange:
    if secret in guesses:
        return NumberRange(low=secret, high=secret)
    return NumberRange(
        low=max([left.low, *(guess + 1 for guess in guesses if guess < secret)]),
        high=min([left.high, *(guess - 1 for guess in guesses if guess > secret)]),
    )
