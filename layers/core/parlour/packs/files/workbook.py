"""Excel workbooks."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator

from parlour_cli.phrase_files.entries import Row, Unreadable, require_few

MOST_UNPACKED_MEGABYTES = 512
MOST_COLUMNS = 100

_OTHER_ARCHIVES = {
    "word/document.xml": "a Word document",
    "content.xml": "an OpenDocument file",
    "Index/Document.iwa": "a Numbers or Pages file",
    "xl/workbook.bin": "a binary workbook (xlsb)",
}


def sheets(data: bytes, wanted: str | None) -> dict[str, list[Row]]:
    """The rows of each sheet. Hidden sheets count only when one is asked for by name."""
    import openpyxl  # Slow to import, and most files do not need it.

    try:
        _require_workbook(data)
        with warnings.catch_warnings(action="ignore"):  # About styles, which are not read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            found = {}
            for sheet in book.worksheets:
                if wanted is not None or sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # Some programs record a wrong size.
                    found[sheet.title] = list(_rows(sheet.iter_rows(values_only=True)))
            return found
    except Unreadable:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise.
        raise Unreadable("it is a damaged or cut-off workbook. Save it again.") from error


def _require_workbook(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        sizes = {member.filename: member.file_size for member in archive.infolist()}
    if "xl/workbook.xml" not in sizes:
        kind = next((k for name, k in _OTHER_ARCHIVES.items() if name in sizes), "a zip archive")
        raise Unreadable(f"it is {kind}. Save it as text, CSV or xlsx.")
    if sum(sizes.values()) > MOST_UNPACKED_MEGABYTES * 2**20:
        raise Unreadable(f"it unpacks to more than {MOST_UNPACKED_MEGABYTES} MB. Split it.")


def _rows(sheet: Iterable[tuple[object, ...]]) -> Iterator[Row]:
    kept = 0
    for number, values in enumerate(sheet, 1):
        cells = ["" if value is None else str(value) for value in values[:MOST_COLUMNS]]
        if any(cells):
            kept += 1
            require_few(kept)
            # Excel spells a carriage return inside a cell this way.
            yield Row(f"row {number}", [cell.replace("_x000D_", " ") for cell in cells])
