"""Proving a password: to sign in, to change it, or before deleting the account."""

from parlour.accounts.directory import find_account
from parlour.accounts.passwords import hash_password, password_matches
from parlour.context import Context
from parlour.errors import Refused
from parlour.matches.loading import current_player_by_id
from parlour.players import throttle
from parlour.players.caller import Caller, identify, is_barred
from parlour.players.player import Player, load_player
from parlour.players.sessions import (
    ACCOUNT_SESSION,
    SignedIn,
    add_session,
    new_session,
    signed_in,
)

_ADDRESSES_KEPT = 10


def sign_in(ctx: Context, login: str, password: str, address: str) -> SignedIn:
    proven = _prove(ctx, find_account(ctx, login), login, password, address)
    session = new_session(ctx, ACCOUNT_SESSION)
    here = throttle.fingerprint(proven.id, address)

    def attempt() -> Player:
        player = _unchanged(ctx, proven)
        if session not in player.sessions:
            add_session(player, session, ctx.clock.now())
            elsewhere = [known for known in player.known_addresses if known != here]
            player.known_addresses = [*elsewhere, here][-_ADDRESSES_KEPT:]
            ctx.store.commit([player.write()])
        return player

    return signed_in(ctx, ctx.retry(attempt), session)


def sign_in_settled(ctx: Context, login: str, password: str, address: str) -> SignedIn:
    """For a reply that shows coins: any overdue penalty is charged first."""
    account = sign_in(ctx, login, password, address)
    if not account.player.open:
        return account
    return account._replace(player=current_player_by_id(ctx, account.player.id))


def confirm_password(ctx: Context, account: Player, password: str, address: str) -> None:
    _prove(ctx, account, account.name, password, address)


def change_password(ctx: Context, caller: Caller, current: str, new: str) -> None:
    account = ctx.retry(lambda: identify(ctx, caller))
    if not account.is_account:
        raise Refused("account_required", "A guest has no password. Sign up first.")
    confirm_password(ctx, account, current, caller.address)
    set_password(ctx, account, new, keep_session=caller.session_id)


def set_password(
    ctx: Context, account: Player, password: str, keep_session: str | None = None
) -> None:
    """Replace the password, and end every session but the one kept."""
    new_hash = hash_password(password, ctx.settings.bcrypt_cost)

    def attempt() -> None:
        player = _unchanged(ctx, account, new_hash)
        if player.password_hash != new_hash:
            player.password_hash = new_hash
            player.sessions = [s for s in player.sessions if s.id == keep_session]
            ctx.store.commit([player.write()])

    ctx.retry(attempt)


def _prove(ctx: Context, account: Player | None, login: str, password: str, address: str) -> Player:
    subject = account.id if account else "?" + login.strip().lower()
    counters = [throttle.FAILED_SIGN_INS.on(subject, address)]
    if not account or throttle.fingerprint(account.id, address) not in account.known_addresses:
        counters.append(throttle.FAILED_SIGN_INS_ANYWHERE.on(subject))
    throttle.check(ctx, counters)
    if account is None or account.password_hash is None or is_barred(ctx, account):
        hash_password(password, ctx.settings.bcrypt_cost)  # An unknown name takes as long.
    elif password_matches(password, account.password_hash):
        # Again, so that guesses sent all at once do not slip past the cap.
        throttle.check(ctx, counters)
        return account
    for counter in counters:
        throttle.count(ctx, counter)
    raise _bad_credentials()


def _unchanged(ctx: Context, proven: Player, own_hash: str | None = None) -> Player:
    """The account as it is now, unless someone else changed the password after it was proven."""
    player = load_player(ctx.store, proven.id, ctx.clock.now())
    if player is None or player.password_hash not in (proven.password_hash, own_hash):
        raise _bad_credentials()
    return player


def _bad_credentials() -> Refused:
    return Refused("bad_credentials", "The password is wrong, or there is no such account.")
