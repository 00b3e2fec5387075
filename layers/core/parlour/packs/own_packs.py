"""A player's own packs. Each is one item, with a summary in its owner's list."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from pydantic import Field
from pydantic_core import to_json

from parlour.context import Context
from parlour.errors import Coded, Fault, Invalid, Refused, ignoring, reworded
from parlour.games.spelling.alphabets import ALPHABETS
from parlour.idempotency import Receipt
from parlour.model import is_empty, is_none
from parlour.packs.playable import Entry, Playable, Rule, tidied, with_advice
from parlour.packs.pricing import pack_prices
from parlour.packs.records import OWN_PACK, OWN_PACK_ID, OWN_PACK_SUMMARY
from parlour.paging import Page, checked_cursor, newest_first
from parlour.players.caller import Caller, identify
from parlour.players.player import Player
from parlour.storage import Delete, Key, Record, Write

MOST_PACKS = 50
MOST_PHRASES = 1000
LARGEST_KB = 300
_ADVISED = 5


class Contents(NamedTuple):
    """Checked, and with no repeat."""

    title: str
    language: str
    phrases: list[Entry]


class PackSummary(Record):
    id: str
    title: str
    language: str
    size: int
    version: int
    playable: Playable | None = Field(default=None, exclude_if=is_none)
    """None in a pack that an earlier release saved."""


class OwnPack(PackSummary):
    owner: str
    created: int
    phrases: list[Entry]
    prices: dict[str, int]
    undrawn: list[int] = Field(default=[], exclude_if=is_empty)
    """The indexes of the entries that the phrase game cannot play."""
    receipt: str = ""
    """The mark of the request that last changed it."""
    withdrawn: bool = Field(default=False, exclude_if=is_empty)
    """While its owner is banned."""

    def summary_key(self) -> Key:
        return OWN_PACK_SUMMARY.key(player=self.owner, created=self.created, pack=self.id)

    def summary(self) -> PackSummary:
        return PackSummary(**self.model_dump(include=set(PackSummary.model_fields)))


def new_id(ctx: Context) -> str:
    return f"own-{ctx.new_token(14)}"


def is_own_id(name: str) -> bool:
    return bool(OWN_PACK_ID.fullmatch(name))


def pack_key(pack_id: str) -> Key:
    return OWN_PACK.key(pack=pack_id)


def find(ctx: Context, pack_id: str) -> OwnPack | None:
    [item] = ctx.store.get([pack_key(pack_id)]) if is_own_id(pack_id) else [None]
    pack = OwnPack.of(item) if item else None
    return None if pack is None or pack.withdrawn else pack


def checked_contents(title: str, language: str, phrases: Sequence[Entry]) -> Contents:
    """Raises `Invalid`, with every bad phrase by its index."""
    rule, entries = Rule(ALPHABETS[language]), list(map(tidied, phrases))
    faults: list[Fault] = []
    for index, entry in enumerate(entries):
        for field, fault in islice(rule.field_faults(entry).items(), 1):
            # Trying every language is slow, and the first few faults make the point.
            advise = field == "text" and len(faults) < _ADVISED
            said = with_advice(fault, rule, entry.text) if advise else fault
            faults.append(Fault(f"phrases.{index}.{field}", reworded(said, f"It {said}")))
    if faults:
        raise Invalid(faults[0].path, faults[0].message, *faults[1:])
    entries = rule.without_repeats(entries)
    if _bytes_in(entries) > LARGEST_KB * 1024:
        raise Invalid(
            "phrases",
            Coded(
                "pack_too_large", f"A pack holds {LARGEST_KB} KB. Split it, or shorten the hints"
            ),
        )
    return Contents(title, language, entries)


def _bytes_in(entries: Sequence[Entry]) -> int:
    """Their size as JSON, in which an empty `also` or `wrong` takes no room."""
    return len(to_json([{k: v for k, v in e._asdict().items() if v != ()} for e in entries]))


def require_account(ctx: Context, caller: Caller) -> Player:
    player = identify(ctx, caller)
    if not player.is_account:
        raise Refused("account_required", "Sign up to keep packs of your own.")
    return player


def no_such_pack() -> Refused:
    return Refused(
        "not_found", Coded("no_such_pack", "There is no such pack. Its owner may have deleted it.")
    )


def create(ctx: Context, caller: Caller, contents: Contents, key: str | None) -> OwnPack:
    receipt, pack_id = Receipt.of(ctx, key, contents), new_id(ctx)

    def attempt() -> OwnPack:
        # Read the owner first. If an earlier try commits between the reads, this one conflicts.
        owner = require_account(ctx, caller)
        if earlier := receipt.created_id(owner):
            return _mine(ctx, owner, earlier)
        if landed := find(ctx, pack_id):
            return landed
        if owner.packs >= MOST_PACKS:
            raise Refused(
                "too_many_packs",
                Coded(
                    "too_many_packs",
                    f"You have {MOST_PACKS} packs. Delete one first.",
                    most=MOST_PACKS,
                ),
            )
        pack = _filled(contents, id=pack_id, owner=owner.id, created=ctx.clock.now(), version=1)
        owner.packs += 1
        receipt.leave_start(owner, pack_id)
        ctx.store.commit([owner.write(), *_writes(pack)])
        return pack

    return ctx.retry(attempt)


def read(ctx: Context, caller: Caller | None, pack_id: str) -> tuple[OwnPack, bool]:
    """The pack, and whether it is the caller's."""
    if not (pack := ctx.retry(lambda: find(ctx, pack_id))):
        raise no_such_pack()
    if caller and caller.player_id == pack.owner:
        with ignoring("unauthenticated"):
            return pack, bool(ctx.retry(lambda: identify(ctx, caller)))
    return pack, False


