"""Taking a seat in a match that waits for players."""

import re

from parlour.clock import DAY
from parlour.context import Context
from parlour.errors import Refused
from parlour.matches.draft import Draft
from parlour.matches.loading import Seated, settle_player
from parlour.matches.match import Match, match_key, no_such_match
from parlour.matches.receipts import Receipt
from parlour.players import throttle
from parlour.players.caller import Caller, identify_with
from parlour.players.player import Player
from parlour.storage import Key, Record, Table

CODE_LENGTH = 6
_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # No 0, O, 1, I or L.
_CODE = re.compile(f"[{_CODE_ALPHABET}]{{{CODE_LENGTH}}}")
# It outlives the wait, so that an invitation link still leads a player back to the match.
_CODE_LIFE = 7 * DAY


class Invitation(Record):
    match_id: str


def issue_code(ctx: Context, draft: Draft) -> None:
    """A code in use makes the commit conflict, and the retry draws another."""
    code = "".join(_CODE_ALPHABET[ctx.below(len(_CODE_ALPHABET))] for _ in range(CODE_LENGTH))
    draft.match.join_code = code
    invitation = Invitation(match_id=draft.match.id, expires=ctx.clock.now() + _CODE_LIFE)
    draft.add(invitation.put(_code_key(code)))


def join(ctx: Context, caller: Caller, code: str) -> Seated:
    code = code.strip().upper()
    wrong_codes = throttle.WRONG_CODES.on(caller.address)
    throttle.check(ctx, [wrong_codes])

    def attempt() -> Seated | None:
        player, items = identify_with(
            ctx, caller, [_code_key(code)] if _CODE.fullmatch(code) else []
        )
        now = ctx.clock.now()
        if not (invitation := Invitation.live(items[0], now) if items else None):
            return None
        if not (match := Match.live(ctx.store.get([match_key(invitation.match_id)])[0], now)):
            return None
        draft = Draft(ctx, match, settle_player(ctx, player))
        draft.settle(now)
        if match.seat_of(player.id) is None:
            _take_seat(draft, player, now)
            draft.commit()
        return Seated(draft.referee, match.seat_of(player.id), player)

    if seated := ctx.retry(attempt):
        return seated
    throttle.count(ctx, wrong_codes)
    raise Refused("not_found", "No match has that code. Check it with whoever invited you.")


def join_by_id(ctx: Context, caller: Caller, match_id: str, origin: str) -> Seated:
    """For a classic API in which the match's id is the invitation, and a name joins once."""
    receipt = Receipt.of(ctx, None, None)

    def attempt() -> Seated:
        player, [item] = identify_with(ctx, caller, [match_key(match_id)])
        now = ctx.clock.now()
        match = Match.live(item, now)
        if match is None or match.origin != origin:
            raise no_such_match()
        draft = Draft(ctx, match, player)
        draft.settle(now)
        if (index := match.seat_of(player.id)) is None:
            index = _take_seat(draft, player, now)
            receipt.leave_on(match.seat(index))
            draft.commit()
        elif not receipt.is_on(match.seat(index)):
            raise Refused("name_taken", "That name has a seat in this match. Choose another.")
        return Seated(draft.referee, index, player)

    return ctx.retry(attempt)


def _take_seat(draft: Draft, player: Player, now: int) -> int:
    match = draft.match
    if all(match.seats):
        raise Refused("match_full", "Every seat is taken. Start a match of your own.")
    draft.referee.require_not_over()
    index = match.seats.index(None)
    draft.seat(index, player)
    match.version += 1
    if all(match.seats):
        draft.referee.begin(now)
    return index


def _code_key(code: str) -> Key:
    return Key(Table.MATCHES, f"code#{code}")
