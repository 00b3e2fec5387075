"""Finding the phrases in rows of cells: which table, which column, and where the titles end."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile

from parlour_cli.phrase_files.entries import (
    SAMPLE,
    Hints,
    Reading,
    Row,
    Unreadable,
    entries_of,
    playable,
)

_HEADING = re.compile(
    r"\W*(phrases?|phrase[ _]?text|sentences?|text[eo]?|quotes?|sayings?|fras[ei]s?|testo|satz)"
    r"(\s*\(.*\))?\W*",
    re.IGNORECASE,
)
_TITLE = re.compile(r".{0,20}\b(phrases|sentences|frasi)\b.{0,20}|.*:", re.IGNORECASE)
_RULE = re.compile(r"[-=_*:\s\x00]*")
_COMMENT = ("# ", "## ", "### ", "// ")
_MOST_NOTES = 10


def is_heading(cell: str) -> bool:
    return len(cell) < 100 and bool(_HEADING.fullmatch(cell))


def has_phrases(rows: Sequence[Row]) -> bool:
    return any(playable(cell) for row in rows[:SAMPLE] for cell in row.cells)


def read_one_of(tables: Mapping[str, list[Row]], hints: Hints) -> Reading:
    """Read the one sheet of a workbook, or list of a JSON file, that holds the phrases."""
    if hints.sheet is not None:
        names = [name for name in tables if name.casefold() == hints.sheet.casefold()]
        if not names:
            raise Unreadable(f"it has no {hints.sheet!r}, only {_listed(list(tables))}.")
    else:
        names = _likely(tables)
    if len(names) > 1:
        raise Unreadable(f"it has phrases in {_listed(names)}. Choose one with --sheet.")
    if not names:
        return Reading([], [])
    reading = read_table(tables[names[0]], hints)
    if len(tables) > 1 and hints.sheet is None:
        reading.notes.insert(0, f"Read {names[0]!r} alone. Choose another with --sheet.")
    return reading


def read_table(table: Sequence[Row], hints: Hints) -> Reading:
    rows, skipped = [], []
    for row in table:
        if len(row.filled()) == 1 and row.cell(0).startswith(_COMMENT):
            skipped.append(row)
        elif row.fault or not all(map(_RULE.fullmatch, row.cells)):
            rows.append(row)
    if not rows:
        return Reading([], [])
    start, column = _locate(rows[:SAMPLE], hints.column)
    skipped += [row for row in rows[:start] if not is_heading(row.cell(column))]
    notes = [
        f"Took {row.place} for a heading: {' '.join(row.filled())[:100]!r}"
        for row in skipped[:_MOST_NOTES]
        if row.place
    ]
    if len(skipped) > _MOST_NOTES:
        notes.append(f"Took {len(skipped) - _MOST_NOTES:,} more for headings.")
    return Reading(entries_of(rows[start:], column), notes)


def _likely(tables: Mapping[str, list[Row]]) -> list[str]:
    """The tables that are mostly phrases. A page of notes may have one by chance."""
    headed, mostly, some = [], [], []
    for name, rows in tables.items():
        sample = rows[:SAMPLE]
        good = sum(has_phrases([row]) for row in sample)
        if any(is_heading(cell) for row in _top(sample) for cell in row.cells):
            headed.append(name)
        if good:
            some.append(name)
        if good > 1 and 2 * good >= len(sample):
            mostly.append(name)
    strong = [name for name in some if name in headed or name in mostly]
    return strong or headed or some or [name for name, rows in tables.items() if rows][:1]


def _locate(sample: Sequence[Row], wanted: str | None) -> tuple[int, int]:
    """The first row of phrases, and their column."""
    scores = Counter(n for row in sample for n, cell in enumerate(row.cells) if playable(cell))
    top = _top(sample)
    if wanted is not None and not re.fullmatch("[0-9]{1,4}", wanted):
        return _named(top or sample[:1], wanted)
    start, headed = _header(top, scores)
    if wanted is not None:
        column = int(wanted) - 1
        if not 0 <= column < max(len(row.cells) for row in sample):
            raise Unreadable(f"it has no column {wanted}.")
    else:
        column = _only(headed or list(scores), scores) if headed or scores else _wordiest(sample)
    return start or _count_titles(sample, column), column


def _header(top: Sequence[Row], scores: Counter[int]) -> tuple[int, list[int]]:
    """The row after the header, or 0 if there is none, and the columns that it calls phrases."""
    found = [
        (scores[column], number + 1, column)
        for number, row in enumerate(top)
        for column, cell in enumerate(row.cells)
        # Alone above a column with no phrases, the word is a title.
        if is_heading(cell) and (len(row.filled()) > 1 or scores[column] or not scores)
    ]
    _, start, _ = max(found, default=(0, 0, 0))
    return start, [column for _, after, column in found if after == start]


def _top(sample: Sequence[Row]) -> list[Row]:
    """The rows above the first phrase. A table's title may itself look like one."""
    if not sample or not sample[0].place:  # The keys of JSON objects.
        return list(sample[:1])
    titled = len(sample) > 1 and len(sample[0].filled()) == 1 < len(sample[-1].filled())
    rest = sample[1:] if titled else sample
    above = takewhile(lambda row: not has_phrases([row]), rest)
    return [sample[0], *above] if titled else list(above)


def _named(top: Sequence[Row], wanted: str) -> tuple[int, int]:
    for number, row in enumerate(top):
        names = [cell.strip().casefold() for cell in row.cells]
        if wanted.strip().casefold() in names:
            return number + 1, names.index(wanted.strip().casefold())
    raise Unreadable(f"it has no column named {wanted!r}, only {_listed(top[-1].filled())}.")


def _only(columns: list[int], scores: Counter[int]) -> int:
    best = max(columns, key=scores.__getitem__)
    rivals = sorted(column + 1 for column in columns if 2 * scores[column] > scores[best])
    if len(rivals) > 1:
        raise Unreadable(
            f"columns {_listed(rivals)} could each hold the phrases. Choose one with --column."
        )
    return best


def _wordiest(sample: Sequence[Row]) -> int:
    """With no good phrase to go by, the column whose faults are most worth naming."""
    letters: Counter[int] = Counter()
    for row in sample:
        letters.update({n: sum(map(str.isalpha, cell)) for n, cell in enumerate(row.cells)})
    return max(letters, key=letters.__getitem__, default=0)


def _count_titles(sample: Sequence[Row], column: int) -> int:
    """How many rows are titles, or a header in words that `_HEADING` does not know."""
    if not sample[0].place:
        return 1
    width = Counter(len(row.filled()) for row in reversed(sample)).most_common(1)[0][0]
    for number, row in enumerate(sample):
        cell, filled = row.cell(column).strip(), row.filled()
        if playable(cell):
            return number
        if width > 1 and len(filled) >= width:
            named = all(re.search(r"[^\W\d]|#", name) for name in filled)
            return number + 1 if named and len(cell.split()) <= 2 else number
        if width <= 1 and not _TITLE.fullmatch(cell):
            return number
    return 0


def _listed(things: Sequence[object]) -> str:
    shown = ", ".join(repr(thing)[:40] for thing in things[:_MOST_NOTES])
    return shown + (" and more" if len(things) > _MOST_NOTES else "")
