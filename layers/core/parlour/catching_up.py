"""Bringing a player's past matches and scores up to date with their name and their `expires`.

There can be thousands, so a request does the newest page and leaves the rest to the worker.
Every step can be repeated, and any number of requests and workers may be at it together.
"""

from contextlib import suppress
from functools import partial

from parlour.context import Context, Job
from parlour.errors import busy, ignoring
from parlour.matches.player_data import update_seats
from parlour.matches.summaries import page_of_summaries
from parlour.player_data import FEATURES, run_steps
from parlour.players import backlog
from parlour.players.player import Backlog, Player, load_player
from parlour.players.player_data import Steps
from parlour.players.records import BACKLOG_ENTRY
from parlour.standings.player_data import rename_daily_rows, rename_rows
from parlour.storage import Delete, Unavailable

PAGE = 20


def show_new_name(ctx: Context, player: Player, stop_at: int) -> None:
    """The request succeeds even if time runs out here."""
    with ignoring("busy"):
        run_steps(ctx, player, (feature.rename for feature in FEATURES), stop_at)
        catch_up(ctx, player.id, stop_at)


def catch_up(ctx: Context, player_id: str, stop_at: int | None) -> None:
    """For a request. It goes on by itself if the worker cannot be told, or has had its time."""
    left = next_page(ctx, player_id, stop_at)
    if left and not (wake_worker(ctx) and ctx.clock.now() < left.due):
        while next_page(ctx, player_id, stop_at):
            pass


def wake_worker(ctx: Context) -> bool:
    if ctx.queue:
        with suppress(Unavailable):
            ctx.queue().send(Job("backlogs"), 0)
            return True
    return False


def next_page(ctx: Context, player_id: str, stop_at: int | None) -> Backlog | None:
    """Gives what is left. After the time `stop_at` this raises `busy`."""
    player = ctx.retry(lambda: load_player(ctx.store, player_id, ctx.clock.now()))
    if player is None:  # A guest who has expired.
        ctx.retry(lambda: ctx.store.commit([Delete(BACKLOG_ENTRY.key(player=player_id))]))
    if player is None or (begun := player.backlog) is None:
        return None
    if stop_at is not None and ctx.clock.now() > stop_at:
        raise busy()
    page, after = ctx.retry(lambda: page_of_summaries(ctx.store, player_id, PAGE, begun.after))
    work: list[Steps] = [partial(update_seats, summaries=page)]
    if begun.boards:
        first = [] if begun.after else [rename_rows]
        work = [*first, partial(rename_daily_rows, summaries=page), *work]
    run_steps(ctx, player, work, stop_at)
    return ctx.retry(lambda: _note_progress(ctx, player_id, begun, after))


def _note_progress(
    ctx: Context, player_id: str, begun: Backlog, after: str | None
) -> Backlog | None:
    """A backlog that differs has been started again, or someone else has moved it on."""
    player = load_player(ctx.store, player_id, ctx.clock.now())
    if player and player.backlog == begun:
        writes = [] if after else backlog.removal(player)
        player.backlog = begun.model_copy(update={"after": after}) if after else None
        ctx.store.commit([player.write(), *writes])
    return player.backlog if player else None
