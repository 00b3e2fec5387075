"""Showing today's names in an old match that the worker has not come to yet."""

from collections.abc import Iterable

from parlour.clock import MINUTE
from parlour.context import Context
from parlour.matches.match import Match
from parlour.matches.seat_names import copy_name
from parlour.players.player import Player, player_key

# A rename updates a player's newest matches itself, so reading those costs no more.
_OLD_AFTER = 10 * MINUTE


def replace_old_names(ctx: Context, matches: Iterable[Match]) -> None:
    """Only in memory. A name that an operator removed is gone even while the worker is down."""
    now = ctx.clock.now()
    old = [m for m in matches if m.over and len(m.people()) > 1 and m.last_at < now - _OLD_AFTER]
    ids = sorted({player_id for match in old for player_id in match.listeners()})
    for item in ctx.store.get([*map(player_key, ids)]) if ids else ():
        if (player := Player.live(item, now)) and player.backlog:
            for match in old:
                if (index := match.seat_of(player.id)) is not None:
                    copy_name(match, index, player)
