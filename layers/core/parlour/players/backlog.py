"""Noting that a player's past matches have yet to follow a change to the player.

The note is written in the commit that makes the change, so a crash cannot lose the work.
`parlour/catching_up.py` does it.
"""

from parlour.clock import DAY, MINUTE
from parlour.context import Context
from parlour.players.player import Backlog, Player
from parlour.players.records import BACKLOG_ENTRY
from parlour.storage import Delete, Record, Write

_WORKER_HAS = 10 * MINUTE
# A guest's records that expire sooner than this are not left to a worker, which may be down.
_SAFE_FOR = 7 * DAY


def fall_behind(ctx: Context, player: Player) -> Write:
    """Commit this write with the player. Call it before the player's `expires` is moved."""
    now = ctx.clock.now()
    expiring = player.expires is not None and player.expires < now + _SAFE_FOR
    due = now if expiring or not ctx.queue else now + _WORKER_HAS
    player.backlog = Backlog(
        id=ctx.new_token(4),
        due=min(due, player.backlog.due) if player.backlog else due,
        boards=bool(player.best or player.daily),
    )
    return Record().overwrite(BACKLOG_ENTRY.key(player=player.id))


def removal(player: Player) -> list[Write]:
    return [Delete(BACKLOG_ENTRY.key(player=player.id))] if player.backlog else []
