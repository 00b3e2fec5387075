"""Typed records on top of the store's items."""

from typing import Self

from pydantic import Field

from parlour.model import Model
from parlour.storage.store import Item, Key, Put, Unusable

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
        record.revision, record.expires = item.revision, item.expires
        return record

    @classmethod
    def live(cls, item: Item | None, now: int) -> Self | None:
        """The record, unless it is missing or has expired: tidying can be days late."""
        if item is None or (item.expires is not None and item.expires <= now):
            return None
        return cls.of(item)

    def put(self, key: Key) -> Put:
        """A write that holds only if nobody else wrote since this record was read."""
        return Put(key, self.model_dump_json(), self.revision, self.expires)

    def overwrite(self, key: Key) -> Put:
        """A write with no condition, for a row that another item's condition guards."""
        return Put(key, self.model_dump_json(), None, self.expires)
