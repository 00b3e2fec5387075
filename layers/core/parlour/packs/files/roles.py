"""Step 2: which row is the header, and what each column holds.

A role comes from the user's choice, then the header, then the column's position. What the cells
say can raise a question, but it never moves a role.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from parlour.errors import Coded
from parlour.packs.files.headings import is_header, is_none, kind_of, language_of
from parlour.packs.files.types import (
    MOST_COLUMNS,
    SAMPLE,
    Column,
    Options,
    Question,
    Role,
    Row,
    Table,
    Unreadable,
    listed,
    numbers_in,
)
from parlour.packs.files.writing import clean, is_numbering

_HINTS = ("question", "hint", "meaning", "language", "topic")  # The best kind comes first.


class Layout:
    """A table's header and roles. Columns count from 0 here, and from 1 for the user."""

    def __init__(self, table: Table, options: Options) -> None:
        self._options, self._table = options, table
        self.question = table.question
        top = list(islice(((n, r) for n, r in enumerate(table.rows) if not r.skip), SAMPLE))
        self.header = table.header if table.names or not top else self._find_header(dict(top))
        named = table.names if self.header is None else table.rows[self.header].cells
        body = [row for n, row in top if self.header is None or n > self.header]
        widths = Counter(len(row.cells) for row in body if len(row.cells) > 1)
        usual = min(widths, key=lambda width: (-widths[width], width), default=1)
        self.width = len(named) if len(named) > 1 else usual
        """A row with more cells than this has a separator inside one of them."""
        self._every = range(min(max(self.width, *widths, 1), MOST_COLUMNS))
        self.names = [clean(Row("", named).cell(n)[:100]) for n in self._every]
        self.kinds = [kind_of(name) for name in self.names]
        self._cells = [
            [cell for row in body if (cell := row.cell(n)[:1000].strip())] for n in self._every
        ]
        self.roles: dict[int, Role] = {}
        self._assign()

    def having(self, role: Role) -> list[int]:
        return sorted(column for column in self.roles if self.roles[column] == role)

    def columns(self) -> list[Column]:
        return [
            Column(n + 1, name or None, clean(cells[0])[:100] if cells else "", self.roles.get(n))
            for n, (name, cells) in enumerate(zip(self.names, self._cells, strict=True))
            if cells or (name and not self._table.names) or self.roles.get(n) == "text"
        ]

    def _ask(self, option: str, message: Coded, choices: Sequence[str]) -> None:
        self.question = self.question or Question(option, message, choices)

    def _find_header(self, rows: dict[int, Row]) -> int | None:
        options, first = self._options, min(rows)
        if options.header == "no" or self._table.header is not None:
            return None if options.header == "no" else self._table.header
        chosen = (options.column, options.hint_column, options.also_column)
        for name in (*chosen, *(options.wrong_columns or ())):
            if name and not _is_number(name) and not is_none(name):
                return next((n for n, row in rows.items() if _find(name, row.cells)), first)
        for n, row in islice(rows.items(), 12):
            # Titles are narrower than the header. A later row of entries is not one.
            above = (len(rows[m].filled()) for m in rows if m < n)
            if is_header(row.cells) and max(above, default=0) < len(row.filled()):
                return n
        cells = rows[first].filled()
        # One heading in two cells could be a word and its meaning: `term,trimestre`.
        if options.header or (len(cells) == 1 and kind_of(cells[0]) == "text"):
            return first
        if not options.column and _may_be_header(*rows.values()):
            place = rows[first].place
            message = Coded(
                "ask_header",
                f"Is {place} a header or a title, and not an entry: {listed(cells)}?",
                line=numbers_in(place)[0],
                text=" · ".join(cells)[:100],
            )
            self._ask("header", message, ["yes", "no"])
        return None

    def _assign(self) -> None:
        options = self._options
        self._choose("text", "column", [options.column])
        self._choose("hint", "hint_column", [options.hint_column])
        self._choose("also", "also_column", [options.also_column])
        self._choose("wrong", "wrong_columns", options.wrong_columns or ())
        if not options.column:
            self._find_text()
        if not options.hint_column:
            self._find_hint()
        if not options.also_column:
            self.roles |= dict.fromkeys(self._free("also"), "also")
        if options.wrong_columns is None:
            self.roles |= dict.fromkeys(self._free("wrong"), "wrong")

    def _choose(self, role: Role, option: str, choices: Sequence[str | None]) -> None:
        for choice in choices:
            if not choice or (role != "text" and is_none(choice)):
                continue
            found = [int(choice) - 1] if _is_number(choice) else _find(choice, self.names)
            if not found or found[0] not in self._every:
                known = listed([name or n + 1 for n, name in enumerate(self.names)])
                raise Unreadable(
                    Coded(
                        "no_such_column", f"it has no column {choice}, only {known}.", name=choice
                    ),
                    option,
                )
            for column in found if role in ("also", "wrong") else found[:1]:
                if self.roles.setdefault(column, role) != role:
                    raise Unreadable(
                        Coded(
                            "column_twice",
                            f"column {column + 1} cannot have two roles.",
                            column=column + 1,
                        ),
                        option,
                    )

    def _free(self, *kinds: str | None) -> list[int]:
        return [n for n in self._every if n not in self.roles and self.kinds[n] in kinds]

    def _unnamed(self) -> list[int]:
        """The columns that no heading explains, less one that only numbers the rows."""
        free = [n for n in self._free(None, "choice") if self._cells[n] and n < self.width]
        # With only two columns, bare numbers could be the answers: `1,one`.
        sure = len(free) != 2 or self._options.rule.classic
        return [n for n in free if n or not is_numbering(self._cells[0], bare=sure)]

    def _find_text(self) -> None:
        answers, languages = self._free("answer"), self._free("language")
        if len(choices := self._free("choice")) > 1 and answers and not self.having("wrong"):
            self.roles |= dict.fromkeys(choices, "choice")
            self._give("correct", answers)
            return
        codes = {n: code for n in languages if (code := language_of(self.names[n]))}
        offered = [code for code in dict.fromkeys(codes.values()) if code != "other"]
        language = self._options.rule.alphabet.language
        if not self._options.language_known and set(offered) - {language}:
            self._ask(
                "language",
                Coded(
                    "ask_header_language", "Its header names languages. Which are the answers in?"
                ),
                offered,
            )
        ours = [n for n in codes if codes[n] == language]
        named = (self._free("question") and answers) or self._free("text", "answer")
        if found := named + ours or languages:
            self._give("text", found)
            return
        if not (free := self._unnamed() or self._free(*self.kinds)):
            raise Unreadable(
                Coded("no_answer_column", "it has no column left for the answers."), "column"
            )
        first, rule = self._cells[free[0]], self._options.rule
        # Position settles two columns, unless the first counts the rows or holds no phrase.
        odd = is_numbering(first, bare=True) or (rule.classic and all(map(rule.fault, first)))
        self._give("text", free if odd or len(free) > 2 or "question" in self.kinds else free[:1])

    def _find_hint(self) -> None:
        filled = ([n for n in self._free(kind) if self._cells[n]] for kind in _HINTS)
        if named := next(filter(None, filled), None):
            self._give("hint", named[:1] if self._options.rule.classic else named)
            return
        free = [n for n in self._unnamed() if n or not is_numbering(self._cells[0], bare=True)]
        if len(free) == 1 or not any(self.names):
            self.roles |= dict.fromkeys(free[:1], "hint")

    def _give(self, role: Role, columns: list[int]) -> None:
        """The first of the columns gets the role. If there are more, the user must choose."""
        self.roles[columns[0]] = role
        if len(columns) > 1:
            tops = listed([self.names[n] or "".join(self._cells[n][:1]) for n in columns])
            numbers = [str(n + 1) for n in columns]
            if role == "hint":
                asked = Coded("ask_hint_column", f"Which column holds the hints: {tops}?")
            else:
                asked = Coded("ask_answer_column", f"Which column holds the answers: {tops}?")
            self._ask("hint_column" if role == "hint" else "column", asked, numbers)


