"""Reading matches and players. Each read ends a late turn, so nothing depends on the worker."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.context import Context
from parlour.errors import ignoring
from parlour.matches import log
from parlour.matches.match import Match, match_key, no_such_match
from parlour.matches.old_names import replace_old_names
from parlour.matches.referee import Referee
from parlour.matches.seat_names import refresh_seat
from parlour.matches.transaction import Transaction
from parlour.players.caller import Caller, identify, identify_with, unauthenticated
from parlour.players.player import Player, load_player


class Latest(NamedTuple):
    """Used in place of an id: the match that the caller's `Player.latest` has under this name."""

    slot: str


class Seated(NamedTuple):
    """A match as one player sees it. `seat` is None for one who has just left it."""

    referee: Referee
    seat: int | None
    player: Player

    @property
    def match(self) -> Match:
        return self.referee.match

    @property
    def moves_made(self) -> int:
        return 0 if self.seat is None else log.moves_made(self.match, self.seat)


def current_player(ctx: Context, caller: Caller) -> Player:
    """The caller, after charging any timeout that has not been settled yet."""
    return ctx.retry(lambda: charge_overdue(ctx, identify(ctx, caller)))


def current_player_by_id(ctx: Context, player_id: str) -> Player:
    """Like `current_player`, for a player who is not the caller or has only just signed in."""

    def attempt() -> Player:
        player = load_player(ctx.store, player_id, ctx.clock.now())
        if player is None:
            raise unauthenticated()
        return charge_overdue(ctx, player)

    return ctx.retry(attempt)


def charge_overdue(ctx: Context, player: Player, except_match: str | None = None) -> Player:
    """Time out the player's overdue matches that may cost coins. Call it inside a retry."""
    now = ctx.clock.now()
    for game, noted in list(player.open.items()):
        if noted.id == except_match or noted.deadline is None or noted.deadline > now:
            continue
        match = Match.live(ctx.store.get([match_key(noted.id)])[0], now)
        if match and not match.over:
            _settle_if_possible(ctx, match, player, now)
        else:
            # Either the player's record is stale, and this conflicts, or the match is gone.
            del player.open[game]
            ctx.store.commit([player.write()])
            player.revision += 1
    return player


def settled_matches(
    ctx: Context, match_ids: Sequence[str], player: Player | None = None
) -> dict[str, Match]:
    """The matches that exist, after any due timeout. Pass `player` if it was read already."""
    now = ctx.clock.now()
    items = ctx.store.get([match_key(match_id) for match_id in match_ids])
    matches = [match for item in items if (match := Match.live(item, now))]
    for match in matches:
        if match.unsettled(now) or match.in_round:
            _settle_if_possible(ctx, match, player, now)
    return {match.id: match for match in matches}


def _settle_if_possible(ctx: Context, match: Match, player: Player | None, now: int) -> None:
    """A match whose game is not installed stays as it is, and must not hold up the rest."""
    with ignoring("game_unavailable"):
        Transaction(ctx, match, player).settle(now)


def find_seat(
    ctx: Context, caller: Caller, which: str | Latest, game: str | None = None
) -> tuple[Transaction, int, Player]:
    """The caller's match. A due timeout is not applied yet, as a move may have arrived in time.

    Settling can begin the match, which renumbers its seats. See `settled_seat`.
    """
    if isinstance(which, Latest):
        player = identify(ctx, caller)
        if which.slot not in player.latest:
            raise no_such_match()
        [item] = ctx.store.get([match_key(player.latest[which.slot])])
    else:
        player, [item] = identify_with(ctx, caller, [match_key(which)])
    match = Match.live(item, ctx.clock.now())
    index = match.seat_of(player.id) if match else None
    if match is None or index is None or game not in (None, match.game):
        raise no_such_match()
    charge_overdue(ctx, player, except_match=match.id)
    refresh_seat(match, index, player)
    return Transaction(ctx, match, player), index, player


def settled_seat(
    ctx: Context, caller: Caller, which: str | Latest
) -> tuple[Transaction, int, Player]:
    """Like `find_seat`, after applying whatever has fallen due."""
    transaction, _, player = find_seat(ctx, caller, which)
    return transaction, settle_for(transaction, player, ctx.clock.now()), player


def settle_for(transaction: Transaction, player: Player, until: int) -> int:
    """Settle the match, and return the seat that the player has afterwards."""
    transaction.settle(until)
    index = transaction.match.seat_of(player.id)
    assert index is not None
    return index


def read_match(ctx: Context, caller: Caller, which: str | Latest) -> Seated:
    def attempt() -> Seated:
        transaction, seat, player = settled_seat(ctx, caller, which)
        replace_old_names(ctx, [transaction.match])
        return Seated(transaction.referee, seat, player)

    return ctx.retry(attempt)


def settled_referees(ctx: Context, match_ids: Sequence[str]) -> list[Referee]:
    """For matches that the caller is known to have a seat in."""
    matches = ctx.retry(lambda: settled_matches(ctx, match_ids))
    return [Referee(match, now=ctx.clock.now()) for match in matches.values()]
