"""`parlour dump`"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from parlour_cli.console import Failure, counted, say, warn
from parlour_cli.target import DataOption, StackOption, Target, is_data_file, reading, snapshot


def dump(
    file: Annotated[Path, typer.Argument(help="Compressed if its name ends in .gz.")],
    data: DataOption = None,
    stack: StackOption = None,
) -> None:
    """Write every player, ledger, match, score and pack to a file."""
    from parlour_cli.dumps import entries, envelope, saving

    if str(file) == "-" or (file.exists() and not file.is_file()):
        raise Failure(f"Cannot write {file}: a dump goes to a regular file.")
    tally = saving.Tally()

    def lines(target: Target) -> Iterator[dict[str, Any]]:
        with snapshot(target) as store:
            for entry in saving.everything(target.ctx, store):
                tally.add(entry)
                yield from entries.lines_of(entry)

    with reading(data, stack) as target:
        if is_data_file(file.resolve()):
            raise Failure(f"Cannot write {file}: it is part of a data folder.")
        envelope.write(file, lines(target), target.ctx.clock.now())
    say(f"Wrote {tally} from {target.label} to {file}.")
    if torn := tally.torn_ledgers:
        warn(
            f"{counted(torn, 'ledger')} in it will not pass the audit. "
            "If people were playing, dump again while nobody is."
        )
