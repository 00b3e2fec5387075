"""Plain lists, CSV, TSV and flash cards.

`csv` does the splitting. `csv.Sniffer` finds a separator in any list of sentences, so telling one
from a phrase's own comma is done here.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from parlour.packs.files.cells import fits, tidy
from parlour.packs.files.entries import SAMPLE, Options, Row, Table, Unreadable
from parlour.packs.files.headings import is_heading, is_name
from parlour.packs.playable import Rule

_SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|"}
# What a typist puts between a word and its meaning, and as readily inside a phrase.
_TYPED = (";", ",", " - ", " – ", " — ", " = ", ": ", "/", "-")
_DECLARED = re.compile(r'\A"?sep=([,;:|\t])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_CARD_SETTINGS = re.compile(r"(?:#(?:separator|html|tags|columns|deck|notetype|guid)\b.*:.*\n)++")
_SPACED = re.compile(r"""["”’']?\s""")
_LETTER = re.compile(r"[^\W\d]")
# A line, or else a quoted cell, which may run over a line end.
_LINE = re.compile(r'^ *+"((?:[^"]|""){0,200})" *$|^.+$', re.MULTILINE)


def table_of(text: str, suffix: str, options: Options) -> Table:
    if declared := _DECLARED.match(text):
        return Table(_table(text[declared.end() :], declared[1]))
    if settings := _CARD_SETTINGS.match(text[:2000]):
        return _cards(settings[0].lower(), text[settings.end() :])
    classic = options.rule.classic
    shares = {mark: _share_split(text, mark, suffix, options) for mark in _SEPARATORS.values()}
    likeliest = max(shares, key=shares.__getitem__)
    if shares[likeliest] > 0.5:
        return Table(_table(text, likeliest), cards=likeliest == "\t" and not classic)
    if not classic and re.search(r"\S\t+\S", text):  # Only some of the phrases have hints.
        return Table(_table(text, "\t"), cards=True)
    return Table(_undivided(text, suffix, shares, options))


def _cards(settings: str, text: str) -> Table:
    """An export from Anki, whose first lines say how it is laid out."""
    named = re.search(r"#separator:(.+)", settings)
    mark = _SEPARATORS.get(named[1].strip(), named[1][0]) if named else "\t"
    if mark not in "\t;,|:":
        raise Unreadable("its cards have an unusual separator. Export them with tabs.")
    extras = {int(number) for number in re.findall(r"column:(\d{1,3})", settings)}
    rows = [
        row._replace(cells=[cell for n, cell in enumerate(row.cells, 1) if n not in extras])
        for row in _split("\n" * settings.count("\n") + text, mark)
    ]
    return Table(rows, cards=True)


def _undivided(text: str, suffix: str, shares: dict[str, float], options: Options) -> list[Row]:
    """Whole lines, unless they could as well be cut in two: then the user must say."""
    lines = list(_lines(text))
    sample = [tidy(row.cells[0][:1000]) for row in lines[:SAMPLE] if row.filled()]
    classic, spell = options.rule.classic, options.spell
    for mark in _TYPED[:2] if classic else _TYPED:
        share = sum(mark in line for line in sample) / max(len(sample), 1)
        if classic:
            cut = (any(fits(cell, options.rule) for cell in line.split(mark)) for line in sample)
            doubtful = share == 1 and bool(options.column or (suffix == ".csv" and all(cut)))
        else:
            doubtful = (share >= 0.75 and len(sample) > 1) or shares.get(mark, 0) >= 0.2
            if not (options.column or options.hint_column or suffix == ".csv"):
                doubtful = doubtful and not _are_sentences(sample, mark)
        if doubtful and (options.column or (options.hint_column and not options.no_hints)):
            if mark in ",;":
                return _table(text, mark)
            return [row._replace(cells=tidy(row.cells[0]).split(mark, 1)) for row in lines]
        if doubtful and not options.no_hints:
            raise Unreadable(
                f"its lines have a {mark.strip()!r}, which may end a column or be part of the "
                f"phrase. Give {spell('column')} 1 to cut them there, or {spell('hint_column')} "
                "none to read whole lines.",
                "column",
            )
    return lines


