"""The smoke test's steps, in order. None meets a real player, or sends mail."""

import secrets

from parlour_cli.console import Failure
from parlour_cli.smoke import browsing, hosting, live, players, playing
from parlour_cli.smoke.client import Client
from parlour_cli.smoke.report import passed, require, skipped


def run(client: Client) -> None:
    try:
        client.get("/v2/health")
        passed("health", client.base)
        games = [game["name"] for game in client.get("/v2/games")["items"]]
        for step in (browsing.page, browsing.default_route, browsing.preflight):
            step(client)
        with players.account_or_guest(client) as account, players.guest(client.another()) as friend:
            browsing.cookie(client)
            _play(client, games)
            _rename(friend)
            _refusals(client)
            live.push(client, friend)
            if account:
                playing.spend(client)
                hosting.room(client, friend, hosting.own_pack(client))
            else:
                for name in ("coins", "own pack", "room"):
                    skipped(name, "it takes an account")
    except (LookupError, TypeError, AttributeError) as error:
        raise Failure(f"{client.base} gave a reply that is not Parlour's: {error!r}") from error


def _play(client: Client, games: list[str]) -> None:
    finished = {game: playing.play(client, game) for game in games}
    playing.stats(client, games)
    playing.share(client, finished["cards"])
    playing.rematch(client, finished["cards"])
    playing.practise(client)


def _rename(guest: Client) -> None:
    name = f"smoke-{secrets.token_hex(6)}-é"
    guest.call("PATCH", "/v2/me", {"name": name})
    require(guest.get("/v2/me")["name"] == name, "A guest did not keep a new name.")
    passed("rename", "a guest")


def _refusals(client: Client) -> None:
    client.expect_refusal("operator_required", "GET", "/v2/admin/log")
    passed("admin", "closed to a player")
    stranger, path = client.another(), "/v2/password-resets/confirm"
    stranger.expect_refusal("invalid_input", "POST", path, {})  # A missing route would be 404 too.
    made_up = {"token": secrets.token_hex(32), "password": secrets.token_urlsafe(24)}
    stranger.expect_refusal("not_found", "POST", path, made_up)
    passed("reset", "a made-up link is refused")
