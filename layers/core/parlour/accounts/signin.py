"""Checking a password: to sign in, to change it, or before deleting the account."""

from typing import NamedTuple

from parlour.accounts.directory import find_holder, is_former_name, unlink
from parlour.accounts.identities import confirm_identity
from parlour.context import Context
from parlour.errors import Coded, Invalid, Refused
from parlour.matches.loading import current_player_by_id
from parlour.players import throttle
from parlour.players.caller import Caller, identify, is_barred_sample
from parlour.players.passwords import hash_password, password_matches
from parlour.players.player import Player, Session, load_player
from parlour.players.sessions import (
    ACCOUNT_SESSION,
    SignedIn,
    add_session,
    new_session,
    signed_in,
)
from parlour.storage import Write

_ADDRESSES_KEPT = 10
_WRONG = "The password is wrong, or there is no such account."


class Proof(NamedTuple):
    """What a signed-in account gives before a serious change. Either is enough."""

    password: str | None = None
    id_token: str | None = None


def sign_in(ctx: Context, login: str, password: str, address: str) -> SignedIn:
    account = find_holder(ctx, login)
    proven = _check_password(ctx, account, password, _counters(account, login, address))
    if is_former_name(proven, login):  # Its owner may have no other way to learn the new name.
        detail = Coded(
            "renamed",
            f"An operator has renamed this account. Sign in as {proven.username} instead.",
            name=str(proven.username),
        )
        raise Refused("bad_credentials", detail)
    session = new_session(ctx, ACCOUNT_SESSION)

    def attempt() -> Player:
        player = _unchanged(ctx, proven)
        if not player.has_session(session.id, ctx.clock.now()):
            admit(player, session, address, ctx.clock.now())
            ctx.store.commit([player.write()])
        return player

    return signed_in(ctx.retry(attempt), session)


def admit(player: Player, session: Session, address: str, now: int) -> None:
    """Add a session, for someone who has proved that the account is theirs."""
    if player.banned:
        raise Refused("banned", "This account has been banned. Ask whoever runs this server.")
    add_session(player, session, now)
    here = throttle.fingerprint(player.id, address)
    elsewhere = [known for known in player.known_addresses if known != here]
    player.known_addresses = [*elsewhere, here][-_ADDRESSES_KEPT:]


def sign_in_settled(ctx: Context, login: str, password: str, address: str) -> SignedIn:
    """Sign in and charge any unsettled timeout, for a reply that shows the coins."""
    return settled(ctx, sign_in(ctx, login, password, address))


def settled(ctx: Context, account: SignedIn) -> SignedIn:
    if not account.player.open:
        return account
    return account._replace(player=current_player_by_id(ctx, account.player.id))


def confirm_password(
    ctx: Context, account: Player, password: str, address: str, session_id: str | None = None
) -> None:
    """A session has a count of its own, so that nobody else's wrong guesses can stop it."""
    counter = throttle.FAILED_SIGN_INS.on(account.id, session_id or address)
    _check_password(
        ctx,
        account,
        password,
        [counter],
        Coded("wrong_password", "That is not your current password."),
    )


def confirm(
    ctx: Context, account: Player, caller: Caller, proof: Proof, field: str = "password"
) -> None:
    if proof.password is not None:
        confirm_password(ctx, account, proof.password, caller.address, caller.session_id)
    elif proof.id_token is not None:
        confirm_identity(ctx, account, proof.id_token, caller.address)
    else:
        raise Invalid(field, Coded("missing", "Give your password, or a fresh `idToken`"))


def change_password(ctx: Context, caller: Caller, proof: Proof, new: str) -> None:
    account = ctx.retry(lambda: identify(ctx, caller))
    if not account.is_account:
        raise Refused("account_required", "A guest has no password. Sign up first.")
    confirm(ctx, account, caller, proof, "current")
    set_password(ctx, account, new, keep_session=caller.session_id)


def set_password(
    ctx: Context, account: Player, password: str, keep_session: str | None = None
) -> None:
    """Replace the password, and end every session but the one kept."""
    new_hash = hash_password(password, ctx.settings.bcrypt_cost)

    def attempt() -> None:
        player = _unchanged(ctx, account, new_hash)
        if player.password_hash != new_hash:
            writes = replace_password(player, new_hash, keep_session)
            ctx.store.commit([player.write(), *writes])

    ctx.retry(attempt)


def replace_password(account: Player, new_hash: str, keep_session: str | None) -> list[Write]:
    """A link that was made with the old password ends too, since a thief may have made it."""
    account.replace_password(new_hash, keep_session)
    return unlink(account) if account.linked_by_password else []


def _counters(account: Player | None, login: str, address: str) -> list[throttle.Counter]:
    """At a known address only its own cap applies. Otherwise anyone could lock an account."""
    subject = f"{account.id}/{account.access_version}" if account else "?" + login.strip().lower()
    here = throttle.FAILED_SIGN_INS.on(subject, address)
    if account and throttle.fingerprint(account.id, address) in account.known_addresses:
        return [here]
    anywhere = throttle.FAILED_SIGN_INS_ANYWHERE.on(subject)
    return [here, anywhere, throttle.FAILED_SIGN_INS_AS_ANYONE.on(address)]


def _check_password(
    ctx: Context,
    account: Player | None,
    password: str,
    counters: list[throttle.Counter],
    if_wrong: str = _WRONG,
) -> Player:
    throttle.check(ctx, counters)
    if account is None or account.password_hash is None or is_barred_sample(ctx, account):
        hash_password(password, ctx.settings.bcrypt_cost)  # An unknown name takes as long.
    elif password_matches(password, account.password_hash):
        # Check again, so that guesses sent all at once cannot exceed the cap.
        throttle.check(ctx, counters)
        return account
    throttle.count_each(ctx, counters)
    raise Refused("bad_credentials", if_wrong)


def _unchanged(ctx: Context, proven: Player, own_hash: str | None = None) -> Player:
    """The account as it is now, unless someone else changed the password after it was proven."""
    player = load_player(ctx.store, proven.id, ctx.clock.now())
    if player is None or player.password_hash not in (proven.password_hash, own_hash):
        raise Refused("bad_credentials", _WRONG)
    return player
