"""Giving a waiting match's empty seats to bots."""

from parlour.context import Context
from parlour.errors import Coded, Invalid
from parlour.games.game import AnyGame
from parlour.idempotency import Receipt
from parlour.matches.deal import seat_bots
from parlour.matches.loading import Seated, find_seat, settle_for
from parlour.players.caller import Caller


def require_bot(game: type[AnyGame]) -> None:
    if not game.has_bot:
        raise Invalid("bots", Coded("no_bots", f"There is no bot for {game.name}"))


def add_bots(
    ctx: Context, caller: Caller, match_id: str, count: int | None = None, key: str | None = None
) -> Seated:
    """Bots take the first free seats: `count` of them, or as many as there are."""
    receipt = Receipt.of(ctx, key, "bots" if count is None else ["bots", count])

    def attempt() -> Seated:
        transaction, _, player = find_seat(ctx, caller, match_id)
        match, referee, now = transaction.match, transaction.referee, ctx.clock.now()
        index = settle_for(transaction, player, now)
        if not receipt.is_on(match.seat(index)):
            require_bot(type(referee.rules))
            match.require_host(index, "add bots")
            match.require_waiting()
            seat_bots(match, match.free_seats()[:count])
            match.version += 1
            receipt.leave_on(match.seat(index))
            if all(match.seats):
                referee.begin(now)
            transaction.commit()
        return Seated(referee, index, player)

    return ctx.retry(attempt)
