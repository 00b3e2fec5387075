"""Finishing the work that requests have left on players' past matches."""

import logging
from dataclasses import replace

from parlour.catching_up import next_page, wake_worker
from parlour.context import LONG_WORK, Context
from parlour.errors import Refused
from parlour.players.player import load_player
from parlour.players.records import BACKLOG_ENTRY
from parlour.storage import Delete, Item


def work_off(ctx: Context) -> None:
    """The stored entries decide, so a job that is lost only makes the work late."""
    ctx = replace(ctx, changes=None)  # Nobody has an old match open, so nothing is pushed.
    stop_at = ctx.clock.now() + LONG_WORK
    for entry in BACKLOG_ENTRY.read_all(ctx.store):
        try:
            _finish(ctx, entry, stop_at)
        except Exception as error:
            if isinstance(error, Refused) and error.code == "busy":
                wake_worker(ctx)
                return
            # One player's broken record must not hold up the others.
            logging.getLogger("parlour").exception("catching up failed")


def _finish(ctx: Context, entry: Item, stop_at: int) -> None:
    player_id = entry.key.sort
    if load_player(ctx.store, player_id, ctx.clock.now()) is None:  # A guest who has expired.
        ctx.store.commit([Delete(entry.key)])
    while next_page(ctx, player_id, stop_at):
        pass
