"""Beginning a match with whoever has come, before all its seats are taken."""

from parlour.context import Context
from parlour.errors import Coded, Refused
from parlour.matches.loading import Seated, find_seat, settle_for
from parlour.players.caller import Caller


def begin(ctx: Context, caller: Caller, match_id: str) -> Seated:
    """A match that has begun is left as it is, so a repeat needs no receipt."""

    def attempt() -> Seated:
        transaction, _, player = find_seat(ctx, caller, match_id)
        match, referee, now = transaction.match, transaction.referee, ctx.clock.now()
        match.require_host(settle_for(transaction, player, now), "begin it")
        if match.started is None:
            match.require_not_over()
            if not referee.has_enough_players():
                detail = Coded(
                    "needs_players",
                    f"This match needs {referee.fewest_seats()} players. Wait for more.",
                    least=referee.fewest_seats(),
                )
                raise Refused("too_few_players", detail)
            match.version += 1
            referee.begin(now)
            transaction.commit()
        return Seated(referee, match.seat_of(player.id), player)

    return ctx.retry(attempt)
