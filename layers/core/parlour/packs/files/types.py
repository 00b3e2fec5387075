"""What the reader is given, what passes between its steps, and what comes out."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from parlour.errors import Coded
from parlour.packs.playable import Entry, Rule

MOST_COLUMNS = 100
# Many cells can share one huge string. This much shows that it is no phrase or hint.
LONGEST_CELL = 1000
# Layout is judged from the top of a file, so that judging costs the same at any size.
SAMPLE = 200

Role = Literal["text", "hint", "also", "wrong", "choice", "correct"]


class Unreadable(Exception):
    """The whole file cannot be read. `option` is the field of `Options` that would help."""

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.option = option


class Question(NamedTuple):
    option: str
    message: Coded
    choices: Sequence[str]


class Limits(NamedTuple):
    megabytes: int
    rows: int
    phrases: int
    unpacked_megabytes: int
    xml_tags: int

    def check_rows(self, count: int) -> None:
        if count > self.rows:
            raise Unreadable(
                Coded(
                    "too_many_rows",
                    f"it has more than {self.rows:,} rows. Split it.",
                    most=self.rows,
                )
            )

    def check_phrases(self, count: int) -> None:
        if count > self.phrases:
            raise Unreadable(
                Coded(
                    "too_many_entries",
                    f"it has more than the {self.phrases:,} phrases of a pack. Split it.",
                    most=self.phrases,
                )
            )

    def check_roughly(self, count: int) -> None:
        """Refuse a far too long list before its rows are made. Others are counted exactly later."""
        if count > max(self.phrases, 5000) + SAMPLE:
            self.check_phrases(count)


class Options(NamedTuple):
    rule: Rule
    limits: Limits
    column: str | None = None
    hint_column: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    header: str | None = None
    also_column: str | None = None
    wrong_columns: Sequence[str] | None = None
    language_known: bool = True
    """False if the rule's language is only assumed, because nobody chose one."""
    spell: Callable[[str], str] = lambda option: "--" + option.replace("_", "-")
    """What a message calls an option."""


class Row(NamedTuple):
    """A line, a sheet's row or a JSON item. `skip` and `fault` are reasons not to use it."""

    place: str
    cells: Sequence[str]
    skip: Coded | None = None
    fault: Coded | None = None

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]


class Table(NamedTuple):
    rows: list[Row]
    names: Sequence[str] = ()
    """The columns' names, if the format gives them apart from the rows."""
    header: int | None = None
    """The index of the header among the rows, if the format marks it."""
    separator: str | None = None
    question: Question | None = None
    exported: bool = False
    """Parlour wrote it, so every cell is taken as it is."""


class Column(NamedTuple):
    number: int
    name: str | None
    example: str
    role: Role | None

    def __str__(self) -> str:
        return f"column {self.number}" + (f" ({self.name!r})" if self.name else "")


class Line(NamedTuple):
    """What became of one row. The reason is worded to follow the place."""

    place: str
    cells: Sequence[str]
    outcome: Literal["entry", "repeat", "skip", "fault"]
    reason: str | None = None
    entry: Entry | None = None


class Listing(NamedTuple):
    """One line for each row that is not blank. They are provisional if there is a question."""

    lines: list[Line]
    columns: list[Column]
    notes: list[str]
    question: Question | None
    header: bool
    separator: str | None
    encoding: str | None = None
    sheets: Sequence[str] = ()
    sheet: str | None = None

    def having(self, outcome: str) -> list[Line]:
        return [line for line in self.lines if line.outcome == outcome]

    def entries(self) -> list[Entry]:
        return [line.entry for line in self.having("entry") if line.entry and not self.question]

    def column(self, role: Role) -> Column | None:
        return next((column for column in self.columns if column.role == role), None)


def numbers_in(place: str) -> list[int]:
    """One number, or the first and the last for a place such as `lines 3-5`."""
    return [int(number) for number in place.partition(" ")[2].split("-")]


def listed(things: Sequence[object]) -> str:
    return ", ".join(repr(thing)[:40] for thing in things[:10]) + " and more" * (len(things) > 10)