def _is_number(choice: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,4}", choice.strip()))


def _find(name: str, cells: Sequence[str]) -> list[int]:
    wanted = name.strip().casefold()
    return [n for n, cell in enumerate(cells[:MOST_COLUMNS]) if cell.strip().casefold() == wanted]


def _may_be_header(first: Row, *below: Row) -> bool:
    """Whether a first row has a heading in it, or stands out from the rows below it."""
    alone = len(first.filled()) == 1 < len(below) and all(len(row.filled()) > 1 for row in below)
    for n, cell in enumerate(first.cells[:MOST_COLUMNS]):
        heading = kind_of(cell) in ("text", "answer", "question", "hint", "meaning", "language")
        if heading and below and cell not in ("front", "back"):
            return True
        if _is_unlike(cell.strip(), [text for row in below if (text := row.cell(n).strip())]):
            return True
    return alone


def _is_unlike(cell: str, below: list[str]) -> bool:
    """Whether a short first cell stands out from its column, as a heading would."""
    words, lengths = len(cell[:1000].split()), [len(other[:1000].split()) for other in below]
    if len(below) < 2 or not 0 < words <= 4 or not cell[0].isalpha():
        return False
    return (
        all(other.isdigit() for other in below)
        or (cell[0].isupper() and all(other[0].islower() for other in below))
        or (words == 1 and min(lengths) > 2)
        or (words > 2 and max(lengths) == 1)
    )
