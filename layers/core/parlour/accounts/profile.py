"""What players may change about themselves: their name, and an account's address."""

from functools import partial

from parlour.accounts.directory import claim, claim_key, is_anothers_username, name_taken
from parlour.accounts.signin import Proof, confirm
from parlour.catching_up import show_new_name
from parlour.context import LONG_WORK, Context
from parlour.errors import Refused
from parlour.players import backlog, guest_index, throttle
from parlour.players.caller import Caller, identify
from parlour.players.lost_names import refuse_lost
from parlour.players.player import Player
from parlour.players.rude_names import require_polite
from parlour.storage import Delete, Write


def change_name(ctx: Context, caller: Caller, name: str) -> None:
    """The name that others see. An account keeps its username."""
    stop_at = ctx.clock.now() + LONG_WORK
    throttle.count_for(ctx, throttle.PROFILE_CHANGES, caller)

    def attempt() -> Player:
        player = identify(ctx, caller)
        if player.name != name:
            if name != player.username:
                refuse_lost(player, name, "name")
                require_polite(name)
            if player.is_account and is_anothers_username(ctx, player, name):
                raise name_taken()
            entries = guest_index.rename(player, name)
            player.renamed = None
            behind = backlog.fall_behind(ctx, player)
            ctx.store.commit([player.write(), behind, *entries])
            player.revision += 1
        return player

    show_new_name(ctx, ctx.retry(attempt), stop_at)


def dismiss_renaming(ctx: Context, caller: Caller) -> None:
    """The player has read that an operator renamed them."""

    def attempt() -> None:
        if (player := identify(ctx, caller)).renamed:
            player.renamed = None
            ctx.store.commit([player.write()])

    ctx.retry(attempt)


def change_email(ctx: Context, caller: Caller, email: str | None, proof: Proof) -> None:
    """None removes the address."""
    account = ctx.retry(partial(identify, ctx, caller))
    if not account.is_account:
        raise Refused("account_required", "A guest has no e-mail address. Sign up first.")
    confirm(ctx, account, caller, proof)
    # A refusal reveals that an address has an account, so tries are counted.
    throttle.count(ctx, throttle.PROFILE_CHANGES.on(account.id))

    def attempt() -> None:
        player = identify(ctx, caller)
        if player.email != email:
            claims = _moved_claim(ctx, player, email)
            player.email = email
            player.access_version += 1
            ctx.store.commit([player.write(), *claims])

    ctx.retry(attempt)


def _moved_claim(ctx: Context, player: Player, email: str | None) -> list[Write]:
    old, new = (claim_key(address) if address else None for address in (player.email, email))
    if old == new:  # Only the letter case differs.
        return []
    taken = Refused("email_taken", "That e-mail address belongs to another account.")
    claimed = claim(ctx, player, email, taken) if email else []
    return [*claimed, Delete(old)] if old else claimed
