"""Excel workbooks. A small one can unpack hugely, so it is measured before it is opened."""

import io
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from datetime import date, time
from typing import IO, Any
from xml.parsers import expat

from parlour.errors import Coded
from parlour.packs.files.dates import as_shown
from parlour.packs.files.types import (
    LONGEST_CELL,
    MOST_COLUMNS,
    Limits,
    Options,
    Row,
    Table,
    Unreadable,
)

_MOST_PARTS = 2000
# openpyxl takes ten times as long over a style as over a cell.
_TAG_COSTS = {"xl/styles.xml": 10}
# Each is read again for every style or tag that uses it. Excel allows a format 255 characters.
_REUSED = ("formatCode", "xmlns")
_LONGEST_REUSED = 255
# expat reads an unfinished tag or comment again from its start with each new chunk.
_LONGEST_TAG = 2**20
_NO_SPREADSHEETS = Coded(
    "file_too_complex", "it has formats that no spreadsheet writes. Save the list alone, as CSV."
)


class _Archive(zipfile.ZipFile):
    """Refuses to give one part over and over, as a thousand sheets could all name the same."""

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self._opened: Counter[str] = Counter()

    def open(self, name: Any, *args: Any, **kwargs: Any) -> IO[bytes]:
        self._opened[part := getattr(name, "filename", name)] += 1
        if self._opened[part] > 4:
            raise zipfile.BadZipFile(part)
        return super().open(name, *args, **kwargs)


def tables_of(data: bytes, options: Options) -> dict[str, Table]:
    """The rows of each sheet. Hidden sheets count only when one is asked for by name."""
    try:
        with _Archive(data) as archive, warnings.catch_warnings(action="ignore"):  # About styles.
            if "xl/workbook.xml" not in archive.namelist():
                raise Unreadable(
                    Coded(
                        "unknown_format",
                        "it is a docx, ods or zip file. Save it as text, CSV or xlsx.",
                    )
                )
            _check_size(archive, options.limits)
            return _read(data, archive, options)
    except (Unreadable, MemoryError):
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise.
        if "out of memory" in str(error):  # As expat reports it.
            raise MemoryError from error
        raise Unreadable(
            Coded("damaged_workbook", "it is a damaged or cut-off workbook. Save it again.")
        ) from error


def _check_size(archive: _Archive, limits: Limits) -> None:
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.unpacked_megabytes * 2**20:
        raise Unreadable(
            Coded(
                "file_too_complex",
                f"it unpacks to more than {limits.unpacked_megabytes} MB. Split it.",
            )
        )
    tags = 0
    for part in parts:
        rows, fed, inspector = 0, 0, _inspector()
        for chunk in _chunks(archive, part):
            rows += chunk.count(b"</c></row>")
            tags += chunk.count(b"<") * _TAG_COSTS.get(part.filename, 1)
            limits.check_roughly(rows)
            if tags > limits.xml_tags or len(parts) > _MOST_PARTS:
                raise Unreadable(
                    Coded(
                        "file_too_complex",
                        "it has too many cells or styles. Save the list alone, as CSV.",
                    )
                )
            with suppress(expat.ExpatError):  # A picture, or a fault that openpyxl will meet too.
                inspector.Parse(chunk)
                fed += len(chunk)
                if fed - inspector.CurrentByteIndex > _LONGEST_TAG:
                    raise Unreadable(_NO_SPREADSHEETS)


def _inspector() -> expat.XMLParserType:
    """A parser that only refuses what would make openpyxl's work grow faster than the XML."""

    def refuse(*_: object) -> None:
        raise Unreadable(_NO_SPREADSHEETS)

    def check(_tag: str, attributes: dict[str, str]) -> None:
        for name, value in attributes.items():
            if len(value) > _LONGEST_REUSED and name.startswith(_REUSED):
                refuse()

    parser = expat.ParserCreate()
    parser.StartElementHandler = check
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    return parser


def _chunks(archive: _Archive, part: zipfile.ZipInfo) -> Iterator[bytes]:
    """Reads past the size that the part claims, which `zipfile` would believe too late."""
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(part.filename)
    longer, size = copy(part), 0
    longer.file_size += 1
    with archive.open(longer) as file:
        while chunk := file.read(2**20):
            size += len(chunk)
            yield chunk
    if size != part.file_size:
        raise zipfile.BadZipFile(part.filename)


def _sheets(data: bytes, archive: _Archive) -> Any:
    """Print areas and charts are left unread, as openpyxl's patterns for them backtrack."""
    from openpyxl.reader.excel import ExcelReader  # Slow to import, and few files need it.
    from openpyxl.styles.stylesheet import apply_stylesheet

    reader: Any = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.archive, reader.valid_files = archive, set(archive.namelist())
    reader.read_chartsheet = lambda sheet, link: None
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    apply_stylesheet(archive, reader.wb)  # Only its style tells a date from a number.
    reader.read_worksheets()
    return reader.wb.worksheets


def _read(data: bytes, archive: _Archive, options: Options) -> dict[str, Table]:
    found: dict[str, Table] = {}
    passed = kept = 0
    for sheet in _sheets(data, archive):
        if options.sheet is None and sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # Some programs record a wrong size.
        table = found[sheet.title] = Table([])
        for number, cells in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS), 1):
            passed += 1
            if passed > 2 * options.limits.rows:
                raise Unreadable(
                    Coded(
                        "file_too_complex",
                        "it has too many empty rows. Save the list alone, as CSV.",
                    )
                )
            if texts := _texts(cells):
                kept += 1
                options.limits.check_rows(kept)
                if (row := Row(f"row {number}", texts)).filled():
                    table.rows.append(row)
    return found


def _texts(cells: tuple[Any, ...]) -> list[str]:
    last = max((index for index, cell in enumerate(cells) if cell.value is not None), default=-1)
    return [_text(cell) for cell in cells[: last + 1]]


def _text(cell: Any) -> str:
    if isinstance(cell.value, date | time):
        return as_shown(cell.value, cell.number_format)
    # Excel spells a carriage return inside a cell this way.
    return "" if cell.value is None else str(cell.value)[:LONGEST_CELL].replace("_x000D_", " ")
