"""What each feature keeps for a player, and what becomes of it when the player changes.

Upgrading, deleting and dumping all go by this one list, so none of them can forget a feature.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from parlour.accounts import own_packs
from parlour.context import Context
from parlour.errors import busy, ignoring
from parlour.live import connections
from parlour.matches import ownership
from parlour.packs import own
from parlour.players import wallet
from parlour.players.player import Player
from parlour.rooms import deleting as rooms
from parlour.rooms.claims import LIST_PREFIX
from parlour.rooms.room import ROOM_PREFIX
from parlour.standings import leaderboards
from parlour.storage import Item, Table

Steps = Callable[[Context, Player], Iterable[Callable[[], None]]]
"""Lists small pieces of work. Each may be repeated, and is retried by itself."""


class Belongings(NamedTuple):
    owners: dict[tuple[Table, str], Callable[[Item], str | None]]
    """What a dump carries, by table and start of partition, and whose alone each item is."""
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


def _after_prefix(item: Item) -> str:
    return item.key.partition.partition("#")[2]


BELONGINGS = (
    Belongings(
        owners={(Table.SCORES, ""): lambda item: leaderboards.ScoreRow.of(item).player_id},
        keep=_nothing,  # A guest has no scores.
        rename=_nothing,
        erase=leaderboards.erase_best,
    ),
    Belongings(
        owners={(Table.MATCHES, ""): lambda item: None, (Table.SEATS, ""): _partition},
        keep=ownership.keep_matches,
        rename=ownership.rename_seats,
        erase=ownership.erase_matches,
    ),
    Belongings(
        owners={(Table.LEDGER, ""): _partition},
        keep=_nothing,  # A guest has no coins.
        rename=_nothing,
        erase=wallet.erase_ledger,
    ),
    Belongings(
        owners={
            (Table.MATCHES, own.PACK_PREFIX): lambda item: own.OwnPack.of(item).owner,
            (Table.SEATS, own.LIST_PREFIX): _after_prefix,
        },
        keep=_nothing,  # A guest has no packs.
        rename=_nothing,  # A pack does not name its owner.
        erase=own_packs.erase_packs,
    ),
    Belongings(
        owners={},  # A connection means nothing to another server.
        keep=_nothing,
        rename=_nothing,
        erase=connections.erase_connections,
    ),
    Belongings(
        owners={
            (Table.MATCHES, ROOM_PREFIX): rooms.owner_of,
            (Table.SEATS, LIST_PREFIX): _after_prefix,
        },
        keep=_nothing,  # A member's rows last as long as the room.
        rename=_nothing,  # A member has a name of their own in each room.
        erase=rooms.erase_rooms,
    ),
)
_OWNERS = {place: owner for feature in BELONGINGS for place, owner in feature.owners.items()}
TABLES = {table for table, _ in _OWNERS}


def keep_for_good(ctx: Context, guest: Player, stop_at: int) -> None:
    for feature in BELONGINGS:
        _run(ctx, feature.keep(ctx, guest), stop_at)


def carry_name(ctx: Context, player: Player, stop_at: int) -> None:
    """If time runs out, each seat takes the name at its next move."""
    with ignoring("busy"):
        for feature in BELONGINGS:
            _run(ctx, ctx.retry(partial(feature.rename, ctx, player)), stop_at)


def _run(ctx: Context, steps: Iterable[Callable[[], None]], stop_at: int) -> None:
    for step in steps:
        if ctx.clock.now() > stop_at:
            raise busy()
        ctx.retry(step)


def owner_of(item: Item) -> str | None:
    """The player whose alone this item is."""
    table, partition, _ = item.key
    starts = [start for place, start in _OWNERS if place == table and partition.startswith(start)]
    return _OWNERS[table, max(starts, key=len)](item) if starts else None
