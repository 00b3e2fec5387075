"""Keeping, renaming, banning and deleting a player all go through this list of features.

Each feature says in its own `player_data.py` what those mean for its records. Past matches and
their scores are the exception, because there can be so many: see `catching_up.py`.
"""

from collections.abc import Iterable
from functools import partial

from parlour.context import Context
from parlour.errors import busy
from parlour.live import player_data as live
from parlour.matches import player_data as matches
from parlour.packs import player_data as packs
from parlour.players import player_data as players
from parlour.players.player import Player
from parlour.players.player_data import Steps
from parlour.rooms import player_data as rooms
from parlour.standings import player_data as standings

FEATURES = tuple(each.PLAYER_DATA for each in (standings, matches, players, packs, live, rooms))


def run_steps(ctx: Context, player: Player, work: Iterable[Steps], stop_at: int | None) -> None:
    """After the time `stop_at` this raises `busy`. The same request sent again continues."""
    for steps in work:
        for step in ctx.retry(partial(steps, ctx, player)):
            if stop_at is not None and ctx.clock.now() > stop_at:
                raise busy()
            ctx.retry(step)


def keep_records(ctx: Context, guest: Player) -> None:
    """Call this with the guest's new `expires`, before the guest is written with it."""
    run_steps(ctx, guest, (feature.keep for feature in FEATURES), None)
