"""The smoke test's steps."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from parlour_cli.console import Failure, counted, say, warn
from parlour_cli.smoke.client import Client, Rejected
from parlour_cli.smoke.plans import PLANS, Json, Plan

_MOST_MOVES = 60


def run(client: Client) -> None:
    try:
        client.get("/v2/health")
        _passed("health", client.base)
        games = [game["name"] for game in client.get("/v2/games")["items"]]
        with _account(client):
            for game in games:
                _passed(game, _play(client, game, PLANS.get(game, Plan())))
            _passed("coins", _spend(client))
    except (LookupError, TypeError) as error:
        raise Failure(f"{client.base} gave a reply that is not Parlour's: {error!r}") from error


def _passed(step: str, detail: str) -> None:
    say(f"ok  {step:<12} {detail}", flush=True)


@contextmanager
def _account(client: Client) -> Iterator[None]:
    login = {"username": f"smoke-{secrets.token_hex(6)}", "password": secrets.token_urlsafe(24)}
    try:
        client.token = client.post("/v2/users", login)["token"]
        _passed("sign up", login["username"])
        yield
    except BaseException:
        try:
            _delete(client, login)
        except Failure as also:  # The first failure is the one to end with.
            warn(str(also))
        raise
    _delete(client, login)


def _delete(client: Client, login: dict[str, str]) -> None:
    name = login["username"]
    try:
        # A sign-up that failed may have landed all the same.
        if token := client.token or _sign_in(client, login):
            client.token = token
            client.call("DELETE", "/v2/me", {"password": login["password"]})
            client.token = None
            if _sign_in(client, login):
                raise Failure("It can still sign in.")
            _passed("delete", name)
    except Failure as error:
        raise Failure(
            f"Account {name} may be left: remove it with `parlour users delete {name}`. {error}"
        ) from error


def _sign_in(client: Client, login: dict[str, str]) -> str | None:
    try:
        return str(client.post("/v2/sessions", login)["token"])
    except Rejected as rejected:
        if rejected.code != "bad_credentials":
            raise
        return None


def _play(client: Client, game: str, plan: Plan) -> str:
    asked = {"game": game, "config": plan.config or {}, "bots": plan.bots}
    match = client.post("/v2/matches", asked)
    for moves in range(_MOST_MOVES):
        if match["status"] == "finished":
            if client.get(f"/v2/matches/{match['id']}")["result"] != match["result"]:
                raise Failure(f"The {game} match did not keep its result.")
            return f"{match['result']['reason']} after {counted(moves, 'move')}"
        match = _move(client, match, plan.choose(match["view"]))
    raise Failure(f"The {game} match had not ended after {_MOST_MOVES} moves.")


def _move(client: Client, match: Json, move: Json | None) -> Json:
    """Play a move, or resign for want of one."""
    path = f"/v2/matches/{match['id']}"
    try:
        after: Json = client.post(f"{path}/moves", move) if move else client.post(f"{path}/resign")
    except Rejected as rejected:
        if rejected.code != "match_over":  # An operator may have set a very short clock.
            raise
        after = client.get(path)
    return after


def _spend(client: Client) -> str:
    match = client.post("/v2/matches", {"game": "phrase"})
    before, prices = match["coins"], match["view"]["prices"]
    match = _move(client, match, {"type": "letter", "letter": min(prices, key=prices.get)})
    after = _move(client, match, None)["coins"]
    total = sum(row["amount"] for row in client.get("/v2/me/ledger")["items"])
    if not total == after < before:
        raise Failure(
            f"A letter took {before} coins to {after}, and the ledger adds up to {total}."
        )
    return f"{before} to {after}, and the ledger agrees"
