"""Who the provider says that someone is: from an ID token, or through a browser's code flow."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from typing import NamedTuple

from parlour.clock import MINUTE
from parlour.context import Context, Identity, Provider
from parlour.errors import Coded, Refused
from parlour.players import throttle
from parlour.players.player import Player

FRESH_FOR = 5 * MINUTE


class Departure(NamedTuple):
    url: str
    state: str
    verifier: str


def identity_in(ctx: Context, id_token: str, address: str) -> Identity:
    """Only refusals are capped. A token cannot be guessed, so a good one need never wait."""
    if ctx.provider is None:
        raise Refused(
            "bad_credentials", Coded("no_provider", "This server has no sign-in provider.")
        )
    try:
        return ctx.provider().verify(id_token)
    except Refused as refusal:
        if refusal.code == "bad_credentials":
            throttle.count(ctx, throttle.REFUSED_ID_TOKENS.on(address))
        raise


def confirm_identity(ctx: Context, account: Player, id_token: str, address: str) -> None:
    """In place of the password."""
    identity = identity_in(ctx, id_token, address)
    if account.subject_at(identity.issuer) != identity.subject:
        raise Refused(
            "bad_credentials",
            Coded("other_sign_in", "That sign-in does not belong to this account."),
        )
    if identity.proved_at < ctx.clock.now() - FRESH_FOR:
        raise Refused(
            "bad_credentials",
            Coded("sign_in_again", "That sign-in is over 5 minutes old. Sign in again."),
        )


def depart(ctx: Context, return_url: str, *, afresh: bool) -> Departure:
    """Nothing is stored. The page keeps the state and the verifier until the player is back."""
    state, verifier = ctx.new_token(16), ctx.new_token(32)
    query = {
        "redirect_uri": return_url,
        "state": state,
        "nonce": _nonce(verifier),
        "code_challenge": _digest(verifier),
        "code_challenge_method": "S256",
    }
    return Departure(_for_browsers(ctx).sign_in_url(query, afresh=afresh), state, verifier)


def redeem(ctx: Context, return_url: str, code: str, verifier: str, address: str) -> str:
    """The ID token for the code that the player came back with."""
    provider = _for_browsers(ctx)
    throttle.count(ctx, throttle.CODES_REDEEMED.on(address))  # Each is a call to the provider.
    token = provider.redeem({"redirect_uri": return_url, "code": code, "code_verifier": verifier})
    if provider.verify(token).nonce != _nonce(verifier):
        raise Refused(
            "bad_credentials",
            Coded("sign_in_again", "That sign-in was begun somewhere else. Start again."),
        )
    return token


def _for_browsers(ctx: Context) -> Provider:
    if ctx.provider is None or not ctx.settings.oidc_name:
        raise Refused(
            "not_found", Coded("no_provider", "This server has no sign-in provider for browsers.")
        )
    return ctx.provider()


def _nonce(verifier: str) -> str:
    """So a stolen code is useless without the verifier, even if the provider ignores PKCE."""
    return _digest(f"nonce {verifier}")


def _digest(text: str) -> str:
    return urlsafe_b64encode(sha256(text.encode()).digest()).decode().rstrip("=")
