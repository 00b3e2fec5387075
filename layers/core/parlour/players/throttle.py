"""Caps on what one address, session or account may do in a quarter of an hour."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from parlour.clock import MINUTE, SECOND
from parlour.context import Context
from parlour.errors import Refused
from parlour.players.caller import Caller, identify
from parlour.players.records import COUNTER
from parlour.storage import Item, Key

WINDOW = 15 * MINUTE


class Cap(NamedTuple):
    name: str
    most: int

    def on(self, *subject: str) -> "Counter":
        return Counter(COUNTER.key(cap=self.name, subject=fingerprint(*subject)), self.most)


class Counter(NamedTuple):
    key: Key
    most: int


# For each address, sized so that a room of 1,000 behind one stays clear.
GUESTS = Cap("guests", 2500)
DEMO_GUESTS = Cap("demos", 1000)
ACCOUNTS = Cap("accounts", 1500)
REFUSED_SIGN_UPS = Cap("taken", 1000)
NICKNAMES = Cap("nicknames", 600)
MATCHES_BY_NAME = Cap("by-name", 2000)
WRONG_CODES = Cap("codes", 1000)
FAILED_SIGN_INS_AS_ANYONE = Cap("anyone", 500)
RESETS = Cap("resets", 250)
WRONG_RESET_LINKS = Cap("links", 500)
REFUSED_ID_TOKENS = Cap("id-tokens", 500)
CODES_REDEEMED = Cap("redeemed", 2500)
# For each session, player or mailbox.
WRONG_CODES_IN_SESSION = Cap("my-codes", 20)
ROOMS = Cap("rooms", 60)
PROFILE_CHANGES = Cap("profile", 30)
FAILED_SIGN_INS = Cap("sign-ins", 10)
FAILED_SIGN_INS_ANYWHERE = Cap("account", 100)
RESETS_BY_MAILBOX = Cap("mailbox", 3)


def fingerprint(*parts: str) -> str:
    """A short digest, so that the store never holds an address itself."""
    return sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:24]


def wrong_codes(caller: Caller) -> list[Counter]:
    """The session's counter is first, so one person's mistakes do not block their class."""
    return [
        WRONG_CODES_IN_SESSION.on(caller.player_id, caller.session_id or ""),
        WRONG_CODES.on(caller.address),
    ]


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


def count_for(ctx: Context, cap: Cap, caller: Caller) -> None:
    """Count against the caller, once it is certain that they are who they claim to be."""
    count(ctx, cap.on(ctx.retry(lambda: identify(ctx, caller)).id))


def count_each(ctx: Context, counters: Sequence[Counter]) -> None:
    for counter in counters:
        count(ctx, counter)


def _throttled(counter: Item, now: int) -> Refused:
    seconds = max(1, -((now - (counter.expires or now)) // SECOND))
    return Refused("throttled", f"Too many tries. Wait {seconds} seconds.", retryAfter=seconds)
