"""The reader as release 1.0 offered it, over `parlour.packs.files`. Nothing else uses this.

`parlour._moved` sends the names of its submodules here.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from parlour.packs import files
from parlour.packs.files import cells, faults
from parlour.packs.files.decoding import to_text
from parlour.packs.files.delimited import table_of
from parlour.packs.files.entries import SAMPLE, Row, Table, Unreadable
from parlour.packs.files.json_lists import tables_of as json_tables
from parlour.packs.files.tables import read_likeliest, read_rows
from parlour.packs.files.workbook import tables_of as workbook_tables
from parlour.packs.playable import Rule
from parlour.packs.progress import Progress, no_progress
from parlour_cli.commands.importing import read_file

__all__ = ["Entry", "Hints", "Reading", "Unreadable", "read_phrases"]

_RULE = Rule(classic=True)


class Hints(NamedTuple):
    column: str | None = None
    sheet: str | None = None
    encoding: str | None = None


class Entry(NamedTuple):
    place: str
    phrase: str
    fault: str | None = None


class Reading(NamedTuple):
    entries: list[Entry]
    notes: list[str]


def _options(hints: Hints) -> files.Options:
    return files.Options(_RULE, files.widest_limits(), **hints._asdict())


def _reading(listing: files.Listing) -> Reading:
    entries = [Entry(line.place, line.text, line.fault) for line in listing.lines]
    return Reading(entries, listing.notes)


def read_phrases(path: Path, hints: Hints, progress: Progress = no_progress) -> Reading:
    return _reading(read_file(path, _options(hints), progress))


def decode(data: bytes, encoding: str | None) -> tuple[str, list[str]]:
    text, _, notes = to_text(data, _options(Hints(encoding=encoding)))
    return text, notes


def rows(text: str, suffix: str, hints: Hints) -> list[Row]:
    return list(table_of(text, suffix, _options(hints)).rows)


def lists(text: str) -> dict[str, list[Row]]:
    return json_tables(text, _options(Hints()))


def sheets(data: bytes, wanted: str | None) -> dict[str, list[Row]]:
    return workbook_tables(data, _options(Hints(sheet=wanted)))


def read_one_of(tables: Mapping[str, list[Row]], hints: Hints) -> Reading:
    return _reading(read_likeliest(tables, _options(hints)))


def read_table(table: Sequence[Row], hints: Hints) -> Reading:
    return _reading(read_rows(Table(table), _options(hints)))


def playable(cell: str) -> bool:
    return checked(Entry("", cells.tidy(cell))).fault is None


def has_phrases(rows: Sequence[Row]) -> bool:
    return any(playable(cell) for row in rows[:SAMPLE] for cell in row.cells)


def entries_of(rows: Sequence[Row], column: int) -> list[Entry]:
    phrases = cells.phrases_in([row.cell(column) for row in rows], _RULE)
    return [Entry(row.place, phrase, row.fault) for row, phrase in zip(rows, phrases, strict=True)]


def checked(entry: Entry) -> Entry:
    return entry._replace(fault=entry.fault or faults.fault_of(entry.phrase, None, _RULE))


def require_few(rows: int) -> None:
    files.widest_limits().check_rows(rows)
