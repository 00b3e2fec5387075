"""Accounts that the provider signs in. Each is found by issuer and subject, and by nothing else."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from pydantic import TypeAdapter

from parlour.accounts.directory import Claim, identity_key, is_anothers_username, name_key, unlink
from parlour.accounts.signin import admit, confirm_password, settled
from parlour.catching_up import show_new_name
from parlour.context import LONG_WORK, Context, Identity
from parlour.errors import Coded, Refused, ignoring
from parlour.player_data import keep_records
from parlour.players import backlog, guest_index, throttle, wallet
from parlour.players.caller import Caller, identify
from parlour.players.fields import DisplayName
from parlour.players.guests import is_unnamed
from parlour.players.lost_names import is_lost
from parlour.players.player import Player, load_player
from parlour.players.rude_names import is_rude
from parlour.players.sessions import ACCOUNT_SESSION, SignedIn, new_session, signed_in
from parlour.storage import Conflict, Write


def sign_in_with(ctx: Context, identity: Identity, caller: Caller | None, address: str) -> SignedIn:
    """The first time makes an account, out of the caller if that is a guest."""
    session, new_id = new_session(ctx, ACCOUNT_SESSION), ctx.new_id()
    stop_at = ctx.clock.now() + LONG_WORK
    count_once = cache(lambda: throttle.count(ctx, throttle.ACCOUNTS.on(address)))

    def attempt() -> Player:
        now, account = ctx.clock.now(), _account_of(ctx, identity)
        if account and account.has_session(session.id, now):
            return account  # An earlier try worked, but its reply was lost.
        writes: list[Write] = []
        if account is None:
            count_once()
            if account := _guest(ctx, caller):
                writes, account.expires = [backlog.fall_behind(ctx, account)], None
                keep_records(ctx, account)
            account = account or Player(id=new_id, kind="account", name="", created=now)
            writes += _open(ctx, account, identity)
        admit(account, session, address, now)
        ctx.store.commit([account.write(), *writes])
        return account

    account = ctx.retry(attempt)
    if caller and caller.player_id == account.id:
        show_new_name(ctx, account, stop_at)
    return settled(ctx, signed_in(account, session))


def link(ctx: Context, identity: Identity, caller: Caller, password: str) -> SignedIn:
    """Let the provider sign in to the caller's account too, until its password changes."""
    proven = ctx.retry(lambda: identify(ctx, caller))
    if not proven.is_account or proven.sample:
        raise Refused("account_required", "Only an account of your own can be linked.")
    confirm_password(ctx, proven, password, caller.address, caller.session_id)
    session = new_session(ctx, ACCOUNT_SESSION)

    def attempt() -> Player:
        holder = _account_of(ctx, identity)
        account, now = identify(ctx, caller), ctx.clock.now()
        if holder and holder.id != account.id:
            raise Refused(
                "already_linked", Coded("sign_in_taken", "That sign-in has another account here.")
            )
        if not account.has_session(session.id, now):
            writes = [] if holder else _link(account, identity, by_password=True)
            admit(account, session, caller.address, now)
            ctx.store.commit([account.write(), *writes])
        return account

    return settled(ctx, signed_in(ctx.retry(attempt), session))


def _account_of(ctx: Context, identity: Identity) -> Player | None:
    [claim] = ctx.store.get([identity_key(identity.issuer, identity.subject)])
    if claim is None:
        return None
    if account := load_player(ctx.store, Claim.of(claim).player_id, ctx.clock.now()):
        return account
    raise Conflict  # It was deleted between the two reads.


def _guest(ctx: Context, caller: Caller | None) -> Player | None:
    with ignoring("unauthenticated"):
        if caller and (guest := identify(ctx, caller)).kind == "guest":
            return guest
    return None


def _open(ctx: Context, player: Player, identity: Identity) -> list[Write]:
    """A guest's session ends here. A username that happens to be taken causes a retry."""
    username = f"player-{ctx.below(10**8):08d}"
    name, listed = next(_fitting_names(ctx, player, identity), username), guest_index.place(player)
    player.kind, player.name, player.sessions, player.renamed = "account", username, [], None
    player.show_as(name)
    return [
        wallet.change(player, wallet.OPENING_COINS, "opening", ctx.clock.now()),
        Claim(player_id=player.id).put(name_key(username)),
        *_link(player, identity, by_password=False),
        *guest_index.moved(player, listed),
    ]


def _fitting_names(ctx: Context, player: Player, identity: Identity) -> Iterator[str]:
    """A guest's own name comes first. Some providers give an e-mail address as a name."""
    chosen = [] if is_unnamed(player) else [player.name]
    for given in [*chosen, *(name for name in identity.names if "@" not in name)]:
        with suppress(ValueError):
            name = TypeAdapter[str](DisplayName).validate_python(given)
            barred = is_rude(name) or is_lost(player, name)
            if not barred and not is_anothers_username(ctx, player, name):
                yield name


def _link(account: Player, identity: Identity, *, by_password: bool) -> list[Write]:
    """A link to an earlier provider is replaced, since nobody can sign in with it any more."""
    if account.issuer == identity.issuer:
        raise Refused("already_linked", "This account is linked to another sign-in.")
    writes = unlink(account)
    account.issuer, account.external_id = identity.issuer, identity.subject
    account.linked_by_password = by_password
    key = identity_key(identity.issuer, identity.subject)
    return [Claim(player_id=account.id).put(key), *writes]
