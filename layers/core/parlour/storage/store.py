"""The operations that both databases offer. Everything above them is written once."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

_PAGE = 1000


class Table(StrEnum):
    USERS = "users"
    MATCHES = "matches"
    SEATS = "seats"
    LEDGER = "ledger"
    SCORES = "scores"
    PHRASES = "phrases"
    LETTERS = "letters"
    THROTTLES = "throttles"


class Key(NamedTuple):
    table: Table
    partition: str
    sort: str = "-"


BACKLOGS = Key(Table.SEATS, "players#behind")
"""While this partition has an item, something expired may still be wanted, so SQLite keeps all."""


class Item(NamedTuple):
    """A stored JSON text. `revision` counts its writes. After `expires` it may be removed."""

    key: Key
    body: str
    revision: int = 1
    expires: int | None = None

    def is_live(self, now: int) -> bool:
        return self.expires is None or now < self.expires


class Put(NamedTuple):
    """Write an item if its revision is `expect` (0: if it is absent; None: regardless)."""

    key: Key
    body: str
    expect: int | None = None
    expires: int | None = None

    def item(self) -> Item:
        return Item(self.key, self.body, (self.expect or 0) + 1, self.expires)


class RecurringPut(Put):
    """For an item that expires, and is then made again under the same key.

    After removal its revision would start at 1 again, so a write based on the old item could pass
    for one based on the new item. To prevent that, its revision is at least its expiry time.
    """

    def item(self) -> Item:
        item = super().item()
        return item._replace(revision=max(item.revision, self.expires or 0))


class Delete(NamedTuple):
    """Remove an item if its revision is `expect` (None: regardless)."""

    key: Key
    expect: int | None = None


Write = Put | Delete


class Conflict(Exception):
    """An item changed since it was read, perhaps through an earlier try of this same commit."""


class Unavailable(Exception):
    """The store gave no answer. A write may or may not have succeeded."""


class Unusable(Exception):
    """Trying again will not help. The message tells an operator what is wrong."""


class DiskFault(Unusable):
    """The disk is full, or failing. The same call may work once an operator has fixed it."""


class Store(Protocol):
    def get(self, keys: Sequence[Key]) -> list[Item | None]:
        """Read items, in the order asked. Each is current, but together they are no snapshot."""

    def query(
        self,
        table: Table,
        partition: str,
        *,
        limit: int,
        prefix: str = "",
        after: str | None = None,
        descending: bool = False,
    ) -> list[Item]:
        """Read one partition in sort order, past `after`. Fewer than `limit` means the end."""

    def commit(self, writes: Sequence[Write]) -> None:
        """Apply up to 100 writes to distinct items, all or none."""

    def bump(self, key: Key, *, now: int, window: int) -> Item:
        """Add one to a counter, held as the item's revision. It restarts once it has expired."""


class BulkStore(Store, Protocol):
    """What operators' tools need besides. No request uses these."""

    def scan(self, table: Table) -> Iterator[Item]: ...

    def put_many(self, items: Iterable[Item]) -> None:
        """Write items as they are, revisions included. Not atomic."""

    def delete_many(self, keys: Iterable[Key]) -> None: ...


def read_all(store: Store, table: Table, partition: str, prefix: str = "") -> Iterator[Item]:
    """Every item of one partition, a page at a time."""
    after = None
    while True:
        page = store.query(table, partition, limit=_PAGE, prefix=prefix, after=after)
        yield from page
        if len(page) < _PAGE:
            return
        after = page[-1].key.sort
