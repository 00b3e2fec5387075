"""Tells a file's format by its content, and runs the three steps."""

from contextlib import suppress
from itertools import pairwise
from pathlib import PurePath

from parlour.errors import Coded
from parlour.packs.files import decoding, entries, json_cells, text_cells, workbook
from parlour.packs.files.headings import kind_of
from parlour.packs.files.roles import Layout
from parlour.packs.files.types import (
    Limits,
    Listing,
    Options,
    Question,
    Row,
    Table,
    Unreadable,
    listed,
    numbers_in,
)
from parlour.packs.files.writing import NOT_AN_ENTRY
from parlour.packs.progress import Progress, no_progress
from parlour.packs.publishing import MOST_PHRASES

_FOREIGN = {
    b"\xd0\xcf\x11\xe0": "an old Office file (xls or doc), or one with a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\x1f\x8b": "compressed with gzip",
    b"SQLite format": "a database",
}


def widest_limits() -> Limits:
    """For an operator, whose own machine does the work."""
    return Limits(64, 1_000_000, MOST_PHRASES, unpacked_megabytes=512, xml_tags=50_000_000)


def read(
    data: bytes, options: Options, name: str = "", progress: Progress = no_progress
) -> Listing:
    """What becomes of each row, and the first question that the user must answer, if any."""
    with suppress(MemoryError):  # Leaving this block frees what was read.
        return _read(data, options, PurePath(name).suffix.lower(), progress)
    raise Unreadable(Coded("file_too_complex", "there is not enough memory to read it. Split it."))


def _read(data: bytes, options: Options, suffix: str, progress: Progress) -> Listing:
    tables, encoding, notes = _cells(data, suffix, options)
    sheet, question = _sheet(tables, options)
    table = tables[sheet]._replace(rows=_with_headings_skipped(tables[sheet]))
    layout = Layout(table, options)
    lines = entries.lines_of(table, layout, options, progress)
    question = question or layout.question
    if not (question or options.language_known or options.rule.classic):
        downloaded = table.exported and encoding == "utf-8-sig"
        question = entries.language_question(lines, options.rule.alphabet.language, downloaded)
    if not question and all(line.outcome == "skip" for line in lines):
        because = f": {lines[-1].place} {lines[-1].reason}" if lines else ""
        raise Unreadable(Coded("no_entries", f"it holds no phrases{because}."))
    columns, sheets = layout.columns(), [name for name in tables if name]
    if options.sheet is None and (len(tables) > 1 or (sheet and encoding)):
        notes.append(
            Coded(
                "one_sheet_read",
                f"Read {sheet[:100]!r}, and nothing else in the file.",
                name=sheet[:100],
            )
        )
    if unused := [column for column in columns if not column.role and column.example]:
        notes.append(
            Coded(
                "columns_left_out",
                f"Left out {', '.join(map(str, unused[:10]))}.",
                columns=[column.number for column in unused[:10]],
            )
        )
    if options.rule.classic and layout.having("hint"):
        notes.append(f"This pack takes no hints. Use {options.spell('pack')} NAME to keep them.")
    hinted = [(line.place, line.entry.hint) for line in lines if line.entry and not line.reason]
    if 0 < len(bare := [place for place, hint in hinted if not hint]) <= len(hinted) / 2:
        places = ", ".join(bare[:10]) + " and more" * (len(bare) > 10)
        notes.append(
            Coded(
                "maybe_headings",
                f"Check that these are not headings, because they have no hint: {places}.",
                lines=[numbers_in(place)[0] for place in bare[:10]],
                count=len(bare),
            )
        )
    header = layout.header is not None
    return Listing(
        lines, columns, notes, question, header, table.separator, encoding, sheets, sheet or None
    )


def _cells(
    data: bytes, suffix: str, options: Options
) -> tuple[dict[str, Table], str | None, list[str]]:
    """The file's tables by name, its encoding, and notes."""
    if len(data) > options.limits.megabytes * 2**20:
        raise Unreadable(
            Coded(
                "file_too_large",
                f"it is larger than {options.limits.megabytes} MB. Split it.",
                most=options.limits.megabytes,
            )
        )
    for signature, kind in _FOREIGN.items():
        if data.startswith(signature):
            raise Unreadable(
                Coded("unknown_format", f"it is {kind}. Save it as text, CSV or xlsx.")
            )
    if data.startswith(b"PK\x03\x04"):
        return workbook.tables_of(data, options), None, []
    text, encoding, notes = decoding.to_text(data, options)
    if not text.strip():
        raise Unreadable(Coded("no_entries", "it is empty."))
    if json_cells.is_json(text, suffix) and not options.separator:
        return json_cells.tables_of(text, options), encoding, notes
    return {"": text_cells.table_of(text, suffix, options)}, encoding, notes


def _sheet(tables: dict[str, Table], options: Options) -> tuple[str, Question | None]:
    if options.sheet is not None and list(tables) != [""]:
        names = [name for name in tables if name.casefold() == options.sheet.casefold()]
        if not names:
            raise Unreadable(
                Coded(
                    "no_such_sheet",
                    f"it has no {options.sheet!r}, only {listed(list(tables))}.",
                    name=options.sheet,
                ),
                "sheet",
            )
        return names[0], None
    if not (names := [name for name in tables if tables[name].rows]):
        raise Unreadable(Coded("no_entries", "it holds no phrases."))
    names = [name for name in names if kind_of(name.rpartition(".")[2]) != "aside"] or names
    question = Question(
        "sheet", Coded("ask_sheet", f"Which of these holds the list: {listed(names)}?"), names[:100]
    )
    return names[0], question if len(names) > 1 else None


def _with_headings_skipped(table: Table) -> list[Row]:
    """A comment, a banner or a heading stands alone in its row."""
    if table.header is not None or (table.names and not table.separator):
        return table.rows
    rows = []
    for row, below in pairwise([*table.rows, Row("", [])]):
        cells = row.filled()
        comment = row.cell(0).startswith(("# ", "## ")) and row.cell(0).strip("# ")
        alone = comment or (len(cells) == 1 and NOT_AN_ENTRY.fullmatch(cells[0][:1000]))
        underlined = (
            len(cells) == 1 and below.cell(0).startswith("===") and not below.cell(0).strip("= ")
        )
        rows.append(
            row._replace(skip=Coded("heading", "is a heading or a comment"))
            if alone or underlined
            else row
        )
    return rows
