"""Guesses, as the number API shows them."""

from pydantic import Field

from parlour.clock import rfc3339
from parlour.games.number import NumberView
from parlour.matches.loading import Seated
from parlour.model import Model

_LARGEST_ID = 2**53 - 1
_TIPS = {
    "lower": "The guessed number is bigger than the correct number.",
    "higher": "The guessed number is smaller than the correct number.",
    "correct": "Congratulations! You guessed the correct number.",
}


class NumberTip(Model):
    id: int = Field(examples=[4821907731552014])
    number: int = Field(examples=[50])
    is_correct: bool
    tip: str = Field(examples=list(_TIPS.values()))
    match_id: int = Field(examples=[4821907731552013])
    created_at: str = Field(examples=["2027-01-04T10:15:02.120Z"])
    updated_at: str = Field(description="The same as `createdAt`.")


def newest_first(seated: Seated) -> list[NumberTip]:
    view: NumberView = seated.referee.view(0)
    match_id = int(seated.match.id)
    timed = zip(view.guesses, seated.referee.move_times(), strict=True)
    return [
        NumberTip(
            # A guess has no record of its own, so its id counts on from the match's random one.
            id=(match_id + place) % _LARGEST_ID + 1,
            number=guess.number,
            is_correct=guess.hint == "correct",
            tip=_TIPS[guess.hint],
            match_id=match_id,
            created_at=rfc3339(at),
            updated_at=rfc3339(at),
        )
        for place, (guess, at) in enumerate(timed)
    ][::-1]
