"""Signing in, for routes whose reply shows coins."""

from parlour.context import Context
from parlour.matches.loading import settled_player
from parlour.players.sessions import SignedIn
from parlour.players.signin import sign_in


def sign_in_settled(ctx: Context, login: str, password: str, address: str) -> SignedIn:
    account = sign_in(ctx, login, password, address)
    if not account.player.open:
        return account
    return account._replace(player=settled_player(ctx, account.player.id))
