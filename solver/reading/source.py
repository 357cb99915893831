"""Any file to rows of cells. Its content tells the format, never its name."""

import re
from collections.abc import Iterable, Iterator

from .decoding import to_text
from .json_rows import json_source
from .limits import check_cells, check_size
from .text_rows import SEPARATORS, text_rows
from .types import Row, Source
from .workbook import workbook_rows

COMMENT_CELL = re.compile(r"#\s|//")


def open_source(data: bytes | str, notes: list[str]) -> Source:
    source = _by_format(data, notes)
    return source._replace(rows=_filled(source.rows))


def _by_format(data: bytes | str, notes: list[str]) -> Source:
    check_size(len(data))
    if isinstance(data, bytes) and data.startswith(b"PK\x03\x04"):
        rows = workbook_rows(data, notes)
        return Source(row for row in rows if not COMMENT_CELL.match(row.cell(0)))
    text = to_text(data, notes)
    check_cells(max(text.count(mark) for mark in "\n[{" + SEPARATORS))
    return json_source(text) or Source(text_rows(text))


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    cells = 0
    for row in rows:
        cells += len(row.cells)
        check_cells(cells)
        if any(row.cells):
            yield row
