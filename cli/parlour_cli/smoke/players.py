"""The smoke test's own players. Each is deleted at the end, whatever has failed."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from parlour_cli.console import Failure, warn
from parlour_cli.smoke.client import Client, Rejected
from parlour_cli.smoke.report import passed, require, skipped


@contextmanager
def account_or_guest(client: Client) -> Iterator[bool]:
    """Gives `client` a session, and yields whether it is an account's."""
    login = {"username": _new_name(), "password": secrets.token_urlsafe(24)}
    # A sign-up that failed may have landed all the same.
    with _finally(lambda: _delete_account(client, login)):
        if _sign_up(client, login):
            yield True
        else:
            with guest(client):
                yield False


@contextmanager
def guest(client: Client) -> Iterator[Client]:
    session = client.post("/v2/guests", {"name": _new_name()})
    client.token = session["token"]
    with _finally(lambda: _delete_guest(client, session["player"]["id"])):
        yield client


def _new_name() -> str:
    return f"smoke-{secrets.token_hex(6)}"


@contextmanager
def _finally(delete: Callable[[], None]) -> Iterator[None]:
    try:
        yield
    except BaseException:
        try:
            delete()
        except Failure as also:  # The first failure is the one to end with.
            warn(str(also))
        raise
    delete()


def _sign_up(client: Client, login: dict[str, str]) -> bool:
    try:
        client.token = client.post("/v2/users", login)["token"]
    except Rejected as rejected:
        if rejected.code != "sign_up_closed":
            raise
        skipped("sign up", "it is closed, so a guest plays")
        return False
    passed("sign up", login["username"])
    return True


def _delete_account(client: Client, login: dict[str, str]) -> None:
    name = login["username"]
    try:
        if token := client.token or _sign_in(client, login):
            client.token = token
            client.call("DELETE", "/v2/me", {"password": login["password"]})
            client.token = None
            require(not _sign_in(client, login), "It can still sign in.")
            passed("delete", name)
    except Failure as error:
        raise Failure(
            f"Account {name} may be left: remove it with `parlour users delete {name}`. {error}"
        ) from error


def _delete_guest(client: Client, player_id: str) -> None:
    try:
        client.call("DELETE", "/v2/me", {})
        client.expect_refusal("unauthenticated", "GET", "/v2/me")
    except Failure as error:
        raise Failure(f"Guest {player_id} may be left, until it expires. {error}") from error
    finally:
        client.token = None
    passed("delete", f"guest {player_id}")


def _sign_in(client: Client, login: dict[str, str]) -> str | None:
    try:
        return str(client.post("/v2/sessions", login)["token"])
    except Rejected as rejected:
        if rejected.code != "bad_credentials":
            raise
        return None
