"""The number API's errors."""

from parlour.errors import Refused
from parlour.http import Api, Reply
from parlour_routes.classic._wording import PlainError, Words, words_for

ORIGIN = "classic-number"
_NO_OPEN_MATCH = Words(404, "No match in progress")
_WORDS = {
    "invalid_input": Words(400),
    "unauthenticated": Words(401, "Authentication required"),
    "bad_credentials": Words(401, "Invalid username or password"),
    "email_taken": Words(400, "Email already in use"),
    "name_taken": Words(400, "Username already in use"),
    "match_open": Words(409, "A match is already in progress"),
    "not_found": _NO_OPEN_MATCH,
    "match_over": _NO_OPEN_MATCH,
}


def _render(refusal: Refused) -> Reply[PlainError]:
    # When both are taken, this API speaks of the address.
    both_taken = refusal.facts.get("email_too")
    status, text = _WORDS["email_taken"] if both_taken else words_for(refusal, _WORDS)
    return Reply(PlainError(error=text), status)


NUMBER = Api("number", "The classic number-guessing API.", _render)
