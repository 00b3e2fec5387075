"""What Mastermind takes from a client, stores, and shows."""

import unicodedata
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator, model_validator

from parlour.errors import Coded
from parlour.model import Input, Model

LONGEST_CODE = 12
ROUND_SECONDS = 120
# Controls, format marks, spaces and loose accents: none can be seen as a peg.
_INVISIBLE = ("Cc", "Cf", "Z", "M")


class MastermindConfig(Input):
    colors: list[Annotated[str, Field(min_length=1, max_length=1)]] = Field(
        default=["R", "G", "B", "Y"],
        min_length=2,
        max_length=12,
        description="The palette: one visible character for each colour.",
        json_schema_extra={"uniqueItems": True},
    )
    code_length: int = Field(default=6, ge=1, le=LONGEST_CODE, description="Pegs in the code.")
    max_attempts: int = Field(default=10, ge=1, le=100, description="Rounds before all lose.")
    players: int = Field(default=1, ge=1, le=8, description="Seats, bots included.")
    round_seconds: int | None = Field(
        default=None,
        ge=5,
        le=86_400,
        description=f"Left out or null: no clock for one seat, and {ROUND_SECONDS} for several.",
    )

    @model_validator(mode="before")
    @classmethod
    def _several_seats_need_a_clock(cls, data: Any) -> Any:
        shared = isinstance(data, dict) and data.get("players", 1) != 1
        if shared and data.get("roundSeconds") is None:
            return {**data, "roundSeconds": ROUND_SECONDS}
        return data

    @field_validator("colors")
    @classmethod
    def _colours_can_be_told_apart(cls, colors: list[str]) -> list[str]:
        if any(unicodedata.category(colour).startswith(_INVISIBLE) for colour in colors):
            raise ValueError(Coded("hidden_character", "Each colour must be a visible character"))
        if len(set(colors)) < len(colors):
            raise ValueError(Coded("colour_twice", "Each colour must be different"))
        return colors

    def fits(self, guess: str) -> bool:
        """Whether a guess has one character for each peg."""
        return len(guess) == self.code_length


class CodeMove(Input):
    """Guess the code. Case does not count, unless two colours differ by case alone."""

    type: Literal["code"]
    code: str = Field(
        min_length=1,
        max_length=LONGEST_CODE,
        description="One colour of the palette for each peg.",
        examples=["RGBYRB"],
    )


class MastermindState(Model):
    """`guesses` is by seat. A guess beyond the `rounds` that are complete is still pending."""

    code: str
    guesses: list[list[str]]
    rounds: int = 0
    out: list[int] = Field(default_factory=list)


class MastermindGuess(Model):
    code: str = Field(examples=["RGBYRB"])
    exact: int = Field(description="Pegs of the right colour in the right place.")
    near: int = Field(description="Other pegs of a right colour, each counted once.")


class MastermindView(Model):
    guesses: list[MastermindGuess] = Field(description="Yours, from complete rounds, oldest first.")
    pending: str | None = Field(description="Your guess in a round that is not yet complete.")
    round: int = Field(
        description="The round in play, from 1. Once the match is over, the rounds completed."
    )
    out: list[int] = Field(description="Seats that resigned or ran out of time.")
    code: str | None = Field(description="The secret. Null until the match is over.")
    all_guesses: list[list[MastermindGuess]] | None = Field(
        description="Every seat's guesses, by seat. Null until the match is over."
    )


class MastermindReviewMove(MastermindGuess):
    possible: int | None = Field(
        description="Codes that fit every score up to this one. Null if too many to count."
    )
    best: str | None = Field(
        description="The guess that Knuth's strategy makes here. Null if too slow to find."
    )


class MastermindReview(Model):
    codes: int = Field(description="Codes possible before the first guess.")
    moves: list[MastermindReviewMove]
