"""An .xlsx workbook to rows."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator

from ..engine.types import InputError, quoted
from .decoding import INVISIBLE, SAVE_AS
from .limits import MAX_WORKBOOK_CELLS, check_cells, check_size
from .names import is_word
from .types import Row, TypedNumber

CELL_TAG = re.compile(rb"<(?:\w{1,20}:)?c[\s/>]")
ROW_TAG = re.compile(rb"<(?:\w{1,20}:)?row[\s/>]")


def workbook_rows(data: bytes, notes: list[str]) -> list[Row]:
    """The rows of the visible sheet that has the most lines with a word."""
    try:
        _check_archive(data)
        sheets = _load(data)
    except (InputError, ImportError):
        raise
    except Exception as error:  # a damaged workbook can raise nearly anything
        raise InputError(f"The file is a damaged .xlsx workbook. {SAVE_AS}") from error
    if not sheets:
        return []
    name = max(sheets, key=lambda name: sum(any(map(is_word, r.cells)) for r in sheets[name]))
    if len(sheets) > 1:
        notes.append(f"Of {len(sheets)} sheets, only {quoted(name)} was read: it has most words.")
    return sheets[name]


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if not any(part.filename.startswith("xl/") for part in parts):
            raise InputError(f"The file is a zip archive or document, not a workbook. {SAVE_AS}")
        check_size(sum(part.file_size for part in parts), "Unpacked, the workbook")
        cells = rows = 0
        for part in parts:
            with archive.open(part) as file:
                xml = file.read(part.file_size)
            cells += CELL_TAG.subn(b"", xml)[1]
            rows += ROW_TAG.subn(b"", xml)[1]
        check_cells(max(cells, rows), MAX_WORKBOOK_CELLS)


def _load(data: bytes) -> dict[str, list[Row]]:
    sheets: dict[str, list[Row]] = {}
    cells = 0
    with warnings.catch_warnings():
        # It warns of styles and extensions, which do not touch the values.
        warnings.filterwarnings("ignore", module="openpyxl")
        for name, line, values in _values(data):
            # Gaps come back as empty cells, so one far-off cell can stand for millions.
            cells += len(values) or 1
            check_cells(cells)
            if any(value is not None for value in values):
                sheets.setdefault(name, []).append(Row(line, [_text(value) for value in values]))
    return sheets


def _values(data: bytes) -> Iterator[tuple[str, int, tuple[object, ...]]]:
    import openpyxl  # slow to import, and seldom needed

    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            # Some programs state a wrong size, which would cut the sheet short.
            sheet.reset_dimensions()
            for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
                yield sheet.title, line, values


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case int() | float():
            return TypedNumber(value)
        case datetime.date():
            return value.isoformat()[:10]
        case _:
            return INVISIBLE.sub("", str(value)[:1000]).strip()
