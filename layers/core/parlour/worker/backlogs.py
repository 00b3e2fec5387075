"""Finishing the work that requests have left on players' past matches."""

from collections import deque
from dataclasses import replace

from parlour.catching_up import next_page, wake_worker
from parlour.context import LONG_WORK, Context
from parlour.errors import ignoring
from parlour.players.records import BACKLOG_ENTRY


def work_off(ctx: Context, time_limit: int | None = LONG_WORK) -> None:
    """The stored entries decide, so a job that is lost only makes the work late.

    Players take turns, so that neither a long history nor a broken record holds up the others.
    """
    ctx = replace(ctx, changes=None)  # Nobody has an old match open, so nothing is pushed.
    stop_at = ctx.clock.now() + time_limit if time_limit else None
    behind = deque(entry.key.sort for entry in BACKLOG_ENTRY.read_all(ctx.store))
    failure = None
    while behind and (stop_at is None or ctx.clock.now() <= stop_at):
        player_id = behind.popleft()
        try:
            with ignoring("busy"):
                if not next_page(ctx, player_id, stop_at):
                    continue
            behind.append(player_id)
        except Exception as error:
            failure = error
    if behind:
        wake_worker(ctx)
    if failure:
        raise failure
