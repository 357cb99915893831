"""A table whose columns have known names, in any order, as CSV or in a workbook."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ..engine.types import InputError
from ..language import gettext
from .decoding import to_text
from .limits import check_cells
from .plain_text import SEPARATORS, csv_records
from .types import Record
from .workbook import ZIP_SIGNATURE, workbook_records

HEAD_BYTES = 20_000  # The header is looked for this far down, below any titles.
HEAD_LINES = 50
ENOUGH_NAMES = 4  # A line with this many of the names is the header.
MOST_COLUMNS = 100


class Line(NamedTuple):
    number: int
    cells: dict[str, str]  # These go by their columns' names.


def is_table(data: bytes, names: Collection[str]) -> bool:
    return _is_workbook(data) or bool(_separator(data, names))


def read_table(data: bytes, names: Collection[str], most: int) -> list[Line]:
    """Return the lines below the header that have something in a known column."""
    if _is_workbook(data):
        records: Iterable[Record] = workbook_records(data, [])
    else:
        text = to_text(data, [])
        check_cells(text.count("\n"), 2 * most + HEAD_LINES)  # Every other line may be empty.
        records = csv_records(text.split("\n"), _separator(data, names))
    lines = list(islice(_lines(records, names), most + 1))
    check_cells(len(lines), most)
    return lines


def _lines(records: Iterable[Record], names: Collection[str]) -> Iterator[Line]:
    places: dict[str, int] = {}
    for record in records:
        if header := _header(record.cells, names):  # It comes again in files that were joined.
            places = header
        elif any(map(record.cell, places.values())):
            # An apostrophe before a cell tells a spreadsheet that it is text.
            cells = {name: record.cell(place).removeprefix("'") for name, place in places.items()}
            yield Line(record.line, cells)
    if not places:
        raise InputError(
            gettext(
                "The file has no line that names its columns: %(columns)s.",
                columns=", ".join(names),
            )
        )


def _header(cells: list[str], names: Collection[str]) -> dict[str, int]:
    spelt = (cell.strip("\"' ").lower().replace(" ", "_") for cell in cells[:MOST_COLUMNS])
    places = {name: place for place, name in enumerate(spelt) if name in names}
    return places if len(places) >= ENOUGH_NAMES else {}


def _is_workbook(data: bytes) -> bool:
    return data.startswith(ZIP_SIGNATURE) and b"xl/workbook.xml" in data


def _separator(data: bytes, names: Collection[str]) -> str:
    """Return the mark that parts the header's names, or nothing if there is no header."""
    head = data[:HEAD_BYTES].decode(json.detect_encoding(data), errors="replace")
    lines = re.split(r"[\r\n]+", head)[:HEAD_LINES]
    found = (mark for line in lines for mark in SEPARATORS if _header(line.split(mark), names))
    return next(found, "")
