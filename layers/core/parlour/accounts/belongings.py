"""What each feature keeps for a player, and what becomes of it when the player changes.

Upgrading, deleting and dumping all go by this one list, so none of them can forget a feature.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from parlour.context import Context
from parlour.matches import ownership
from parlour.players import wallet
from parlour.players.player import Player
from parlour.standings import leaderboards
from parlour.storage import Item, Table

Steps = Callable[[Context, Player], Iterable[Callable[[], None]]]
"""Lists small pieces of work. Each may be repeated, and is retried by itself."""


class Belongings(NamedTuple):
    owners: dict[Table, Callable[[Item], str | None]]
    """The tables that a dump carries, and for each item the player whose alone it is."""
    keep: Steps
    """A guest is about to become an account, so nothing of theirs may expire."""
    rename: Steps
    """The player has a new name."""
    erase: Callable[[Context, str], int]
    """Delete some of what this player has, and say how much. It is called until that is 0."""


def _nothing(ctx: Context, player: Player) -> list[Callable[[], None]]:
    return []


def _partition(item: Item) -> str:
    return item.key.partition


BELONGINGS = (
    Belongings(
        owners={Table.SCORES: lambda item: leaderboards.ScoreRow.of(item).player_id},
        keep=_nothing,  # A guest has no scores.
        rename=_nothing,
        erase=leaderboards.erase_best,
    ),
    Belongings(
        owners={Table.MATCHES: lambda item: None, Table.SEATS: _partition},
        keep=ownership.keep_matches,
        rename=ownership.rename_seats,
        erase=ownership.erase_matches,
    ),
    Belongings(
        owners={Table.LEDGER: _partition},
        keep=_nothing,  # A guest has no coins.
        rename=_nothing,
        erase=wallet.erase_ledger,
    ),
)
OWNERS = {table: owner for feature in BELONGINGS for table, owner in feature.owners.items()}
