"""Links that show a match to anyone. A token is the match's id and a secret of one seat."""

import hmac
import re
from typing import Literal

from parlour.context import Context
from parlour.errors import Refused
from parlour.matches.match import Match, match_key
from parlour.matches.old_names import replace_old_names
from parlour.matches.seat_names import refresh_seat
from parlour.matches.transaction import Transaction
from parlour.players.player import Player, load_player

Kind = Literal["share", "watch"]
"""The field of `Seat` that holds the secret."""

_TOKEN = re.compile("([0-9]{1,16})-([0-9a-f]{32})")


def make(ctx: Context, transaction: Transaction, index: int, kind: Kind) -> str:
    """The seat's token, which is the same each time. Call it inside a retry."""
    seat = transaction.match.seat(index)
    if getattr(seat, kind) is None:
        setattr(seat, kind, ctx.new_token(16))
        transaction.commit()
    return f"{transaction.match.id}-{getattr(seat, kind)}"


def follow(ctx: Context, token: str, kind: Kind) -> tuple[Match, int]:
    """The match, and the seat that made the link. Call it inside a retry."""
    parts, now = _TOKEN.fullmatch(token), ctx.clock.now()
    match = Match.live(ctx.store.get([match_key(parts[1])])[0], now) if parts else None
    if match and (index := seat_behind(match, token, kind)) is not None:
        maker = load_player(ctx.store, match.seat(index).player or "", now)
        if maker and in_good_standing(maker):
            refresh_seat(match, index, maker)
            replace_old_names(ctx, [match])
            return match, index
    raise Refused("not_found", "This link leads to no match. It may have been deleted.")


def seat_behind(match: Match, token: str, kind: Kind) -> int | None:
    for index, seat in match.taken():
        secret = getattr(seat, kind)
        if secret and seat.player and hmac.compare_digest(f"{match.id}-{secret}", token):
            return index
    return None


def in_good_standing(maker: Player) -> bool:
    """A link is dead while its maker is banned or is being deleted."""
    return not (maker.banned or maker.deleting)
