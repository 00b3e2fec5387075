"""Doing an operator's action, for the routes and the command line alike.

The change, its entry in the log and a receipt are one commit. What takes longer follows in steps,
which continue if the request is repeated.
"""

from dataclasses import replace
from typing import NamedTuple

from parlour.accounts.signup import sign_up
from parlour.clock import DAY
from parlour.context import LONG_WORK, Context
from parlour.digests import short_digest
from parlour.errors import Coded, Invalid, Refused
from parlour.idempotency import key_reused
from parlour.matches.loading import charge_overdue
from parlour.moderation.action_log import Note, log_writes, new_entry
from parlour.moderation.actions import Action, DeletePlayer
from parlour.moderation.operators import no_such_player, player_by_id, require_operator
from parlour.moderation.records import ACTION_RECEIPT
from parlour.players.caller import Caller
from parlour.players.fields import NewAccount
from parlour.players.player import Player
from parlour.players.sessions import sign_out
from parlour.storage import Record

_KEY_LIFE = DAY


class Outcome(NamedTuple):
    player: Player | None
    """None once they are deleted."""
    token: str | None


class _Receipt(Record):
    request: str
    entry_id: str
    finished: bool = False


def perform(
    ctx: Context,
    operator: Caller | None,
    player_id: str,
    action: Action,
    reason: str | None = None,
    key: str | None = None,
) -> Outcome:
    """`operator` is None for the command line, which may act on anyone and has no time limit."""
    operator_id = operator.player_id if operator else None
    stop_at = ctx.clock.now() + LONG_WORK if operator else None
    request = short_digest([player_id, repr(action), reason])
    mark = short_digest([operator_id, key or ctx.new_token()])
    receipt_key = ACTION_RECEIPT.key(digest=mark)

    def commit() -> _Receipt:
        if operator:
            require_operator(ctx, operator)
        # Read the player first. If an earlier try commits between the reads, its receipt is seen.
        player = player_by_id(ctx, player_id)
        if item := ctx.store.get([receipt_key])[0]:
            return _Receipt.of(item)
        player = _checked_target(ctx, action, player, by_route=operator is not None)
        entry = new_entry(ctx, action.type, operator_id, player.id)
        note, change = Note(reason=reason), []
        if not action.is_done(player):
            change = [*action.apply(ctx, player, entry, note), *log_writes(entry, note, player)]
        receipt = _Receipt(request=request, entry_id=entry.id, expires=entry.at + _KEY_LIFE)
        ctx.store.commit([player.write(), *change, receipt.put(receipt_key)])
        return receipt

    receipt = ctx.retry(commit)
    if receipt.request != request:
        raise key_reused()
    if not receipt.finished and (player := ctx.retry(lambda: player_by_id(ctx, player_id))):
        action.finish(ctx, player, stop_at)
        receipt.finished = True
        ctx.retry(lambda: ctx.store.commit([receipt.overwrite(receipt_key)]))
    player = ctx.retry(lambda: player_by_id(ctx, player_id))
    return Outcome(player, action.token(ctx, receipt.entry_id))


def _checked_target(
    ctx: Context, action: Action, player: Player | None, *, by_route: bool
) -> Player:
    if player is None:
        raise no_such_player()
    if player.operator and by_route:
        raise Refused("command_line_only", "Only the command line can act on an operator.")
    if player.deleting and not isinstance(action, DeletePlayer):
        raise Refused(
            "not_found",
            Coded(
                "being_deleted",
                f"{player.name} is being deleted. Delete again to finish that.",
                name=player.name,
            ),
        )
    if action.accounts_only and not player.is_account:
        raise Invalid(
            "type",
            Coded("only_for_accounts", "This is only for an account, and the player is a guest"),
        )
    return charge_overdue(ctx, player)


def add_account(ctx: Context, details: NewAccount) -> Player:
    """From the command line, and so even while sign-up is closed."""
    ctx = replace(ctx, settings=replace(ctx.settings, sign_up=True, throttling=False))
    account = sign_up(
        ctx, details, "", also=lambda new: [new_entry(ctx, "add", None, new.id).write()]
    )
    sign_out(ctx, account.caller())
    return account.player