def _are_sentences(lines: list[str], mark: str) -> bool:
    """Each could go in `standard` as it is, and few open with one word, as a glossary's do."""
    headwords = sum(" " not in line.partition(mark)[0].strip() for line in lines)
    return 2 * headwords <= len(lines) and all(fits(line, Rule(classic=True)) for line in lines)


def _lines(text: str) -> Iterator[Row]:
    number, position = 1, 0
    for line in _LINE.finditer(text):
        number += text.count("\n", position, line.start())
        position = line.start()
        yield Row(f"line {number}", [line[0] if line[1] is None else line[1].replace('""', '"')])


def _share_split(text: str, mark: str, suffix: str, options: Options) -> float:
    """The share of rows that the mark divides in a way that prose would not."""
    try:
        sample = list(islice(_split(text[:100_000], mark), SAMPLE))
    except Unreadable:
        return 0
    top = next((n for n, row in enumerate(sample[:12]) if _is_header(row)), None)
    if top is not None:
        names = {cell.strip().lower() for cell in sample[top].cells if is_name(cell)}
        if len(names) > 1 or all(len(row.cells) > 1 for row in sample[top + 1 :]):
            return 1
    divided = [len(row.cells) > 1 and not _is_prose(row, mark, suffix, options) for row in sample]
    if top is not None and divided[top]:
        divided = divided[top:]  # Titles and export details say nothing about the table.
    return sum(divided) / len(divided) if divided else 0


def _is_header(row: Row) -> bool:
    return len(row.cells) > 1 and any(map(is_heading, row.cells[:SAMPLE]))


def _is_prose(row: Row, mark: str, suffix: str, options: Options) -> bool:
    if mark not in ",;" or not all(map(_LETTER.search, row.cells)):
        return bool(re.search(r"^\D*\d{1,3},000\b", mark.join(row.cells[:2])))
    if all(_SPACED.match(cell) for cell in row.cells[1:]):
        return True
    # A typist may leave the space out. Only the classic rule is narrow enough to show that.
    return options.rule.classic and suffix != ".csv" and fits(mark.join(row.cells), options.rule)


def _table(text: str, mark: str) -> list[Row]:
    if mark == "\t":
        with suppress(Unreadable):
            return list(_split(text, mark, strict=True))
        # Not written by a spreadsheet, so its quotes belong to its phrases.
        return list(_split(text, mark, quotes=False))
    table = list(_split(text, mark))
    if mark not in ",;":
        return table
    header = [row for row in table[:12] if _is_header(row)]
    widths = Counter(len(row.cells) for row in header[-1:] or table[:SAMPLE])
    width = min(widths, key=lambda width: (-widths[width], width), default=0)
    return [_fitted(row, max(width, 2), mark) for row in table]


def _fitted(row: Row, width: int, mark: str) -> Row:
    """Mend a row that an unquoted comma has made too wide: such a comma has a space after it."""
    if len(row.cells) <= width:
        return row
    groups = [[row.cells[0]]]
    for cell in row.cells[1:]:
        if cell.startswith(" ") and cell.strip() and not groups[-1][-1].isdigit():
            groups[-1].append(cell)
        else:
            groups.append([cell])
    if len(groups) == width:
        return row._replace(cells=[mark.join(group) for group in groups])
    if not any(cell.strip() for cell in row.cells[width:]):
        return row
    return row._replace(
        cells=row.cells[:width],
        fault=f"has {len(row.cells)} cells where the table has {width}; "
        f"put quotes round a phrase that has a {mark!r}",
    )


def _split(text: str, mark: str, *, strict: bool = False, quotes: bool = True) -> Iterator[Row]:
    # `skipinitialspace` would also drop the space that tells a phrase's own comma.
    escaped = re.escape(mark)
    quoted = rf'{escaped} ++(?="(?:[^"\n]|"")*+" *+(?:{escaped}|$))'
    closed_up = re.sub(quoted, mark, text, flags=re.MULTILINE)
    reader = csv.reader(
        io.StringIO(closed_up),
        delimiter=mark,
        strict=strict,
        quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
    )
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
