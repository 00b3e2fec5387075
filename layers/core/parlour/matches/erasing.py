"""Deleting a player. Every step can be repeated, so a request that runs out of time resumes.

Expiry is ignored here: a record that has expired holds the name until it is tidied away.
"""

from collections.abc import Callable
from functools import partial

from parlour.context import LONG_WORK, Context
from parlour.errors import Invalid, busy
from parlour.matches.draft import Draft
from parlour.matches.match import Match, match_key
from parlour.matches.playing import give_up
from parlour.matches.rows import SeatRow
from parlour.players.caller import Caller, identify
from parlour.players.directory import claim_keys
from parlour.players.player import Player, player_key
from parlour.players.signin import confirm_password
from parlour.storage import Delete, Item, Key, Table

_BATCH = 30  # Three deletes for each stay under a commit's limit of 100.


def delete_caller(ctx: Context, caller: Caller, password: str | None) -> None:
    player = ctx.retry(lambda: identify(ctx, caller, even_if_deleting=True))
    if player.is_account:
        if password is None:
            raise Invalid("password", "Give your password to delete the account")
        confirm_password(ctx, player, password, caller.address)
    erase(ctx, player.id, stop_at=ctx.clock.now() + LONG_WORK)


def erase(
    ctx: Context,
    player_id: str,
    *,
    stop_at: int | None = None,
    advance: Callable[[int], None] = lambda rows: None,
) -> None:
    ctx.retry(lambda: _mark(ctx, player_id))
    for step in (_clear_matches, _clear_ledger):
        while cleared := ctx.retry(partial(step, ctx, player_id)):
            advance(cleared)
            if stop_at is not None and ctx.clock.now() > stop_at:
                raise busy()
    ctx.retry(lambda: _free_name(ctx, player_id))


def _stored(ctx: Context, player_id: str) -> Player | None:
    [item] = ctx.store.get([player_key(player_id)])
    return Player.of(item) if item else None


def _mark(ctx: Context, player_id: str) -> None:
    """From here on the player can only sign in and delete, so nothing new appears."""
    player = _stored(ctx, player_id)
    if player and not player.deleting:
        scores = [Delete(Key(Table.SCORES, board, sort)) for board, sort in player.best.items()]
        player.deleting, player.best, player.open = True, {}, {}
        ctx.store.commit([player.write(), *scores])


def _clear_matches(ctx: Context, player_id: str) -> int:
    items = ctx.store.query(Table.SEATS, player_id, limit=_BATCH)
    keys: set[Key] = set()
    for item in items:
        row = SeatRow.of(item)
        if row.seats > 1:
            _leave_shared(ctx, player_id, item, row.match_id)
        else:
            keys |= {item.key, match_key(row.match_id)}
            if row.daily_score:
                keys.add(Key(Table.SCORES, *row.daily_score))
    ctx.store.commit([Delete(key) for key in sorted(keys)])
    return len(items)


def _leave_shared(ctx: Context, player_id: str, row: Item, match_id: str) -> None:
    """Resign, then blank the seat. The match stays for the others, or else expires."""
    now = ctx.clock.now()
    [item] = ctx.store.get([match_key(match_id)])
    match = Match.of(item) if item else None
    if match is None or (index := match.seat_of(player_id)) is None:
        ctx.store.commit([Delete(row.key)])
        return
    draft = Draft(ctx, match)
    draft.referee.settle(now)
    if not match.over:
        give_up(draft, index, max(now, match.last_at), now)
    if seat := match.seats[index]:
        seat.player, seat.name = None, ""
    match.version += 1
    draft.commit()


def _clear_ledger(ctx: Context, player_id: str) -> int:
    items = ctx.store.query(Table.LEDGER, player_id, limit=3 * _BATCH)
    ctx.store.commit([Delete(item.key) for item in items])
    return len(items)


def _free_name(ctx: Context, player_id: str) -> None:
    if player := _stored(ctx, player_id):
        claims = claim_keys(player.name, player.email) if player.is_account else []
        # An expired blank holds the key until it is tidied away. Without it, a delayed copy of
        # the write that made the player could land now, and bring them back.
        blank = Player(id=player_id, kind="guest", name="", created=0, deleting=True)
        blank.revision, blank.expires = player.revision, ctx.clock.now()
        ctx.store.commit([blank.write(), *map(Delete, claims)])
