"""The Mastermind API's errors."""

from parlour.errors import Refused
from parlour.http import Api, Reply
from parlour.matches.referee import Referee
from parlour.model import Model
from parlour_routes.classic._nicknames import nicknames_off, require_nicknames
from parlour_routes.classic._wording import Errors, Words, worded, words_for

ORIGIN = "classic-mastermind"
_WORDS = {
    "invalid_input": Words(400),
    "not_found": Words(404, "Game not found!"),
    "match_full": Words(403, "Maximum number of players exceeded!"),
    "name_taken": Words(403, "Player already exists!"),
    "match_not_started": Words(403, "All players must join before the game starts!"),
    "match_over": Words(403, "Game already ended!"),
    "not_your_turn": Words(403, "Guessing not allowed until all players send their guesses!"),
}


class MastermindMessage(Model):
    msg: str


def no_such_player() -> Refused:
    return worded("not_found", 404, "Player not found!")


def not_multiplayer() -> Refused:
    return worded("match_full", 403, "Not a multiplayer game!")


def wrong_length() -> Refused:
    return worded("invalid_input", 403, "Guessing sequence length must match master code length!")


def wrong_colour() -> Refused:
    return worded("invalid_input", 403, "Guessing sequence must use only the game's colors!")


def out_of_attempts() -> Refused:
    return worded("match_over", 403, "Maximum number of attempts exceeded!")


SEAT_ERRORS: Errors = ["not_found", no_such_player(), nicknames_off()]
JOIN_ERRORS: Errors = [
    *("not_found", "match_full", "name_taken", "match_over"),
    *(not_multiplayer(), nicknames_off()),
]
GUESS_ERRORS: Errors = [
    *(*SEAT_ERRORS, wrong_length(), wrong_colour(), out_of_attempts()),
    *("match_not_started", "match_over", "not_your_turn"),
]


def why_not_guessed(refusal: Refused, referee: Referee, guess: str) -> Refused:
    """Of the reasons that hold, the one that this API gives first."""
    if refusal.code not in _WORDS:
        return refusal
    if not referee.rules.config.fits(guess):
        return wrong_length()
    if refusal.code == "invalid_input":
        return wrong_colour()
    if refusal.facts.get("reason") == "exhausted":
        return out_of_attempts()
    return Refused("match_over", refusal.detail) if refusal.facts.get("out") else refusal


def _render(refusal: Refused) -> Reply[MastermindMessage]:
    status, text = words_for(refusal, _WORDS)
    text = text.replace("config.players:", "config.numberOfPlayers:")
    return Reply(MastermindMessage(msg=text), status)


MASTERMIND = Api(
    "mastermind",
    "The classic Mastermind API. It has no sessions: a match's id is its only secret.",
    _render,
    admit=require_nicknames,
)
