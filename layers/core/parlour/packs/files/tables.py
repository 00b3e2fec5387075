"""From rows of cells to phrases with their hints."""

import re
from collections.abc import Mapping, Sequence

from parlour.packs.files import header
from parlour.packs.files.cells import clean, fits, phrases_in
from parlour.packs.files.columns import Columns
from parlour.packs.files.entries import (
    MOST_COLUMNS,
    SAMPLE,
    Column,
    Line,
    Listing,
    Options,
    Row,
    Table,
    Unreadable,
    listed,
)
from parlour.packs.files.headings import is_aside, is_heading

_RULE = re.compile(r"[-=_*:\s\x00]*")
_COMMENT = ("# ", "## ", "### ", "// ")
_MOST_NOTES = 10


def read_likeliest(tables: Mapping[str, list[Row]], options: Options) -> Listing:
    """Read the one sheet of a workbook, or list of a JSON file, that holds the phrases."""
    option = options.spell("sheet")
    if options.sheet is not None:
        names = [name for name in tables if name.casefold() == options.sheet.casefold()]
        if not names:
            raise Unreadable(f"it has no {options.sheet!r}, only {listed(list(tables))}.", "sheet")
    else:
        names = _likely(tables, options) if len(tables) > 1 else list(tables)
    if len(names) > 1:
        raise Unreadable(f"it has phrases in {listed(names)}. Choose one with {option}.", "sheet")
    if not names:
        return Listing([], [])
    listing = read_rows(Table(tables[names[0]]), options)
    if len(tables) > 1 and options.sheet is None:
        listing.notes.insert(0, f"Read {names[0][:100]!r} alone. Choose another with {option}.")
    return listing


def read_rows(table: Table, options: Options) -> Listing:
    rows, comments = _without_comments(table.rows)
    if not rows:
        return Listing([], [])
    top = [row._replace(cells=row.cells[:MOST_COLUMNS]) for row in rows[:SAMPLE]]
    # `phrases list --hints` begins with a phrase, however unlike the rest it is.
    sure = options._replace(column=options.column or "1") if table.cards else options
    start, names = header.find(top, sure)
    notes = _passed_over([*comments, *rows[: start - bool(names)]])
    # Two exports joined together have the header twice.
    body = [row for row in rows[start:] if not names or row.cells != names.cells]
    if not body:
        return Listing([], notes)
    columns = Columns(names, body[:SAMPLE], options)
    phrases = columns.of_phrases(table.cards)
    hints = columns.of_hints(phrases, table.cards)
    options.limits.check_phrases(len({row.cell(phrases) for row in body}))
    if hints is not None and not any(row.cell(hints).strip() for row in body):
        hints = None
    found = {
        n: Column(n + 1, name or None, clean(cells[0])[:100] if cells else "")
        for n, (name, cells) in enumerate(zip(columns.names, columns.cells, strict=True))
        if name or cells or n == phrases
    }
    if hints is not None:
        found.setdefault(hints, Column(hints + 1, None, ""))
    notes += [] if names else header.doubt(top[start:], options)
    notes += _left_out([found[n] for n in columns.wordy if n != phrases], hints, options)
    hints = None if options.rule.classic else hints
    texts = phrases_in([row.cell(phrases) for row in body], options.rule)
    lines = [_line(row, text, hints, options) for row, text in zip(body, texts, strict=True)]
    hinted = None if hints is None else found[hints]
    return Listing(lines, notes, list(found.values()), found[phrases], hinted)


def _line(row: Row, text: str, hints: int | None, options: Options) -> Line:
    fault = row.fault
    # Two rows run together are too long for the classic rule, but the wider one would take them.
    if row.place.startswith("lines") and not options.rule.classic and _has_rows_inside(row):
        fault = "opens a quote that takes in the next row; close it"
    return Line(row.place, text, None if hints is None else clean(row.cell(hints)) or None, fault)


def _has_rows_inside(row: Row) -> bool:
    return any(re.search(r"[,;|\t]\S", cell.partition("\n")[2]) for cell in row.cells)


def _without_comments(table: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    rows, comments = [], []
    for row in table:
        if row.cell(0).startswith(_COMMENT) and len(row.filled()) == 1:
            comments.append(row)
        elif row.fault or not all(map(_RULE.fullmatch, row.cells)):
            rows.append(row)
    return rows, comments


def _passed_over(rows: Sequence[Row]) -> list[str]:
    notes = [
        f"Took {row.place} for a heading: {' '.join(row.filled())[:100]!r}"
        for row in rows[:_MOST_NOTES]
    ]
    if len(rows) > _MOST_NOTES:
        notes.append(f"Took {len(rows) - _MOST_NOTES:,} more for headings.")
    return notes


def _left_out(others: Sequence[Column], hints: int | None, options: Options) -> list[str]:
    if options.rule.classic and hints is not None:
        return [
            f"Left out the hints in column {hints + 1}, as this pack takes none. "
            f"Use {options.spell('pack')} NAME to keep them."
        ]
    if others and hints is None and not options.rule.classic and not options.no_hints:
        return [
            f"Left out {', '.join(map(str, others[:_MOST_NOTES]))}. "
            f"Give {options.spell('hint_column')} to take hints from one."
        ]
    return []


def _likely(tables: Mapping[str, list[Row]], options: Options) -> list[str]:
    """The tables that are mostly phrases. A page of notes may have one by chance."""
    headed, mostly, some = [], [], []
    for name, rows in tables.items():
        sample = rows[:SAMPLE]
        good = sum(any(fits(cell, options.rule) for cell in row.cells) for row in sample)
        if any(is_heading(cell) for row in sample[:3] for cell in row.cells):
            headed.append(name)
        if good:
            some.append(name)
        if good > 1 and 2 * good >= len(sample) and not is_aside(name.rpartition(".")[2]):
            mostly.append(name)
    likely = {*headed, *mostly}
    strong = [name for name in some if name in likely]
    return strong or headed or some or [name for name, rows in tables.items() if rows][:1]
