"""From bytes to lines: tell the format, and hand the file to that format's reader."""

import re
from pathlib import PurePath

from parlour.packs.files import decoding, delimited, entries, json_lists, tables, workbook
from parlour.packs.files.entries import SAMPLE, Limits, Listing, Options, Unreadable
from parlour.packs.files.faults import fault_of
from parlour.packs.progress import Progress, no_progress, tracked
from parlour.packs.publishing import MOST_PHRASES

MOST_MEGABYTES = 64

_SAVE_AS = "Save it as text, CSV or xlsx."
_FOREIGN = {
    b"\xd0\xcf\x11\xe0": "an old Office file (xls or doc), or one with a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\x1f\x8b": "compressed with gzip",
    b"SQLite format": "a database",
}
_MARKUP = ("<?xml", "<!doctype", "<html", "<table")
_SQL = re.compile(
    r"^[ \t]*+(insert into \S++\s++(values\b|\()|create table (if not exists )?[^\s(]++\s*+\("
    r"|drop table (if exists )?\S+;|copy \S++ .{0,500}from stdin;)",
    re.IGNORECASE | re.MULTILINE,
)


def widest_limits() -> Limits:
    """For an operator, whose own machine does the work."""
    unpacked = workbook.MOST_UNPACKED_MEGABYTES
    return Limits(MOST_MEGABYTES, entries.MOST_ROWS, MOST_PHRASES, unpacked, xml_tags=50_000_000)


def read(
    data: bytes, options: Options, name: str = "", progress: Progress = no_progress
) -> Listing:
    """Every line of the file, good or faulty. Raises `Unreadable` if there is none."""
    try:
        listing = _read_any(data, PurePath(name).suffix.lower(), options)
        lines = [
            line._replace(fault=line.fault or fault_of(line.text, line.hint, options.rule))
            for line in tracked(progress, "Checking lines", listing.lines)
        ]
    except MemoryError:
        pass  # Leaving this block frees what was read.
    else:
        if not lines:
            raise Unreadable("it holds no phrases.")
        return listing._replace(lines=lines)
    raise Unreadable("there is not enough memory to read it. Split it.")


def _read_any(data: bytes, suffix: str, options: Options) -> Listing:
    if len(data) > options.limits.megabytes * 2**20:
        raise Unreadable(f"it is larger than {options.limits.megabytes} MB. Split it.")
    for signature, kind in _FOREIGN.items():
        if data.startswith(signature):
            raise Unreadable(f"it is {kind}. {_SAVE_AS}")
    if data.startswith(b"PK\x03\x04"):
        return tables.read_likeliest(workbook.tables_of(data, options), options)
    text, encoding, notes = decoding.to_text(data, options)
    listing = _read_text(text, suffix, options)
    return listing._replace(notes=notes + listing.notes, encoding=encoding)


def _read_text(text: str, suffix: str, options: Options) -> Listing:
    if not text.strip():
        raise Unreadable("it is empty.")
    if text.lstrip()[:10].lower().startswith(_MARKUP):
        raise Unreadable(f"it is HTML or XML. {_SAVE_AS}")
    if _SQL.search(text[:100_000]):
        raise Unreadable("it is SQL. Export the table as CSV.")
    if json_lists.is_json(text, suffix):
        return tables.read_likeliest(json_lists.tables_of(text, options), options)
    _check_length(text, suffix, options)
    return tables.read_rows(delimited.table_of(text, suffix, options), options)


def _check_length(text: str, suffix: str, options: Options) -> None:
    """Refuse too long a list by its different lines, less the titles at its top."""
    if text.count("\n") < options.limits.many:
        return
    lines = [line for line in text.split("\n") if line.strip()]
    top = delimited.table_of("\n".join(lines[:SAMPLE]), suffix, options)
    titles = len(lines[:SAMPLE]) - len(tables.read_rows(top, options).lines)
    options.limits.check_phrases(len(set(lines)) - titles)
