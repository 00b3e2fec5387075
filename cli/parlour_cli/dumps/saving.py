"""Reading out of a store everything that is worth keeping."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from parlour.context import Context
from parlour.matches.records import MATCH
from parlour.packs import catalogue
from parlour.packs.generations import Generations
from parlour.packs.seeding import seeded_names
from parlour.players.player import Player
from parlour.players.records import LEDGER_ROW, PLAYER
from parlour.records import RECORD_TYPES, type_of
from parlour.storage import BulkStore, Item, Table
from parlour.worker.backlogs import work_off
from parlour_cli.console import counted, progress, warn
from parlour_cli.dumps.entries import Pack, Part

# The table of players is the first, as `Selection.players` needs.
TABLES = [t for t in Table if any(r.table == t and r.in_dump == "yes" for r in RECORD_TYPES)]


def is_live(item: Item, now: int) -> bool:
    return item.expires is None or item.expires > now


class Tally:
    """What has gone by, for the summary."""

    def __init__(self) -> None:
        self.has_real_player = False
        self._accounts = self._matches = self._packs = 0
        self._rows_owed: Counter[str] = Counter()
        self._deleting: set[str] = set()

    def add(self, entry: Part) -> None:
        if isinstance(entry, Pack):
            self._packs += bool(entry.phrases)
        elif MATCH.fits(entry.key):
            self._matches += 1
        elif LEDGER_ROW.fits(entry.key):
            self._rows_owed[entry.key.partition] -= 1
        elif PLAYER.fits(entry.key):
            self._add_player(Player.of(entry))

    def _add_player(self, player: Player) -> None:
        self.has_real_player |= not player.sample
        if player.is_account:
            self._accounts += 1
            self._rows_owed[player.id] += player.ledger_rows
            if player.deleting:
                self._deleting.add(player.id)

    @property
    def torn_ledgers(self) -> int:
        return len({id_ for id_, owed in self._rows_owed.items() if owed} - self._deleting)

    def __str__(self) -> str:
        matches = counted(self._matches, "match", "matches")
        return f"{counted(self._accounts, 'account')}, {matches} and {counted(self._packs, 'pack')}"


def _belongs_in_dump(item: Item) -> bool:
    """A newer Parlour may have written a record that nothing here declares. It is not left out."""
    record_type = type_of(item.key)
    return record_type is None or record_type.in_dump == "yes"


def finish_backlogs(ctx: Context, copy: BulkStore) -> None:
    """Or a new account's old matches could expire in the file, where no worker comes."""
    try:
        work_off(replace(ctx, store=copy, queue=None), time_limit=None)
    except Exception as error:  # A backup is worth most when something is broken.
        warn(f"A player's past matches are dumped with an old name or expiry: {error}")


def items_of(store: BulkStore, now: int) -> Iterator[Item]:
    for table in TABLES:
        with progress(f"Dumping {table}", None) as advance:
            for item in store.scan(table):
                if is_live(item, now) and _belongs_in_dump(item):
                    yield item
                advance(1)


def packs_of(ctx: Context, store: BulkStore) -> Iterator[Pack]:
    ctx = replace(ctx, store=store)
    for header, prices in catalogue.every(ctx):
        phrases = Generations(ctx, store, header.name, progress).read(header)
        yield Pack(header.name, header.generation, prices.letters, phrases, header.language)
    # Without a note of these, a restore would seed them again.
    for item in store.get([catalogue.header_key(name) for name in seeded_names()]):
        if item and not (deleted := catalogue.Header.of(item)).size:
            yield Pack(deleted.name, deleted.generation, {}, [])
