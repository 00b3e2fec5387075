"""Finding an account by name or address. One claim item for each keeps them unique."""

from parlour.context import Context
from parlour.players.player import Player, load_player
from parlour.storage import Key, Record, Table

_LONGEST_LOGIN = 320


class Claim(Record):
    player_id: str


def claim_key(login: str) -> Key:
    kind = "email" if "@" in login else "name"
    return Key(Table.USERS, f"{kind}#{login.strip().lower()}")


def claim_keys(username: str, email: str | None) -> list[Key]:
    return [claim_key(login) for login in (username, email) if login]


def find_account(ctx: Context, login: str) -> Player | None:
    """The account with this username or e-mail address, whatever the letter case."""
    if len(login) > _LONGEST_LOGIN or not login.strip().isprintable():
        return None

    def attempt() -> Player | None:
        [claim] = ctx.store.get([claim_key(login)])
        return load_player(ctx.store, Claim.of(claim).player_id, ctx.clock.now()) if claim else None

    return ctx.retry(attempt)
