"""Taking a seat in a match that waits for players."""

import re

from parlour.clock import DAY
from parlour.context import Context
from parlour.errors import Coded, Refused
from parlour.lobby.abandoned import why_abandoned
from parlour.lobby.eligibility import require_eligible
from parlour.lobby.records import INVITATION, JOIN_CODE
from parlour.matches.loading import Seated, charge_overdue
from parlour.matches.match import Match, match_key
from parlour.matches.transaction import Transaction
from parlour.players import throttle
from parlour.players.caller import Caller, identify_with
from parlour.players.player import Player
from parlour.storage import Record

CODE_LENGTH = 6
_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # No 0, O, 1, I or L.
_CODE = re.compile(f"[{_CODE_ALPHABET}]{{{CODE_LENGTH}}}")
# A code outlives the wait, so that an invitation link still leads a player back to the match.
_CODE_LIFE_AFTER_WAIT = 7 * DAY
_ENDED = {
    "lapsed": Coded("match_lapsed", "This match did not begin before its wait for players ended."),
    "left": Coded("match_called_off", "The player who made this match has called it off."),
}


class Invitation(Record):
    match_id: str


def new_code(ctx: Context, length: int, without: str = "") -> str:
    symbols = [symbol for symbol in _CODE_ALPHABET if symbol not in without]
    return "".join(symbols[ctx.below(len(symbols))] for _ in range(length))


def issue_code(ctx: Context, transaction: Transaction) -> None:
    """A code in use makes the commit conflict, and the retry draws another."""
    match, code = transaction.match, new_code(ctx, CODE_LENGTH)
    JOIN_CODE.set(match, code)
    expires = match.created + match.waits + _CODE_LIFE_AFTER_WAIT
    invitation = Invitation(match_id=match.id, expires=expires)
    transaction.add(invitation.put(INVITATION.key(code=code)))


def join(ctx: Context, caller: Caller, code: str) -> Seated:
    code = code.strip().upper()
    wrong_codes = throttle.wrong_codes(caller)
    throttle.check(ctx, wrong_codes)

    def attempt() -> Seated | None:
        player, items = identify_with(
            ctx, caller, [INVITATION.key(code=code)] if _CODE.fullmatch(code) else []
        )
        now = ctx.clock.now()
        if not (invitation := Invitation.live(items[0], now) if items else None):
            return None
        if not (match := Match.live(ctx.store.get([match_key(invitation.match_id)])[0], now)):
            return None
        transaction = Transaction(ctx, match, charge_overdue(ctx, player))
        transaction.settle(now)
        if match.seat_of(player.id) is None:
            _require_not_ended(match)
            take_seat(ctx, transaction, player, now)
            transaction.commit()
        return Seated(transaction.referee, match.seat_of(player.id), player)

    if seated := ctx.retry(attempt):
        return seated
    throttle.count_each(ctx, wrong_codes)
    raise Refused(
        "not_found",
        Coded("no_such_match_code", "No match has that code. Check it with whoever invited you."),
    )


def _require_not_ended(match: Match) -> None:
    if match.result:
        detail = _ENDED.get(why_abandoned(match) or "", "This match is over.")
        raise Refused("match_over", detail, reason=match.result.reason)


def require_free_seat(match: Match) -> None:
    if all(match.seats):
        detail = "Play has begun, and no seat is free. Start a match of your own."
        raise Refused("match_full", detail, seats=len(match.seats))


def take_seat(
    ctx: Context, transaction: Transaction, player: Player, now: int, index: int | None = None
) -> int:
    """The seat that is named if it is free, or else the first free one."""
    match, referee = transaction.match, transaction.referee
    require_free_seat(match)
    match.require_not_over()
    if not match.practice:
        require_eligible(ctx, player, type(referee.rules), staked=match.setup.staked)
    if index is None or match.seats[index]:
        index = match.seats.index(None)
    transaction.seat(index, player)
    match.version += 1
    if all(match.seats):
        referee.begin(now)
    return index
