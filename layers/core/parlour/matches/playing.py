"""Moves and resignations."""

from collections.abc import Mapping
from typing import Any

from parlour.clock import SECOND
from parlour.context import Context
from parlour.errors import Refused
from parlour.games.registry import BUNDLED
from parlour.idempotency import Receipt
from parlour.matches import log
from parlour.matches.loading import Latest, Seated, find_seat, settle_for
from parlour.matches.match import Match
from parlour.players.caller import Caller

MOST_DELAY = 5 * SECOND


def play(
    ctx: Context,
    caller: Caller,
    which: str | Latest,
    move: Any,
    *,
    key: str | None = None,
    game: str | None = None,
    if_moves_made: int | None = None,
) -> Seated:
    """Play `move`, given as JSON data. With `game`, a match of any other game is not found."""
    receipt = Receipt.of(ctx, key, move)

    def attempt() -> Seated:
        nonlocal which
        transaction, index, player = find_seat(ctx, caller, which, game)
        match, now = transaction.match, ctx.clock.now()
        which = match.id  # A retry must use this match, even if a newer one has started.
        if may_think(match.game, match.config, has_bots=len(match.people()) < len(match.seats)):
            ctx.before_slow_work()
        if receipt.is_on(match.seat(index)):
            index = settle_for(transaction, player, now)
            return Seated(transaction.referee, index, player)
        at = _judged_at(caller, match, now)
        index = settle_for(transaction, player, at)
        if if_moves_made is not None and if_moves_made != log.moves_made(match, index):
            raise Refused("stale_move", "You have moved since this move was chosen. Look again.")
        referee = transaction.referee
        changed = referee.move(index, referee.read_move(move), at, now)
        # A keyed move that changed nothing is remembered too: later, it might change something.
        if changed or key is not None:
            receipt.leave_on(match.seat(index))
            transaction.commit()
        return Seated(transaction.referee, index, player)

    return ctx.retry(attempt)


def may_think(game: str, config: Mapping[str, Any], *, has_bots: bool) -> bool:
    """Whether a move may take long. Nothing is known of the speed of a packaged game's code.

    The largest Minesweeper board that needs no guess takes a quarter of a second to make.
    """
    return has_bots or game not in BUNDLED or bool(config.get("noGuess"))


def resign(
    ctx: Context, caller: Caller, which: str | Latest, *, only_if_waiting: bool = False
) -> Seated:
    receipt = Receipt.of(ctx, None, None)
    left: Seated | None = None

    def attempt() -> Seated:
        nonlocal which, left
        try:
            transaction, index, player = find_seat(ctx, caller, which)
        except Refused as refusal:
            # An earlier attempt freed the seat, and its receipt was stored in that seat.
            if left and refusal.code == "not_found":
                return left
            raise
        seat, now = transaction.match.seat(index), ctx.clock.now()
        which = transaction.match.id
        if receipt.is_on(seat):
            return Seated(transaction.referee, index, player)
        at = _judged_at(caller, transaction.match, now)
        index = settle_for(transaction, player, at)
        referee = transaction.referee
        if only_if_waiting:
            transaction.match.require_waiting()
        receipt.leave_on(transaction.match.seat(index))
        if transaction.match.status == "waiting":
            transaction.match.leave(index, at)
        else:
            referee.resign(index, at, now)
        if transaction.match.seats[index] is None:
            left = Seated(referee, None, player)
        transaction.commit()
        return Seated(referee, transaction.match.seat_of(player.id), player)

    return ctx.retry(attempt)


def _judged_at(caller: Caller, match: Match, now: int) -> int:
    """When the request reached the gateway, so that a cold start is not charged to the player."""
    arrived = now if caller.arrived is None else min(caller.arrived, now)
    return max(arrived, now - MOST_DELAY, match.last_at)
