"""`parlour dump`"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from parlour_cli.console import Failure, counted, say
from parlour_cli.target import DataOption, StackOption, Target, is_data_file, reading, snapshot

if TYPE_CHECKING:
    from parlour_cli.dumps.saving import Tally


def dump(
    file: Annotated[Path, typer.Argument(help="Compressed if its name ends in .gz.")],
    force: Annotated[
        bool,
        typer.Option(
            "--force",
            help="Write it even with a faulty ledger, or with no players over a dump of some.",
        ),
    ] = False,
    data: DataOption = None,
    stack: StackOption = None,
) -> None:
    """Write every player, ledger, match, score and pack to a file."""
    from parlour_cli.dumps import copying, entries, envelope, saving

    if str(file) == "-" or (file.exists() and not file.is_file()):
        raise Failure(f"Cannot write {file}: a dump goes to a regular file.")
    tally = saving.Tally()

    def lines(target: Target) -> Iterator[dict[str, Any]]:
        key = target.ctx.signing_key() if target.folder else None  # A stack's stays in AWS.
        with snapshot(target) as copy:
            if target.folder is None:
                copying.StackCopy(target.store, copy).make()
            saving.finish_backlogs(target.ctx, copy)
            items = saving.items_of(copy, target.ctx.clock.now())
            packs = saving.packs_of(target.ctx, copy if target.folder else target.store)
            for entry in chain[entries.Part](items, packs):
                tally.add(entry)
                yield from entries.lines_of(entry, key)
        if not force and (doubt := _doubt(tally, target, file)):
            raise Failure(f"{doubt} No file was written or replaced. --force writes it anyway.")

    with reading(data, stack) as target:
        if is_data_file(file.resolve()):
            raise Failure(f"Cannot write {file}: it is part of a data folder.")
        envelope.write(file, lines(target), target.ctx.clock.now())
    say(f"Wrote {tally} from {target.label} to {file}.")


def _doubt(tally: "Tally", target: Target, file: Path) -> str | None:
    """Why this dump may be a worse backup than the last one."""
    if torn := tally.torn_ledgers:
        ledgers = counted(torn, "ledger")
        return f"{ledgers} in {target.label} would not pass `parlour users audit`."
    if not tally.has_real_player and _has_real_player(file):
        return f"{file} has players, but {target.label} has none except sample accounts."
    return None


def _has_real_player(file: Path) -> bool:
    from parlour_cli.dumps import entries, envelope, saving

    older = saving.Tally()
    with suppress(Failure, ValueError), envelope.opened(file) as found:  # It may be no dump.
        for entry in entries.entries_in(found):
            older.add(entry)
            if older.has_real_player:
                break
    return older.has_real_player
