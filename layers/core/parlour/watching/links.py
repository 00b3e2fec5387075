"""Making a watch link, and reading the match behind one."""

from parlour.context import Context
from parlour.errors import Coded, Invalid
from parlour.matches import links
from parlour.matches.loading import settled_seat
from parlour.matches.referee import Referee
from parlour.matches.transaction import Transaction
from parlour.players.caller import Caller


def make_link(ctx: Context, caller: Caller, match_id: str) -> str:
    def attempt() -> str:
        transaction, index, _ = settled_seat(ctx, caller, match_id)
        if transaction.referee.rules.public_view_type is None:
            raise Invalid(
                "",
                Coded("cannot_be_watched", "This game has no public view, so it cannot be watched"),
            )
        # One player's progress would help all who have yet to play it.
        if transaction.match.setup.same_for_all:
            raise Invalid(
                "", Coded("cannot_be_watched", "A daily puzzle or a room's round cannot be watched")
            )
        return links.make(ctx, transaction, index, "watch")

    return ctx.retry(attempt)


def check_link(ctx: Context, token: str) -> str:
    """The id of the match, if the link is alive. It writes nothing."""
    return ctx.retry(lambda: links.follow(ctx, token, "watch"))[0].id


def read_watched(ctx: Context, token: str) -> Referee:
    """It settles a due timeout, so a shared screen moves on while every phone is asleep."""

    def attempt() -> Referee:
        transaction = Transaction(ctx, links.follow(ctx, token, "watch")[0])
        transaction.settle(ctx.clock.now())
        return transaction.referee

    return ctx.retry(attempt)
