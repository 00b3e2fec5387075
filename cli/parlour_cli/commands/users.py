"""`parlour users`: accounts and their coins. Each command imports the part that it needs."""

import re
import sys
from typing import Annotated

import typer

from parlour.accounts.directory import find_account
from parlour.clock import rfc3339
from parlour.context import Context
from parlour.errors import Invalid
from parlour.players import wallet
from parlour.players.player import Player
from parlour_cli.console import Failure, counted, progress, say
from parlour_cli.target import DataOption, StackOption, open_target, reading

app = typer.Typer(help="Look after accounts and their coins.", no_args_is_help=True)

_Name = Annotated[str, typer.Argument(help="The username or the e-mail address.")]
_LARGEST_GRANT = 10**9
_LONGEST_LINE = 4096


@app.command()
def show(
    name: _Name,
    rows: Annotated[int, typer.Option(min=1, max=10_000, help="Ledger rows to print.")] = 10,
    data: DataOption = None,
    stack: StackOption = None,
) -> None:
    """Print an account and the end of its ledger."""
    ctx, account = _find(name, data, stack)
    account = _settled(ctx, account)
    facts = {
        "name": account.name,
        "id": account.id,
        "email": account.email or "none",
        "created": rfc3339(account.created),
        "coins": account.coins,
        "sessions": sum(session.expires > ctx.clock.now() for session in account.sessions),
        "started": ", ".join(f"{game} {n}" for game, n in account.started.items()) or "none",
    }
    if account.sample or account.deleting:
        facts["note"] = "being deleted" if account.deleting else "a sample account"
    for label, value in facts.items():
        say(f"{label:<9} {value}")
    say()
    for row in wallet.read_ledger(ctx, account.id, rows, None).items:
        match = f" in match {row.match_id}" if row.match_id else ""
        say(f"{rfc3339(row.at)} {row.amount:>+6} {row.balance:>6}  {row.reason}{match}")


# So that `grant ada -5` is an amount, not an option.
@app.command(context_settings={"ignore_unknown_options": True})
def grant(
    name: _Name,
    amount: Annotated[str, typer.Argument(help="Coins to give, or if negative, to take.")],
    data: DataOption = None,
    stack: StackOption = None,
) -> None:
    """Give or take coins, with a row in the ledger."""
    coins = int(amount) if re.fullmatch("[+-]?[0-9]{1,12}", amount.strip()) else 0
    if not 1 <= abs(coins) <= _LARGEST_GRANT:
        raise Failure(
            f"The amount is a whole number from 1 to {_LARGEST_GRANT}, "
            f"with a minus sign to take coins, not {amount!r}."
        )
    ctx, account = _find(name, data, stack)
    if account.deleting:
        raise Failure(f"{account.name} is being deleted. `parlour users delete` finishes that.")
    account = wallet.grant(ctx, _settled(ctx, account).id, coins)
    say(f"{account.name} has {counted(account.coins, 'coin')} ({coins:+,}).")


@app.command("password")
def change_password(
    name: _Name,
    password: Annotated[
        str | None, typer.Option(help="The new password. Without it: a prompt, or piped input.")
    ] = None,
    data: DataOption = None,
    stack: StackOption = None,
) -> None:
    """Set a new password, and end the account's sessions."""
    from parlour.accounts.signin import set_password
    from parlour.model import checked
    from parlour.players.fields import NewAccount

    ctx, account = _find(name, data, stack)
    password = _ask_password() if password is None else password
    try:
        checked(NewAccount.model_validate, {"username": account.name, "password": password})
    except Invalid:
        raise Failure("A password is text of 8 to 128 characters. Nothing was changed.") from None
    set_password(ctx, account, password)
    say(f"{account.name} has a new password, and is signed out everywhere.")


@app.command()
def delete(
    name: _Name,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    data: DataOption = None,
    stack: StackOption = None,
) -> None:
    """Delete an account, with its ledger, its scores and its solo matches."""
    from parlour.accounts.deleting import erase

    ctx, account = _find(name, data, stack)
    if not yes and not _confirmed(f"Delete {account.name} for good?"):
        raise Failure("Nothing was deleted. Give --yes to delete without being asked.")
    with progress("Deleting", None) as advance:
        erase(ctx, account.id, advance=advance)
    say(f"Deleted {account.name}.")


@app.command("audit")
def audit_ledgers(data: DataOption = None, stack: StackOption = None) -> None:
    """Check every balance against its ledger. Exit status 1 if one is wrong."""
    from parlour_cli.audit import audit

    with reading(data, stack) as target:
        audit(target.store)


def _find(name: str, data: DataOption, stack: StackOption) -> tuple[Context, Player]:
    target = open_target(data, stack)
    if account := find_account(target.ctx, name):
        return target.ctx, account
    raise Failure(f"There is no account {name[:100]!r} in {target.label}.")


def _settled(ctx: Context, account: Player) -> Player:
    from parlour.matches.loading import current_player_by_id

    return current_player_by_id(ctx, account.id)


def _ask_password() -> str:
    if sys.stdin.isatty():
        typed = typer.prompt("New password", hide_input=True, confirmation_prompt=True, err=True)
        return str(typed)
    line = sys.stdin.buffer.readline(_LONGEST_LINE)
    return line.decode("utf-8-sig", "surrogateescape").rstrip("\r\n")


def _confirmed(question: str) -> bool:
    try:
        return typer.confirm(question)
    except typer.Abort:  # Nobody is there to answer.
        say()
        return False
