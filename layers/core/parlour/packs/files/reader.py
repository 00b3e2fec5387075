"""From a path to its entries: tell the format, and hand the file to that format's reader."""

from pathlib import Path

from parlour.packs.progress import Progress, no_progress, tracked
from parlour_cli.phrase_files import decoding, delimited, json_lists, tables, workbook
from parlour_cli.phrase_files.entries import Hints, Reading, Unreadable, checked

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


def read_phrases(path: Path, hints: Hints, progress: Progress = no_progress) -> Reading:
    """Every entry of the file, good or faulty. Raises `Unreadable` if there is none."""
    data = _load(path)
    for signature, kind in _FOREIGN.items():
        if data.startswith(signature):
            raise Unreadable(f"it is {kind}. {_SAVE_AS}")
    if data.startswith(b"PK\x03\x04"):
        reading = tables.read_one_of(workbook.sheets(data, hints.sheet), hints)
    else:
        text, notes = decoding.decode(data, hints.encoding)
        reading = _read_text(text, path.suffix.lower(), hints)
        reading.notes[:0] = notes
    if not reading.entries:
        raise Unreadable("it holds no phrases.")
    entries = tracked(progress, "Checking lines", reading.entries)
    return Reading([checked(entry) for entry in entries], reading.notes)


def _load(path: Path) -> bytes:
    most = MOST_MEGABYTES * 2**20
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise Unreadable(f"{error.strerror}.") from error
    if len(data) > most:
        raise Unreadable(f"it is larger than {MOST_MEGABYTES} MB. Split it.")
    return data


def _read_text(text: str, suffix: str, hints: Hints) -> Reading:
    if not text.strip():
        raise Unreadable("it is empty.")
    if text.lstrip()[:10].lower().startswith(_MARKUP):
        raise Unreadable(f"it is HTML or XML. {_SAVE_AS}")
    if json_lists.is_json(text, suffix):
        return tables.read_one_of(json_lists.lists(text), hints)
    return tables.read_table(delimited.rows(text, suffix, hints), hints)
