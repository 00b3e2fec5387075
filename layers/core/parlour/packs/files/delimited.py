"""Plain lists, CSV and TSV. The hard part is telling a separator from a phrase's own comma."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from parlour_cli.phrase_files.entries import SAMPLE, Hints, Row, Unreadable, playable
from parlour_cli.phrase_files.tables import is_heading

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'\A"?sep=([,;:|\t])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_SPACED = re.compile(r"""["”’']?\s""")
# A line, or else a quoted cell, which may run over a line end.
_LINE = re.compile(r'^ *"((?:[^"]|""){0,200})" *$|^.+$', re.MULTILINE)


def rows(text: str, suffix: str, hints: Hints) -> list[Row]:
    if declared := _DECLARED.match(text):
        return _table(text[declared.end() :], declared[1])
    samples = {separator: _sample(text, separator) for separator in _SEPARATORS}
    shares = {
        separator: _share_split(sample, separator, suffix) for separator, sample in samples.items()
    }
    likeliest = max(shares, key=shares.__getitem__)
    if shares[likeliest] > 0.5:
        return _table(text, likeliest)
    for separator, sample in samples.items():
        if sample and all(len(row.cells) > 1 for row in sample):
            if hints.column:
                return _table(text, separator)
            if suffix == ".csv" and all(any(map(playable, row.cells)) for row in sample):
                raise Unreadable(
                    f"every line has a {separator!r}, which may end a column or be part of the "
                    "phrase. Give --column, or name the file .txt to read whole lines."
                )
    return list(_lines(text))


def _lines(text: str) -> Iterator[Row]:
    number, position = 1, 0
    for line in _LINE.finditer(text):
        number += text.count("\n", position, line.start())
        position = line.start()
        yield Row(f"line {number}", [line[0] if line[1] is None else line[1].replace('""', '"')])


def _sample(text: str, separator: str) -> list[Row]:
    try:
        return list(islice(_split(text[:100_000], separator), SAMPLE))
    except Unreadable:
        return []


def _share_split(sample: list[Row], separator: str, suffix: str) -> float:
    """The share of rows that the separator divides in a way that prose would not."""
    top = next((n for n, row in enumerate(sample) if any(map(is_heading, row.cells))), None)
    if top is not None and len(sample[top].cells) > 1:
        below = sample[top + 1 :]
        if all(len(row.cells) > 1 for row in below):
            return 1
    divided = [len(row.cells) > 1 and not _is_prose(row, separator, suffix) for row in sample]
    if top is not None and divided[top]:
        divided = divided[top:]  # Titles and export details say nothing about the table.
    return sum(divided) / len(divided) if divided else 0


def _is_prose(row: Row, separator: str, suffix: str) -> bool:
    if separator not in ",;" or not all(re.search(r"[^\W\d]", cell) for cell in row.cells):
        return False
    spaced = all(_SPACED.match(cell) for cell in row.cells[1:])
    # A typist may leave the space out, but then only a file's name can tell it from a table.
    return spaced or (suffix != ".csv" and playable(separator.join(row.cells)))


def _table(text: str, separator: str) -> list[Row]:
    table = list(_split(text, separator))
    header = [
        row for row in table[:SAMPLE] if len(row.cells) > 1 and any(map(is_heading, row.cells))
    ]
    widths = Counter(len(row.cells) for row in header[-1:] or table[:SAMPLE])
    width = min(widths, key=lambda width: (-widths[width], width), default=0)
    if separator not in ",;":
        return table
    return [_fitted(row, width, separator) for row in table]


def _fitted(row: Row, width: int, separator: str) -> Row:
    """Mend a row that an unquoted comma has made too wide: such a comma has a space after it."""
    if len(row.cells) <= width:
        return row
    cells = [row.cells[0]]
    for cell in row.cells[1:]:
        if cell.startswith(" ") and cell.strip() and not cells[-1].isdigit():
            cells[-1] += separator + cell
        else:
            cells.append(cell)
    if len(cells) == width:
        return row._replace(cells=cells)
    if not any(cell.strip() for cell in row.cells[width:]):
        return row
    return row._replace(
        fault=f"has {len(row.cells)} cells where the table has {width}; "
        f"put quotes round a phrase that has a {separator!r}"
    )


def _split(text: str, separator: str) -> Iterator[Row]:
    # A quote opens a cell only as its first character, so close up `1, "A phrase"`.
    mark = re.escape(separator)
    closed_up = re.sub(rf'{mark} +(?="(?:[^"\n]|"")*" *(?:{mark}|$))', separator, text, flags=re.M)
    reader = csv.reader(io.StringIO(closed_up), delimiter=separator)
    first = 1
    try:
        for cells in reader:
            last = reader.line_num
            if any(cell.strip() for cell in cells):
                yield Row(f"line {first}" if first == last else f"lines {first}-{last}", cells)
            first = last + 1
    except csv.Error as error:
        raise Unreadable(
            f"line {first} opens a quote that never closes, or is far too long."
        ) from error
