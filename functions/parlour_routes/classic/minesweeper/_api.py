"""The Minesweeper API's callers and errors."""

from parlour.errors import Invalid, Refused
from parlour.http import Api, Reply, Request
from parlour.model import Model
from parlour.players.caller import Caller, unauthenticated
from parlour_routes.classic._nicknames import nickname, nicknames_off, require_nicknames
from parlour_routes.classic._wording import Errors, Words, words_for

ORIGIN = "classic-minesweeper"
CALLER_ERRORS: Errors = ["unauthenticated", nicknames_off()]
MOVE_ERRORS: Errors = [*CALLER_ERRORS, "not_found", "match_over"]
_WORDS = {
    "invalid_input": Words(400),
    "unauthenticated": Words(401, "Send a nickname, or Bearer and a live token, as Authorization"),
    "not_found": Words(404, "Game not found"),
    "match_over": Words(400, "The game is over"),
    "no_fair_board": Words(400),
}


class MinesweeperMessage(Model):
    msg: str


class MinesweeperError(Model):
    error: MinesweeperMessage


def caller_of(request: Request) -> Caller:
    header = request.authorization
    if not header:
        raise unauthenticated()
    # A lone "Bearer" is a client with an empty token, not a nickname for all such to share.
    if header.partition(" ")[0].lower() == "bearer":
        return request.caller
    require_nicknames(request)
    try:
        name = nickname(_as_typed(request.headers["authorization"]))
    except ValueError as error:
        raise Invalid("Authorization", str(error)) from None
    return Caller.nickname(name, request.address, request.arrived)


def _as_typed(header: str) -> str:
    """Headers are read as Latin-1, but a terminal sends `Łucja` in UTF-8."""
    try:
        return header.encode("latin-1").decode()
    except UnicodeError:
        return header


def _render(refusal: Refused) -> Reply[MinesweeperError]:
    status, text = words_for(refusal, _WORDS)
    message = MinesweeperMessage(msg=text.removeprefix("config."))
    return Reply(MinesweeperError(error=message), status)


MINESWEEPER = Api(
    "minesweeper",
    "The classic Minesweeper API. `Authorization` holds a bare nickname, or a bearer token.",
    _render,
    forms=True,
    admit=caller_of,
    security=("nickname", "bearer"),
)
