"""`parlour phrases`: load, list and remove the phrases of a pack."""

from pathlib import Path
from typing import Annotated

import typer

from parlour.games.phrase.rules import STANDARD_PACK
from parlour.packs import catalogue
from parlour.packs.publishing import Outcome, Publisher
from parlour_cli.console import Failure, counted, progress, say, warn
from parlour_cli.phrase_files import Hints, Unreadable, read_phrases
from parlour_cli.target import DataOption, StackOption, open_target

app = typer.Typer(help="Load, list and remove phrases.", no_args_is_help=True)

PackOption = Annotated[str, typer.Option("--pack", help="The pack's name.")]


@app.command("import")
def import_file(
    file: Annotated[Path, typer.Argument(help="A text, CSV, TSV, JSON or xlsx file.")],
    pack: PackOption = STANDARD_PACK,
    replace: Annotated[
        bool, typer.Option("--replace", help="Drop the phrases that the pack has now.")
    ] = False,
    skip_invalid: Annotated[
        bool, typer.Option("--skip-invalid", help="Load the good lines even if some are not.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would change, and change nothing.")
    ] = False,
    column: Annotated[
        str | None, typer.Option(help="The phrases' column or JSON key, by name or from 1.")
    ] = None,
    sheet: Annotated[
        str | None, typer.Option(help="The sheet or JSON list to read, if several have phrases.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="The file's encoding, if it is guessed wrong.")
    ] = None,
    data: DataOption = None,
    stack: StackOption = None,
) -> None:
    """Add a file's phrases to a pack, which is created if it is new."""
    publisher = open_pack(pack, data, stack)
    phrases, faults = _read(file, Hints(column, sheet, encoding))
    if not phrases:
        raise Failure(f"No phrase in {file} can be played, so nothing was changed.")
    if faults and not skip_invalid:
        raise Failure(
            f"{counted(faults, 'line')} cannot be played, so nothing was changed. "
            "Mend the file, or give --skip-invalid to load the rest."
        )
    outcome = publisher.add(phrases, replace=replace, dry_run=dry_run)
    say(_summary(pack, outcome, faults, dry_run))


@app.command("list")
def list_phrases(
    pack: PackOption = STANDARD_PACK,
    data: DataOption = None,
    stack: StackOption = None,
    hints: Annotated[bool, typer.Option("--hints", help="Add a tab and the hint.")] = False,
) -> None:
    """Print a pack's phrases, one a line."""
    for phrase, hint in open_pack(pack, data, stack).hinted():
        say(f"{phrase}\t{hint}" if hints and hint else phrase)


@app.command()
def delete(
    pack: Annotated[str, typer.Argument(help="Any but standard and demo.")],
    data: DataOption = None,
    stack: StackOption = None,
) -> None:
    """Delete a pack. Its open matches play on."""
    size = open_pack(pack, data, stack).delete()
    say(f"Deleted pack {pack}, with its {counted(size, 'phrase')}.")


@app.command()
def remove(
    phrase: Annotated[str, typer.Argument(help="Case, accents and punctuation do not count.")],
    pack: PackOption = STANDARD_PACK,
    data: DataOption = None,
    stack: StackOption = None,
) -> None:
    """Remove one phrase from a pack."""
    say(f"Removed from {pack}: {open_pack(pack, data, stack).remove(phrase)}")


@app.command()
def packs(data: DataOption = None, stack: StackOption = None) -> None:
    """List the packs and their sizes."""
    ctx = open_target(data, stack).ctx
    headers = [pack.header for pack in catalogue.every(ctx)]
    if not headers:
        raise catalogue.not_seeded(ctx)
    width = max(len(header.name) for header in headers)
    for header in headers:
        facts = {
            counted(header.size, "phrase"): True,
            f"in {header.language}": header.language != "en",
            "with hints": header.hinted,
            "practice only": header.practice_only,
        }
        say(f"{header.name:<{width}}  {', '.join(fact for fact, holds in facts.items() if holds)}")


def open_pack(name: str, data: DataOption, stack: StackOption) -> Publisher:
    target = open_target(data, stack)
    return Publisher(target.ctx, target.store, name, progress)


def _read(file: Path, hints: Hints) -> tuple[list[str], int]:
    """The good phrases and the number of faults, each of which is reported."""
    try:
        reading = read_phrases(file, hints, progress)
    except Unreadable as error:
        raise Failure(f"Cannot import {file}: {error}") from error
    for note in reading.notes:
        warn(note)
    phrases = []
    for entry in reading.entries:
        if entry.fault:
            quoted = f": {entry.phrase[:100]}" if entry.phrase else ""
            warn(f"{file.name}, {entry.place} {entry.fault}{quoted}")
        else:
            phrases.append(entry.phrase)
    return phrases, len(reading.entries) - len(phrases)


def _summary(pack: str, outcome: Outcome, faults: int, dry_run: bool) -> str:
    parts = [f"{counted(outcome.added, 'phrase')} added"]
    if outcome.removed:
        parts.append(f"{outcome.removed:,} replaced")
    if outcome.repeats:
        parts.append(f"{counted(outcome.repeats, 'repeat')} skipped")
    if faults:
        parts.append(f"{counted(faults, 'invalid line')} skipped")
    counts, size = ", ".join(parts), counted(outcome.size, "phrase")
    if dry_run:
        return f"Dry run, so nothing was changed: {counts}. Pack {pack} would have {size}."
    return f"{counts}. Pack {pack} has {size}."
