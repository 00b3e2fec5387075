"""The data that a command works on: a SQLite folder, or the tables of a stack."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from parlour.context import Context
from parlour.matches.samples import create_sample_accounts
from parlour.packs.seeding import seed_packs
from parlour.settings import Settings
from parlour.storage import BulkStore
from parlour.storage.sqlite import SqliteStore
from parlour_cli.console import Failure

DEFAULT_FOLDER = Path(".parlour")
_DATABASE = "parlour.sqlite3"
_KEY = "signing-key"
# Exists from before the database does until seeding is done, so a seeding cut short resumes.
_UNSEEDED = "unseeded"

DataOption = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="A SQLite data folder.", show_default=".parlour"),
]
StackOption = Annotated[
    str | None,
    typer.Option("--stack", metavar="NAME", help="The DynamoDB tables of this stack instead."),
]


class Target(NamedTuple):
    store: BulkStore
    ctx: Context
    label: str


def open_target(data: Path | None, stack: str | None, *, seed: bool = True) -> Target:
    """Open the data. A new folder is seeded, unless the caller is about to fill it."""
    settings = Settings.read(os.environ)
    if stack is None:
        return _open_folder(data or DEFAULT_FOLDER, replace(settings, stack=""), seed)
    if data is not None:
        raise Failure("Give --data or --stack, not both.")
    return _open_stack(replace(settings, stack=stack))


def _open_folder(folder: Path, settings: Settings, seed: bool) -> Target:
    key = _signing_key(folder)
    if not (folder / _DATABASE).exists():
        (folder / _UNSEEDED).touch()
    store = SqliteStore(folder / _DATABASE)
    ctx = Context(store, lambda: key, settings)
    if (folder / _UNSEEDED).exists():
        if seed:
            seed_packs(store)
            create_sample_accounts(ctx)
        (folder / _UNSEEDED).unlink(missing_ok=True)
    return Target(store, ctx, str(folder))


def _open_stack(settings: Settings) -> Target:
    # Imported here, so that work on a folder does not wait for botocore.
    from parlour.storage import aws
    from parlour.storage.dynamodb import DynamoStore

    if not re.fullmatch("[A-Za-z0-9_.-]{1,128}", settings.stack):
        raise Failure("A stack's name has 1 to 128 letters, digits, '-', '_' or '.'.")
    store = DynamoStore(aws.client("dynamodb"), settings.stack)
    # The deployment's own key stays in AWS. Sessions made here are signed with a local one.
    ctx = Context(store, cache(partial(_signing_key, DEFAULT_FOLDER)), settings)
    return Target(store, ctx, f"stack {settings.stack}")


def _signing_key(folder: Path) -> str:
    """The folder's key, made on first use. Making a file also proves that it can be written."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=folder) as fresh, suppress(FileExistsError):
            fresh.write(secrets.token_hex(32))
            fresh.flush()
            os.link(fresh.name, folder / _KEY)  # Whole or not at all, and the first one wins.
        key = (folder / _KEY).read_text().strip()
    except OSError as error:
        cause = "it is a file" if folder.is_file() else error.strerror
        raise Failure(f"Cannot write to the data folder {folder}: {cause}.") from error
    if len(key) < 32:
        raise Failure(
            f"{folder / _KEY} is damaged. Delete it; everyone will have to sign in again."
        )
    return key
