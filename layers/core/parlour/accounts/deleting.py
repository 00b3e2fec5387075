"""Deleting a player. Every step can be repeated, so a request that runs out of time resumes."""

from collections.abc import Callable
from functools import partial

from parlour.accounts.directory import claims_of
from parlour.accounts.signin import Proof, confirm
from parlour.context import LONG_WORK, Context
from parlour.errors import busy
from parlour.player_data import FEATURES
from parlour.players import backlog, guest_index
from parlour.players.caller import Caller, identify
from parlour.players.player import Player, stored_player
from parlour.storage import Delete
from parlour.webhooks.outbox import new_event


def delete_caller(ctx: Context, caller: Caller, proof: Proof) -> None:
    player = ctx.retry(lambda: identify(ctx, caller, even_if_deleting=True))
    if player.is_account:
        confirm(ctx, player, caller, proof)
    erase(ctx, player.id, stop_at=ctx.clock.now() + LONG_WORK)


def erase(
    ctx: Context,
    player_id: str,
    *,
    stop_at: int | None = None,
    advance: Callable[[int], None] = lambda rows: None,
) -> None:
    ctx.retry(lambda: _mark(ctx, player_id))
    for feature in FEATURES:
        while cleared := ctx.retry(partial(feature.erase, ctx, player_id)):
            advance(cleared)
            if stop_at is not None and ctx.clock.now() > stop_at:
                raise busy()
    ctx.retry(lambda: _free_name(ctx, player_id))


def begin_deleting(player: Player) -> None:
    """Once this is written the player can only sign in and delete, so nothing new appears."""
    player.deleting, player.open = True, {}


def _mark(ctx: Context, player_id: str) -> None:
    player = stored_player(ctx.store, player_id)
    if player and not player.deleting:
        begin_deleting(player)
        ctx.store.commit([player.write()])


def _free_name(ctx: Context, player_id: str) -> None:
    if player := stored_player(ctx.store, player_id):
        # An empty, expired record keeps the key for a while. Without it, a delayed copy of
        # the write that created the player could arrive now, and bring them back.
        blank = Player(id=player_id, kind="guest", name="", created=0, deleting=True)
        blank.revision, blank.expires = player.revision, ctx.clock.now()
        writes = [blank.write(), *map(Delete, claims_of(player)), *guest_index.removal(player)]
        writes += backlog.removal(player)
        if ctx.settings.writes_events and player.name:  # With no name, it is the blank already.
            data = {"playerId": player.id, "externalId": player.external_id, "iss": player.issuer}
            writes.append(new_event(ctx, "player.deleted", ctx.clock.now(), data))
        ctx.store.commit(writes)
