"""The one map from error codes to HTTP, and the RFC 9457 shape that `/v2` gives them."""

from http import HTTPStatus
from typing import Any, NamedTuple, Self

from pydantic import ConfigDict, Field

from parlour.errors import Coded, Invalid, Refused
from parlour.http.api import Api
from parlour.http.reply import Reply
from parlour.model import Model

PROBLEM_JSON = "application/problem+json"


class Meaning(NamedTuple):
    status: int
    when: str


MEANINGS = {
    "malformed_json": Meaning(400, "The body is not JSON in UTF-8."),
    "unauthenticated": Meaning(401, "There is no session, or it has ended."),
    "bad_credentials": Meaning(401, "The name, the password or the ID token is wrong."),
    "origin_not_allowed": Meaning(403, "A page on a foreign origin sent a write with the cookie."),
    "account_required": Meaning(403, "A guest cannot do this."),
    "creator_required": Meaning(403, "Only the player who made the match can do this."),
    "operator_required": Meaning(403, "Only an operator can do this."),
    "command_line_only": Meaning(403, "Only the command line can act on an operator."),
    "banned": Meaning(403, "An operator has banned this account."),
    "sign_up_closed": Meaning(403, "This server takes no new accounts."),
    "removed": Meaning(403, "The host has removed you from this room."),
    "not_found": Meaning(404, "There is no such thing, or it is not yours."),
    "place_moved": Meaning(404, "Your place in this room has moved to another device or account."),
    "method_not_allowed": Meaning(405, "The path exists, but not for this method."),
    "name_taken": Meaning(409, "Another account, or member of the room, has this name."),
    "email_taken": Meaning(409, "Another account has this e-mail address."),
    "already_linked": Meaning(409, "The account, or the ID token's subject, has another link."),
    "match_open": Meaning(409, "You have a match of this game open; `matchId` names it."),
    "match_full": Meaning(409, "Every seat is taken."),
    "match_not_started": Meaning(409, "The match still waits for players, or never began."),
    "too_few_players": Meaning(409, "Fewer seats are taken than the game needs."),
    "match_started": Meaning(409, "Play has begun."),
    "match_over": Meaning(409, "The match has ended."),
    "match_not_over": Meaning(409, "The match, or its day or round, has not ended."),
    "not_your_turn": Meaning(409, "Your seat may not move now."),
    "stale_move": Meaning(409, "`If-Moves-Made` is not the number of moves that you have made."),
    "letter_tried": Meaning(409, "This letter was tried before."),
    "vowel_used": Meaning(409, "The match's one vowel was tried before."),
    "not_enough_coins": Meaning(409, "The balance does not cover it."),
    "card_taken": Meaning(409, "This position was picked before."),
    "no_fair_board": Meaning(409, "No no-guess board was found for this cell; reveal another."),
    "daily_played": Meaning(409, "Today's try is used; `matchId` names it."),
    "pack_changed": Meaning(409, "The pack has changed since that `version` was read."),
    "too_many_packs": Meaning(409, "You have 50 packs already."),
    "room_full": Meaning(409, "The room has its 1,000 members."),
    "room_locked": Meaning(409, "The host has locked the room."),
    "room_closed": Meaning(409, "The room has closed."),
    "already_joined": Meaning(409, "You have played in this room under another name."),
    "no_round": Meaning(409, "No round is under way for you."),
    "nothing_missed": Meaning(409, "Nobody has missed a round that has ended."),
    "mail_off": Meaning(409, "This server sends no mail."),
    "game_unavailable": Meaning(409, "The match's game is not installed, or cannot show it."),
    "game_failed": Meaning(409, "The game's own code failed, and the fault has been logged."),
    "body_too_large": Meaning(413, "The body is over 64 KB, or for a pack 2 MB."),
    "invalid_input": Meaning(422, "The input is never right; `errors` says where."),
    "name_refused": Meaning(422, "The name is rude, in one of five languages."),
    "idempotency_key_reused": Meaning(422, "This `Idempotency-Key` came with another body."),
    "throttled": Meaning(429, "Too many tries; wait for `Retry-After` seconds."),
    "internal_error": Meaning(500, "A fault in the server, which has been logged."),
    "busy": Meaning(503, "Send the same request again after `Retry-After` seconds."),
    "provider_unavailable": Meaning(503, "The sign-in provider is down, or is set up wrongly."),
    "not_seeded": Meaning(503, "The operator has not run `parlour seed` yet."),
}
_A_GAMES_OWN = Meaning(409, "The rules do not allow this move now.")
# RFC 9110's names, which Python uses only from 3.13.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}


def meaning(code: str) -> Meaning:
    return MEANINGS.get(code, _A_GAMES_OWN)


def title(status: int) -> str:
    return _TITLES.get(status, HTTPStatus(status).phrase)


class Cause(Model):
    """An English sentence as a code and its facts. A later release may add codes."""

    model_config = ConfigDict(extra="allow")

    code: str

    @classmethod
    def of(cls, sentence: str) -> Self:
        """A fault that only a program can make has no code of its own."""
        said = sentence if isinstance(sentence, Coded) else Coded("invalid", sentence)
        facts: dict[str, Any] = {
            # A file can hold half a character, which a reply cannot.
            name: fact.encode(errors="replace").decode() if isinstance(fact, str) else fact
            for name, fact in said.facts.items()
        }
        return cls(code=said.code, **facts)


class InputFault(Model):
    path: str = Field(description="Dotted path to the field; empty for the whole body.")
    message: str
    cause: Cause


class Problem(Model):
    """An error, after RFC 9457. Branch on `code`, and show `detail` or word `cause`."""

    type: str = "about:blank"
    title: str
    status: int
    code: str
    detail: str
    cause: Cause | None = Field(description="Set where `detail` says more than `code` does.")
    errors: list[InputFault] = Field(description="Empty unless the code is `invalid_input`.")
    match_id: str | None = Field(description="Set for `match_open` and `daily_played`.")


def _render(refusal: Refused) -> Reply[Problem]:
    status = meaning(refusal.code).status
    faults = refusal.faults if isinstance(refusal, Invalid) else ()
    problem = Problem(
        title=title(status),
        status=status,
        code=refusal.code,
        detail=refusal.detail,
        cause=Cause.of(refusal.detail)
        if isinstance(refusal.detail, Coded) and not faults
        else None,
        errors=[InputFault(path=path, message=said, cause=Cause.of(said)) for path, said in faults],
        match_id=str(refusal.facts["matchId"]) if "matchId" in refusal.facts else None,
    )
    headers = {"WWW-Authenticate": "Bearer"} if status == HTTPStatus.UNAUTHORIZED else {}
    return Reply(problem, status, headers, content_type=PROBLEM_JSON)


V2 = Api("v2", "One API for every game.", _render)