def replace(
    ctx: Context, caller: Caller, pack_id: str, contents: Contents, version: int
) -> OwnPack:
    receipt = ctx.new_token()

    def attempt() -> OwnPack:
        old = _mine(ctx, require_account(ctx, caller), pack_id)
        if old.receipt == receipt:
            return old
        if old.version != version:
            raise Refused("pack_changed", "This pack has changed since you read it. Read it again.")
        kept = old.model_dump(include={"id", "owner", "created"})
        pack = _filled(contents, **kept, version=version + 1, revision=old.revision)
        pack.receipt = receipt
        ctx.store.commit(_writes(pack))
        return pack

    return ctx.retry(attempt)


def delete(ctx: Context, caller: Caller, pack_id: str) -> None:
    tried = False

    def attempt() -> None:
        nonlocal tried
        owner = require_account(ctx, caller)
        if tried and find(ctx, pack_id) is None:  # An earlier try's reply was lost.
            return
        pack = _mine(ctx, owner, pack_id)
        owner.packs -= 1
        tried = True
        ctx.store.commit([owner.write(), Delete(pack_key(pack.id)), Delete(pack.summary_key())])

    ctx.retry(attempt)


def list_packs(ctx: Context, caller: Caller, limit: int, cursor: str | None) -> Page[PackSummary]:
    """Newest first."""
    after = checked_cursor(cursor, "[0-9]{14}-[0-9a-z-]{32}")
    return ctx.retry(lambda: packs_of(ctx, require_account(ctx, caller), limit, after))


def packs_of(
    ctx: Context, owner: Player, limit: int, after: str | None = None
) -> Page[PackSummary]:
    items, more = newest_first(ctx.store, OWN_PACK_SUMMARY, limit, after, player=owner.id)
    return Page([PackSummary.of(item) for item in items], more)


def _mine(ctx: Context, owner: Player, pack_id: str) -> OwnPack:
    pack = find(ctx, pack_id)
    if pack is None or pack.owner != owner.id:
        raise no_such_pack()
    return pack


def _filled(contents: Contents, **identity: object) -> OwnPack:
    rule, entries = Rule(ALPHABETS[contents.language]), contents.phrases
    derived = {
        "size": len(entries),
        "prices": pack_prices(rule.plain_forms(entries), rule.alphabet),
        "playable": rule.playable(entries),
        "undrawn": [index for index, entry in enumerate(entries) if not rule.can_draw(entry)],
    }
    return OwnPack.model_validate(contents._asdict() | derived | identity)


def _writes(pack: OwnPack) -> list[Write]:
    return [pack.put(pack_key(pack.id)), pack.summary().overwrite(pack.summary_key())]
