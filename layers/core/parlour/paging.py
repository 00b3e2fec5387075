"""Lists, a page at a time."""

import re
from typing import Generic, NamedTuple, TypeVar

from parlour.errors import Invalid

T = TypeVar("T")


class Page(NamedTuple, Generic[T]):
    items: list[T]
    next: str | None


def checked_cursor(cursor: str | None, pattern: str) -> str | None:
    if cursor and not re.fullmatch(pattern, cursor):
        raise Invalid("cursor", "Send the `next` value of the page before, or leave it out")
    return cursor or None
