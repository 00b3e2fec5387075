"""What every format is read into, and how one written phrase is tidied."""

import html
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from parlour.packs import publishing

MOST_ROWS = 1_000_000
# Layout is judged from the top of a file, so that judging costs the same at any size.
SAMPLE = 200

_INVISIBLE = re.compile("[\x00\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_ENTITY = re.compile(r"&#?\w{2,8};")
_LIST_MARK = re.compile(
    r"""^(?: [(\[\#]? \d{1,7} (?: [.)\]:]+ (?!\d) | \ [-–—]\  )
           | \#\d{1,7}\  | \(?[a-z]\)\  | [-*+>–—]\  (?:\[[ x]\])? | [•·‣◦▪●○■►➢✓\uf0a7\uf0b7] )""",
    re.VERBOSE,
)
# These could also open a phrase, so they count as numbering only if every entry has one.
_LOOSE_MARK = re.compile(r"(\d{1,7}|[a-z](?=[.)])|[ivxl]+(?=[.)]))[.)]? ", re.IGNORECASE)
_FIRST_MARKS = ("0", "1", "01", "001", "a", "i")
# UTF-8 that some earlier program took for Windows-1252.
_GARBLED = re.compile("[ÃÂ][\xa1-\xbf]|â€|\ufffd")


class Unreadable(Exception):
    """The file as a whole cannot be read. The message names the cause, and the fix."""


class Hints(NamedTuple):
    """What the operator may say when a file can be read in more than one way."""

    column: str | None = None
    sheet: str | None = None
    encoding: str | None = None


class Row(NamedTuple):
    """The cells of a line, or of a sheet's row, or of a JSON item. `fault` spoils it whole."""

    place: str
    cells: Sequence[str]
    fault: str | None = None

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]


class Entry(NamedTuple):
    place: str
    phrase: str
    fault: str | None = None


class Reading(NamedTuple):
    """A file's entries, and notes on whatever was guessed or passed over in reading it."""

    entries: list[Entry]
    notes: list[str]


def tidy(cell: str) -> str:
    """The phrase as players will see it: no list mark, stray space or invisible character."""
    unescaped = _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
    spaced = " ".join(_INVISIBLE.sub("", unescaped).split())
    return unicodedata.normalize("NFC", _LIST_MARK.sub("", spaced).lstrip())


def playable(cell: str) -> bool:
    return _fault(tidy(cell)) is None


def entries_of(rows: Sequence[Row], column: int) -> list[Entry]:
    phrases = _unnumbered([tidy(row.cell(column)) for row in rows])
    return [Entry(row.place, phrase, row.fault) for row, phrase in zip(rows, phrases, strict=True)]


def checked(entry: Entry) -> Entry:
    return entry._replace(fault=entry.fault or _fault(entry.phrase))


def require_few(rows: int) -> None:
    if rows > MOST_ROWS:
        raise Unreadable(f"it has more than {MOST_ROWS:,} rows. Split it.")


def _unnumbered(phrases: list[str]) -> list[str]:
    marks = [mark for phrase in phrases if (mark := _LOOSE_MARK.match(phrase))]
    if len(marks) == len(phrases) > 2 and marks[0][1].lower() in _FIRST_MARKS:
        return [mark.string[mark.end() :] for mark in marks]
    return phrases


def _fault(phrase: str) -> str | None:
    if not phrase:
        return "has no phrase"
    if _GARBLED.search(phrase):
        return "has letters garbled by an earlier change of encoding; type them again"
    return publishing.fault(phrase)
