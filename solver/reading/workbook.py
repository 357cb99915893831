"""An .xlsx workbook to records."""

import io
import re
import warnings
import zipfile

from ..engine.types import InputError, quoted
from ..language import gettext
from .cells import cell_text, is_word
from .decoding import FormatError
from .limits import MAX_WORKBOOK_CELLS, check_cells, check_unpacked_size
from .types import Record

ZIP_SIGNATURE = b"PK\x03\x04"
CELL_TAG = re.compile(rb"<(?:\w{1,20}:)?c[\s/>]")


def workbook_records(data: bytes, notes: list[str]) -> list[Record]:
    """Read the visible sheet that has the most rows with a word."""
    try:
        _check_archive(data)
        # openpyxl warns of styles and extensions, which do not touch the values.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            sheets = _visible_sheets(data)
    except (InputError, ImportError):
        raise
    except Exception as error:  # A damaged workbook can raise nearly anything.
        raise FormatError(gettext("The file is a damaged .xlsx workbook.")) from error
    sizes = {name: sum(any(map(is_word, row.cells)) for row in sheets[name]) for name in sheets}
    name = max(sizes, key=lambda name: sizes[name], default="")
    if len(sheets) > 1:
        notes.append(f"Of {len(sheets)} sheets, only {quoted(name)} was read: it has most words.")
    return sheets.get(name, [])


def _check_archive(data: bytes) -> None:
    """Check the limits first, because openpyxl would take many seconds to reach them."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if not any(part.filename.startswith("xl/") for part in parts):
            raise FormatError(gettext("The file is a zip archive or document, not a workbook."))
        check_unpacked_size(sum(part.file_size for part in parts))
        contents = (archive.open(part).read(part.file_size) for part in parts)
        check_cells(sum(len(CELL_TAG.findall(xml)) for xml in contents), MAX_WORKBOOK_CELLS)


def _visible_sheets(data: bytes) -> dict[str, list[Record]]:
    from openpyxl import load_workbook  # It is slow to import, and seldom needed.

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets: dict[str, list[Record]] = {}
    size = 0
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        sheet.reset_dimensions()  # Some programs state a size that would cut the sheet short.
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            # Gaps come back as empty cells, so one far-off cell can stand for millions.
            size += len(values) or 1
            check_cells(size)
            cells = [cell_text(value) for value in values]
            if any(cells) and not cells[0].startswith(("# ", "//")):
                sheets.setdefault(sheet.title, []).append(Record(line, cells))
    return sheets
