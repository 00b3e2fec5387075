"""Caps on what one address, or one account's sign-in, may do in a quarter of an hour."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from parlour.clock import MINUTE, SECOND
from parlour.context import Context
from parlour.errors import Refused
from parlour.storage import Item, Key, Table

WINDOW = 15 * MINUTE


class Cap(NamedTuple):
    name: str
    most: int

    def on(self, *subject: str) -> "Counter":
        return Counter(Key(Table.THROTTLES, f"{self.name}#{fingerprint(*subject)}"), self.most)


class Counter(NamedTuple):
    key: Key
    most: int


# Sized so that a class of 40 behind one address stays well clear.
GUESTS = Cap("guests", 300)
ACCOUNTS = Cap("accounts", 200)
NICKNAMES = Cap("nicknames", 600)
MATCHES_BY_NAME = Cap("by-name", 2000)
WRONG_CODES = Cap("codes", 200)
ROOMS = Cap("rooms", 60)
PROFILE_CHANGES = Cap("profile", 30)
FAILED_SIGN_INS = Cap("sign-ins", 10)
FAILED_SIGN_INS_ANYWHERE = Cap("account", 100)


def fingerprint(*parts: str) -> str:
    """A short stand-in, so that the store holds no address as it was seen."""
    return sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:24]


def check(ctx: Context, counters: Sequence[Counter]) -> None:
    """Refuse if any counter is full, without adding to it."""
    if ctx.settings.throttling:
        now = ctx.clock.now()
        items = ctx.retry(lambda: ctx.store.get([counter.key for counter in counters]))
        for counter, item in zip(counters, items, strict=True):
            if item and (item.expires or 0) > now and item.revision >= counter.most:
                raise _throttled(item, now)


def count(ctx: Context, counter: Counter) -> None:
    """Add one, and refuse if that is one too many."""
    if ctx.settings.throttling:
        now = ctx.clock.now()
        item = ctx.retry(lambda: ctx.store.bump(counter.key, now=now, window=WINDOW))
        if item.revision > counter.most:
            raise _throttled(item, now)


def _throttled(counter: Item, now: int) -> Refused:
    seconds = max(1, -((now - (counter.expires or now)) // SECOND))
    return Refused("throttled", f"Too many tries. Wait {seconds} seconds.", retryAfter=seconds)
