"""What DynamoDB would be sent, and bill, for the work that a SQLite store does."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from time import thread_time
from typing import Any

from parlour.storage import Item, Key, Put, Store, Write
from parlour.storage.dynamodb import DynamoStore
from tests.support.stores import Passthrough

STACK = "bench"


def attributes(item: Item) -> dict[str, dict[str, Any]]:
    """An item exactly as `DynamoStore` sends it."""

    class Recorder:
        def batch_write_item(self, **request: Any) -> dict[str, Any]:
            [[put]] = request["RequestItems"].values()
            sent.update(put["PutRequest"]["Item"])
            return {}

    sent: dict[str, dict[str, Any]] = {}
    DynamoStore(Recorder(), STACK).put_many([item])
    return sent


def _units(item: Item | None, unit_bytes: int) -> int:
    """A missing item costs one unit. Numbers are counted as their digits, which errs high."""
    return ceil(_size(item) / unit_bytes) if item else 1


@lru_cache(maxsize=4096)
def _size(item: Item) -> int:
    pairs = ((name, *typed.values()) for name, typed in attributes(item).items())
    return sum(len(n) + len(v if isinstance(v, bytes) else v.encode()) for n, v in pairs)


class Meter(Passthrough):
    """Adds up calls, request units, and the CPU time spent in the store and in counting."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.reset()

    def reset(self) -> None:
        self.calls = self.read_units = self.write_units = self.items_written = 0
        self.cpu = 0.0

    def get(self, keys: Sequence[Key]) -> list[Item | None]:
        began = thread_time()
        items: list[Item | None] = self.store.get(keys)
        self.read_units += sum(_units(item, 4096) for item in items)
        self._done(began)
        return items

    def query(self, *where: Any, **options: Any) -> list[Item]:
        began = thread_time()
        items: list[Item] = self.store.query(*where, **options)
        self.read_units += max(1, ceil(sum(map(_size, items)) / 4096))
        self._done(began)
        return items

    def bump(self, key: Key, **options: int) -> Item:
        began = thread_time()
        counter: Item = self.store.bump(key, **options)
        self.write_units += 2 if counter.revision == 1 else 1  # Opening a window takes two tries.
        self._done(began)
        return counter

    def commit(self, writes: Sequence[Write]) -> None:
        began = thread_time()
        before = self.store.get([write.key for write in writes])
        after = [write.item() if isinstance(write, Put) else None for write in writes]
        units = (max(_units(b, 1024), _units(a, 1024)) for b, a in zip(before, after, strict=True))
        self.write_units += sum(units) * (2 if len(writes) > 1 else 1)
        self.items_written += len(writes)
        self.store.commit(writes)
        self._done(began)

    def _done(self, began: float) -> None:
        self.calls += 1
        self.cpu += thread_time() - began
