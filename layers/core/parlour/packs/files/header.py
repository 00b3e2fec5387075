"""Where a table's titles and header end, and its phrases begin."""

import re
from collections.abc import Sequence
from statistics import median

from parlour.packs.files.cells import fits
from parlour.packs.files.entries import Options, Row, Unreadable, line_number, listed
from parlour.packs.files.headings import is_heading, is_name

_TOP = 12
_LETTER = re.compile(r"[^\W\d_]")
_ABOUT_A_LIST = re.compile(
    r".{0,30}\b(phrases|sentences|words|idioms|sayings|vocabulary|spellings?|list|frasi|palabras"
    r"|(week|unit|lesson|chapter) \d+)\b.{0,30}",
    re.IGNORECASE,
)


def is_number(choice: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,4}", choice.strip()))


def find(sample: Sequence[Row], options: Options) -> tuple[int, Row | None]:
    """How many rows come before the phrases, and the header if the last of them is one."""
    if not sample[0].place:  # The keys of JSON objects.
        return 1, sample[0]
    for option in ("column", "hint_column"):
        name = getattr(options, option)
        if name and not is_number(name) and not (option == "hint_column" and options.no_hints):
            return _with_name(sample, name, option)
    for number, row in enumerate(sample[:_TOP]):
        if _names_columns(row, sample[number + 1 :]):
            return number + 1, row
        if not _may_be_above_header(row, options):
            break
    start = 0
    while start + 1 < len(sample) and _is_title(sample[start], sample[start + 1 :], options):
        start += 1
    if _is_unknown_header(sample[start], sample[start + 1 :], options):
        return start + 1, sample[start]
    return start, None


def doubt(sample: Sequence[Row], options: Options) -> list[str]:
    """A note on a first line that is kept, although it could be a header or a title."""
    first, below = sample[0], sample[1:]
    filled = [cell.strip()[:100] for cell in first.filled()]
    if options.rule.classic or not below or not _could_be_names(first):
        return []
    if len(filled) > 1:
        return [
            f"Found no header, so {first.place} is a phrase: {listed(filled)}. If it is a header, "
            f"give {options.spell('column')} the name of the phrases' column."
        ]
    if _may_be_title(filled[0], first, below):
        return [f"Took {first.place} for a phrase: {filled[0]!r}. If it is a title, delete it."]
    return []


def _may_be_title(text: str, row: Row, below: Sequence[Row]) -> bool:
    others = [filled for other in below if (filled := other.filled())]
    return bool(
        _ABOUT_A_LIST.fullmatch(text)
        or is_name(text)
        or _stands_apart(row, below)
        or all(len(cells) > 1 for cells in others[-3:])
        or (text[0].isupper() and not any(cells[0][0].isupper() for cells in others))
        or (_words(text) > 1 and all(_words(cells[0]) == 1 for cells in others))
    )


def _with_name(sample: Sequence[Row], name: str, option: str) -> tuple[int, Row]:
    for number, row in enumerate(sample):
        if name.strip().casefold() in (cell.strip().casefold() for cell in row.cells):
            return number + 1, row
    widest = max(sample[:_TOP], key=lambda row: len(row.filled()))
    raise Unreadable(f"it has no column named {name!r}, only {listed(widest.filled())}.", option)


def _names_columns(row: Row, below: Sequence[Row]) -> bool:
    filled = row.filled()
    if len(filled) < 2 or not any(map(is_name, filled)) or filled[0].strip().isdigit():
        return False
    # A word that comes again in its column is a value, such as the category "Phrase".
    names = [
        cell
        for column, cell in enumerate(row.cells)
        if is_name(cell)
        and not any(other.cell(column) == cell and other.cells != row.cells for other in below)
    ]
    if len(names) != 1:
        return bool(names)
    # A list may begin with `word,A unit of language` or `back,Rücken`.
    others = [cell for cell in filled if cell not in names]
    if len(filled) > 2:
        return all(len(cell.split()) <= 4 for cell in others)
    return _words(others[0]) <= 2 and (is_heading(names[0]) or names[0] == filled[1])


def _may_be_above_header(row: Row, options: Options) -> bool:
    filled = row.filled()
    details = len(filled) == 2 and re.search(r"\d|:$", filled[1] + " " + filled[0])
    return len(filled) < 2 or bool(details) or not any(fits(c, options.rule) for c in filled)


def _is_title(row: Row, below: Sequence[Row], options: Options) -> bool:
    filled = row.filled()
    if len(filled) != 1 or row.fault:
        return False
    text = filled[0].strip()
    alone = all(len(other.filled()) > 1 for other in below[-3:])
    about = bool(_ABOUT_A_LIST.fullmatch(text))
    if options.rule.classic:
        return not fits(text, options.rule) and (about or alone or text.endswith(":"))
    if is_heading(text) and not alone:
        return False  # It may be the header, or the first word.
    over_words = _words(text) > 1 and all(_words(other.filled()[0]) == 1 for other in below[-3:])
    telling = _stands_apart(row, below) or alone or over_words or re.search(r"\d", text)
    return text.endswith(":") or (about and bool(telling))


def _stands_apart(row: Row, below: Sequence[Row]) -> bool:
    """Whether a blank line or an underline follows it, and not the last line but one."""
    numbers = [line_number(other.place) for other in (row, below[0], *below[-2:])]
    return len(below) > 1 and numbers[1] - numbers[0] > 1 == numbers[3] - numbers[2]


def _is_unknown_header(row: Row, below: Sequence[Row], options: Options) -> bool:
    """A first row that no two known names give away. Asks if it reads as well either way."""
    filled = row.filled()
    if not _could_be_names(row):
        return False
    if len(filled) == 1 and not is_heading(filled[0]):
        return False
    if options.rule.classic:
        short = all(_words(cell) <= 2 for cell in filled)
        return (short or len(filled) == 1) and not any(fits(c, options.rule) for c in filled)
    columns = [
        (cell.strip(), cells)
        for number, cell in enumerate(row.cells)
        if cell.strip() and (cells := [c for other in below if (c := other.cell(number).strip())])
    ]
    if not columns or any(_words(cell) > 3 for cell in filled):
        return False
    if any(not any(map(_LETTER.search, cells)) for _, cells in columns):
        return True  # A word over numbers.
    unlike = any(_is_unlike(cell, cells) for cell, cells in columns)
    if len(filled) == 1 and unlike:
        return True
    if (len(filled) == 1 or unlike) and not options.column:
        option, name = options.spell("column"), filled[0].strip()
        raise Unreadable(
            f"{row.place} may be a header or a phrase: {listed(filled)}. Give {option} the name of "
            f"the phrases' column, such as {name!r}, or its number if there is no header.",
            "column",
        )
    return False


def _could_be_names(row: Row) -> bool:
    worded = [bool(_LETTER.search(cell)) or "#" in cell for cell in row.filled()]
    return bool(worded) and all(worded) and not row.fault


def _is_unlike(cell: str, cells: Sequence[str]) -> bool:
    if cell[0].isupper() and len(cells) > 1 and all(other[0].islower() for other in cells):
        return True
    return _words(cell) == 1 and min(map(_words, cells)) > 1 and median(map(_words, cells)) >= 3


def _words(cell: str) -> int:
    return len(cell[:1000].split())
