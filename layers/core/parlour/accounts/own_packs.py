"""An account's own packs: making, listing, replacing and deleting them."""

from collections.abc import Callable
from functools import partial

from parlour.context import Context
from parlour.errors import Refused, ignoring
from parlour.matches.receipts import Receipt
from parlour.packs import own
from parlour.packs.own import Contents, OwnPack, PackSummary
from parlour.paging import Page, checked_cursor
from parlour.players.caller import Caller, identify
from parlour.players.player import Player, stored_player
from parlour.storage import Delete, Table, Write

MOST_PACKS = 50


def require_account(ctx: Context, caller: Caller) -> Player:
    player = identify(ctx, caller)
    if not player.is_account:
        raise Refused("account_required", "Sign up to keep packs of your own.")
    return player


def no_such_pack() -> Refused:
    return Refused("not_found", "There is no such pack. Its owner may have deleted it.")


def create(ctx: Context, caller: Caller, contents: Contents, key: str | None) -> OwnPack:
    receipt, pack_id = Receipt.of(ctx, key, contents), own.new_id(ctx)

    def attempt() -> OwnPack:
        # The owner first: if an earlier try lands between the two reads, the commit conflicts.
        owner = require_account(ctx, caller)
        if earlier := receipt.match_started(owner):
            return _mine(ctx, owner, earlier)
        if landed := own.find(ctx, pack_id):
            return landed
        if owner.packs >= MOST_PACKS:
            raise Refused("too_many_packs", f"You have {MOST_PACKS} packs. Delete one first.")
        pack = _filled(contents, id=pack_id, owner=owner.id, created=ctx.clock.now(), version=1)
        owner.packs += 1
        receipt.leave_start(owner, pack_id)
        ctx.store.commit([owner.write(), *_writes(pack)])
        return pack

    return ctx.retry(attempt)


def read(ctx: Context, caller: Caller | None, pack_id: str) -> tuple[OwnPack, bool]:
    """The pack, and whether it is the caller's."""
    if not (pack := ctx.retry(lambda: own.find(ctx, pack_id))):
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
        if tried and own.find(ctx, pack_id) is None:  # The reply to the try before was lost.
            return
        pack = _mine(ctx, owner, pack_id)
        owner.packs -= 1
        tried = True
        ctx.store.commit([owner.write(), Delete(own.pack_key(pack.id)), Delete(pack.summary_key())])

    ctx.retry(attempt)


def list_packs(ctx: Context, caller: Caller, limit: int, cursor: str | None) -> Page[PackSummary]:
    """Newest first."""
    after = checked_cursor(cursor, "[0-9]{14}-[0-9a-z-]{32}")
    return ctx.retry(lambda: packs_of(ctx, require_account(ctx, caller), limit, after))


def packs_of(
    ctx: Context, owner: Player, limit: int, after: str | None = None
) -> Page[PackSummary]:
    theirs = own.LIST_PREFIX + owner.id
    items = ctx.store.query(Table.SEATS, theirs, limit=limit + 1, after=after, descending=True)
    more = items[limit - 1].key.sort if len(items) > limit else None
    return Page([PackSummary.of(item) for item in items[:limit]], more)


def follow_ban(ctx: Context, owner: Player) -> list[Callable[[], None]]:
    """Take a banned player's packs out of play, or bring them back."""
    packs = packs_of(ctx, owner, MOST_PACKS).items
    return [partial(_follow_ban, ctx, owner.id, pack.id) for pack in packs]


def _follow_ban(ctx: Context, owner_id: str, pack_id: str) -> None:
    owner, [item] = stored_player(ctx.store, owner_id), ctx.store.get([own.pack_key(pack_id)])
    if owner and item and (pack := OwnPack.of(item)).withdrawn != owner.banned:
        pack.withdrawn = owner.banned
        # The owner too, so that this conflicts with a ban that was made or lifted meanwhile.
        ctx.store.commit([pack.put(item.key), owner.write()])


def erase_packs(ctx: Context, player_id: str) -> int:
    items = ctx.store.query(Table.SEATS, own.LIST_PREFIX + player_id, limit=MOST_PACKS)
    keys = [key for item in items for key in (item.key, own.pack_key(PackSummary.of(item).id))]
    ctx.store.commit([Delete(key) for key in keys])
    return len(items)


def _mine(ctx: Context, owner: Player, pack_id: str) -> OwnPack:
    pack = own.find(ctx, pack_id)
    if pack is None or pack.owner != owner.id:
        raise no_such_pack()
    return pack


def _filled(contents: Contents, **identity: object) -> OwnPack:
    derived = {"size": len(contents.phrases), "prices": own.prices_for(contents)}
    return OwnPack.model_validate(contents._asdict() | derived | identity)


def _writes(pack: OwnPack) -> list[Write]:
    return [pack.put(own.pack_key(pack.id)), pack.summary().overwrite(pack.summary_key())]
