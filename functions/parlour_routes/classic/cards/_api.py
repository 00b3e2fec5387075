"""The cards API's errors. Nearly all travel under HTTP 200, with their status as `code`."""

from functools import partial

from pydantic import Field

from parlour.errors import Refused
from parlour.http import Api, Reply
from parlour.model import Model
from parlour_routes.classic._wording import PlainError, Words, words_for

ORIGIN = "classic-cards"
_IN_GAME = Words(455, "User1 / user2 already in game")
_NOT_FOUND = Words(404, "Error Game Not Found")
_BAD_REQUESTS = (
    *("malformed_json", "body_too_large", "invalid_input"),
    *("not_found", "not_your_turn", "card_taken", "match_over"),
)


class CardsFailure(Model):
    code: int = Field(examples=[400])
    msg: str = ""
    model: str = Field(description="What went wrong, in words.")


def _render(bad_request: Words, refusal: Refused) -> Reply[PlainError | CardsFailure]:
    if refusal.code == "unauthenticated":
        return Reply(PlainError(error="You are unauthorized to make this request."), 401)
    words = words_for(refusal, dict.fromkeys(_BAD_REQUESTS, bad_request) | {"match_open": _IN_GAME})
    in_the_open = words == _NOT_FOUND or refusal.code == "origin_not_allowed"
    failure = CardsFailure(code=words.status, model=words.text)
    return Reply(failure, words.status if in_the_open else 200)


def _api(bad_request: Words) -> Api:
    description = "The classic API of the card duel. Most errors come under HTTP 200: read `code`."
    return Api("cards", description, partial(_render, bad_request), accounts_only=True)


# Each route has one answer for whatever is wrong with a request, bad JSON included.
STARTING = _api(Words(454, "Invalid Params for starting game"))
PICKING = _api(Words(400, "Invalid game / Invalid user / Invalid card"))
READING = _api(_NOT_FOUND)
