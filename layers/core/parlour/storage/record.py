"""Records: what the store's items mean. A `Record` is the body, and a `RecordType` its place."""

import json
import re
from collections.abc import Iterator
from functools import cache
from string import Formatter
from typing import Literal, NamedTuple, Self

from pydantic import Field

from parlour.model import Model
from parlour.storage.store import Item, Key, Put, Store, Table, Unusable, read_all

FORMAT = 1


class Record(Model):
    format: int = FORMAT
    # These two live beside the body, where the database can act on them.
    revision: int = Field(default=0, exclude=True)
    expires: int | None = Field(default=None, exclude=True)

    @classmethod
    def of(cls, item: Item) -> Self:
        record = cls.model_validate_json(item.body)
        if record.format > FORMAT:
            raise Unusable("This data was written by a newer Parlour. Upgrade to open it.")
        vars(record).update(revision=item.revision, expires=item.expires)  # Quicker than setting.
        return record

    @classmethod
    def live(cls, item: Item | None, now: int) -> Self | None:
        """The record, or None if it is missing or expired. The store may remove it days late."""
        return cls.of(item) if item and item.is_live(now) else None

    def put(self, key: Key) -> Put:
        """A write that holds only if nobody else wrote since this record was read."""
        return Put(key, self.model_dump_json(), self.revision, self.expires)

    def overwrite(self, key: Key) -> Put:
        """A write with no condition, for a row that another item's condition guards."""
        return Put(key, self.model_dump_json(), None, self.expires)


class RecordType(NamedTuple):
    """One kind of record, as a feature declares it in its `records.py`. See docs/storage.md."""

    holds: str
    template: Key
    """Format strings. With `rooms#{player}`, `key(player="7")` has the partition `rooms#7`."""
    owner: str | None
    """The part of the key, or else the JSON field, that names the player it is deleted with."""
    expiry: str | None = None
    """When it expires, in words for the manual. None means never."""
    in_dump: Literal["yes", "no", "rebuilt"] = "yes"
    """With "rebuilt", `parlour load` makes it again from other things in the dump."""

    @property
    def table(self) -> Table:
        return self.template.table

    @property
    def sort_prefix(self) -> str:
        """The fixed text that the sort key starts with."""
        return self.template.sort.partition("{")[0]

    def partition_for(self, **parts: object) -> str:
        return self.template.partition.format_map(parts)

    def key(self, **parts: object) -> Key:
        table, partition, sort = self.template
        return Key(table, partition.format_map(parts), sort.format_map(parts))

    def query(
        self,
        store: Store,
        limit: int,
        after: str | None = None,
        descending: bool = False,
        **parts: object,
    ) -> list[Item]:
        """Read some records of this type from the partition that `parts` names."""
        partition, prefix = self.partition_for(**parts), self.sort_prefix
        return store.query(
            self.table, partition, limit=limit, prefix=prefix, after=after, descending=descending
        )

    def read_all(self, store: Store, **parts: object) -> Iterator[Item]:
        return read_all(store, self.table, self.partition_for(**parts), self.sort_prefix)

    def parts_of(self, key: Key) -> dict[str, str] | None:
        """The reverse of `key`. It gives None for a key of another shape."""
        if key.table != self.table:
            return None
        partition = _pattern(self.template.partition).fullmatch(key.partition)
        sort = partition and _pattern(self.template.sort).fullmatch(key.sort)
        return partition.groupdict() | sort.groupdict() if partition and sort else None

    def fits(self, key: Key) -> bool:
        return self.parts_of(key) is not None

    def owner_of(self, item: Item) -> str | None:
        if self.owner is None:
            return None
        return (self.parts_of(item.key) or {}).get(self.owner) or json.loads(item.body)[self.owner]


@cache
def _pattern(template: str) -> re.Pattern[str]:
    pattern = ""
    for text, name, number_format, _ in Formatter().parse(template):
        pattern += re.escape(text)
        if name:
            pattern += f"(?P<{name}>{'[0-9]+' if number_format else '.+'})"
    return re.compile(pattern)
