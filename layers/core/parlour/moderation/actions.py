"""What an operator can do to a player. `performing.py` does each once, and logs it."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar

from pydantic import TypeAdapter

from parlour.accounts import recovery
from parlour.accounts.deleting import begin_deleting, erase
from parlour.accounts.directory import claim, claim_key, is_anothers_username, name_taken
from parlour.accounts.signin import replace_password
from parlour.catching_up import catch_up
from parlour.context import Context
from parlour.errors import Coded, Invalid
from parlour.model import checked
from parlour.moderation.action_log import ActionType, Entry, Note
from parlour.player_data import FEATURES, run_steps
from parlour.players import backlog, guest_index, lost_names, wallet
from parlour.players.fields import DisplayName, Name
from parlour.players.player import Player, Renaming, stored_player
from parlour.standings.player_data import clear_scores
from parlour.storage import Write

MOST_FORMER_NAMES = 50


class Action:
    type: ActionType
    accounts_only: ClassVar[bool] = False

    def is_done(self, player: Player) -> bool:
        """Whether the action would change nothing. If so, it is not logged."""
        return False

    def apply(self, ctx: Context, player: Player, entry: Entry, note: Note) -> list[Write]:
        """Change the records in memory, and give any other writes for the same commit."""
        return []

    def finish(self, ctx: Context, player: Player, stop_at: int | None) -> None:
        """The work that follows that commit. It may be repeated."""

    def token(self, ctx: Context, entry_id: str) -> str | None:
        return None


@dataclass
class Grant(Action):
    amount: int
    type = "grant"
    accounts_only = True

    def apply(self, ctx: Context, player: Player, entry: Entry, note: Note) -> list[Write]:
        entry.amount = self.amount
        return [wallet.change(player, self.amount, "grant", ctx.clock.now())]


@dataclass
class Rename(Action):
    """Changes the name that others see. That is the username, if an account shows no other."""

    name: str
    type = "rename"

    def is_done(self, player: Player) -> bool:
        return self._name_for(player) == player.name

    def apply(self, ctx: Context, player: Player, entry: Entry, note: Note) -> list[Write]:
        name = self._name_for(player)
        note.old, note.new = player.name, name
        lost_names.tell(player, Renaming(old_name=player.name, new_name=name))
        behind = backlog.fall_behind(ctx, player)
        if _shows_username(player):
            return [behind, *_change_username(ctx, player, name)]
        if player.is_account and is_anothers_username(ctx, player, name):
            raise name_taken()
        lost_names.bar(player, player.name, name)
        return [behind, *guest_index.rename(player, name)]

    def finish(self, ctx: Context, player: Player, stop_at: int | None) -> None:
        run_steps(ctx, player, (feature.rename for feature in FEATURES), stop_at)
        catch_up(ctx, player.id, stop_at)

    def _name_for(self, player: Player) -> str:
        rule = TypeAdapter[str](Name if _shows_username(player) else DisplayName)
        return checked(rule.validate_python, self.name, under="name")


def _shows_username(player: Player) -> bool:
    return player.is_account and player.login is None


def _change_username(ctx: Context, account: Player, name: str) -> list[Write]:
    writes = claim(ctx, account, name, name_taken())
    held = [*account.former_names, account.name]
    account.former_names = [old for old in held if claim_key(old) != claim_key(name)]
    if len(account.former_names) > MOST_FORMER_NAMES:
        raise Invalid(
            "name",
            Coded(
                "too_many_names",
                f"It has had {MOST_FORMER_NAMES} names. Choose one of those",
                most=MOST_FORMER_NAMES,
            ),
        )
    account.name = name
    return writes


@dataclass
class Ban(Action):
    type = "ban"

    def is_done(self, player: Player) -> bool:
        return player.banned

    def apply(self, ctx: Context, player: Player, entry: Entry, note: Note) -> list[Write]:
        player.banned, player.sessions = True, []
        return [backlog.fall_behind(ctx, player)]

    def finish(self, ctx: Context, player: Player, stop_at: int | None) -> None:
        if player.banned:
            run_steps(ctx, player, (feature.ban for feature in FEATURES), stop_at)
            catch_up(ctx, player.id, stop_at)


@dataclass
class Unban(Action):
    type = "unban"

    def is_done(self, player: Player) -> bool:
        return not player.banned

    def apply(self, ctx: Context, player: Player, entry: Entry, note: Note) -> list[Write]:
        player.banned = False
        return [backlog.fall_behind(ctx, player)]

    def finish(self, ctx: Context, player: Player, stop_at: int | None) -> None:
        run_steps(ctx, player, (feature.unban for feature in FEATURES), stop_at)
        catch_up(ctx, player.id, stop_at)


@dataclass
class ClearScores(Action):
    type = "clearScores"

    def finish(self, ctx: Context, player: Player, stop_at: int | None) -> None:
        run_steps(ctx, player, [clear_scores], stop_at)


@dataclass
class IssueResetLink(Action):
    type = "resetLink"
    accounts_only = True

    def apply(self, ctx: Context, player: Player, entry: Entry, note: Note) -> list[Write]:
        issuer = stored_player(ctx.store, entry.operator_id) if entry.operator_id else None
        return [recovery.issue(ctx, player, self.token(ctx, entry.id), issuer)]

    def token(self, ctx: Context, entry_id: str) -> str:
        """Derived, so that a retry gets the same one although none is stored."""
        message = f"reset link {entry_id}".encode()
        return hmac.new(ctx.signing_key().encode(), message, "sha256").hexdigest()


@dataclass
class DeletePlayer(Action):
    advance: Callable[[int], None] = field(default=lambda rows: None, repr=False)
    type = "delete"

    def is_done(self, player: Player) -> bool:
        return player.deleting

    def apply(self, ctx: Context, player: Player, entry: Entry, note: Note) -> list[Write]:
        begin_deleting(player)
        return []

    def finish(self, ctx: Context, player: Player, stop_at: int | None) -> None:
        erase(ctx, player.id, stop_at=stop_at, advance=self.advance)


@dataclass
class SetPassword(Action):
    password_hash: str = field(repr=False)
    type = "setPassword"
    accounts_only = True

    def apply(self, ctx: Context, player: Player, entry: Entry, note: Note) -> list[Write]:
        return replace_password(player, self.password_hash, None)


@dataclass
class SetRole(Action):
    operator: bool
    accounts_only = True

    def __post_init__(self) -> None:
        self.type = "makeOperator" if self.operator else "makePlayer"

    def is_done(self, player: Player) -> bool:
        return player.operator == self.operator

    def apply(self, ctx: Context, player: Player, entry: Entry, note: Note) -> list[Write]:
        if self.operator and player.sample:
            raise Invalid(
                "",
                Coded(
                    "sample_account",
                    "A sample account's password is public, so it cannot be an operator.",
                ),
            )
        player.operator = self.operator
        player.access_version += 1  # Ends reset links that another operator may be holding.
        return []
