"""A file's entries: its words as written, each with its count or date."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain, islice

from ..engine.types import InputError, quoted
from . import columns, names
from .dates import is_date
from .headings import Top, find_top
from .names import is_word, plain
from .numbers import readings
from .shape import Shape
from .source import open_source
from .types import Entry, Header, Row

SAMPLE_ROWS = 300
SEVERAL = "is a phrase, not one word"


class Want(Enum):
    WORDS = auto()
    COUNTS = auto()
    DAYS = auto()


def read_entries(
    data: bytes | str, want: Want, length: int | None, choice: Header, notes: list[str]
) -> Iterator[Entry]:
    source = open_source(data, notes)
    rows = iter(source.rows)
    sample = list(islice(rows, SAMPLE_ROWS))
    if not sample:
        raise InputError("The file has no words: it is empty, or holds only comments.")
    top = Top(0, source.keys) if source.data_only else find_top(sample, length, choice, notes)
    sample = sample[top.start :]
    if not sample:
        raise InputError("The file has no words below its header.")
    shape = Shape(sample, length)
    words = columns.word_column(shape, top.header)
    if words is None:
        entries = _list_entries(chain(sample, rows), shape, want)
    else:
        table = _table(shape, top.header, words, want, notes)
        entries = map(table.entry, chain(sample, rows))
    return _without_total(entries)


def _list_entries(rows: Iterable[Row], shape: Shape, want: Want) -> Iterator[Entry]:
    """Every cell is a word, but for the lines that are plainly something else."""
    for row in rows:
        if len(row.cells) == 1:
            yield Entry(row.line, row.cells[0])
        elif want is not Want.WORDS and (entry := _by_content(row)):
            yield entry
        elif row.spaced and _is_phrase(row, shape):
            yield Entry(row.line, row.text, fault=SEVERAL)
        else:
            yield from (Entry(row.line, cell) for cell in row.filled)


def _is_phrase(row: Row, shape: Shape) -> bool:
    """Is this a subheading, or a dictionary's “apple sauce”, and not several words?"""
    titled, stands_out = plain(row.cells[-1]) in names.TITLE, shape.stands_out(row.cells[0])
    if shape.one_a_line:
        return titled or stands_out or not (shape.even and all(map(shape.fits, row.cells)))
    return titled and stands_out and len(row.cells) <= 4


def _by_content(row: Row) -> Entry | None:
    """Read a row that has one word, wherever in the row that is."""
    if len(row.cells) > 4:
        return None
    words = [cell for cell in row.cells if is_word(cell)]
    if len(words) != 1:
        return None
    number = next(filter(readings, row.cells), "")
    return Entry(row.line, words[0], number, next(filter(is_date, row.cells), ""))


@dataclass(frozen=True)
class Table:
    header: Row | None
    width: int
    words: int
    counts: int | None
    days: int | None
    joins_thousands: bool

    def entry(self, row: Row) -> Entry:
        word, number = row.cell(self.words), row.cell(self.counts)
        if self.header and row.cells == self.header.cells:
            return Entry(row.line, row.text, fault="repeats the header")
        if not is_word(word) and not self.header and (entry := _by_content(row)):
            return entry  # a missing cell has moved the others along
        if not word:
            return Entry(row.line, row.text, fault="has no word")
        if row.spaced and len(row.cells) > self.width and is_word(row.cell(self.words + 1)):
            phrase = self.counts is not None and is_word(number)
            if phrase or (self.days is not None and is_word(row.cell(self.days))):
                return Entry(row.line, row.text, fault=SEVERAL)
        if self.joins_thousands and self.counts is not None and row.cell(self.counts + 1):
            number = ",".join(filter(None, row.cells[self.counts :]))
        return Entry(row.line, word, number, row.cell(self.days))


def _table(shape: Shape, header: Row | None, words: int, want: Want, notes: list[str]) -> Table:
    days = columns.date_column(shape, header, words) if want is Want.DAYS else None
    counts = _count_column(shape, header, words, want) if want is not Want.DAYS else None
    joins = counts is not None and columns.splits_thousands(shape, header, counts)
    if joins and counts is not None and any(row.cell(counts + 1) for row in shape.rows):
        notes.append("Counts that run over several cells were joined, as in 1,234.")
    elif any(c.place not in (words, counts, days) for c in shape.columns):
        used = {"words": words, "counts": counts, "dates": days}
        taken = [f"{what} from {_name(header, at)}" for what, at in used.items() if at is not None]
        notes.append(f"The other columns were ignored, after taking {' and '.join(taken)}.")
    return Table(header, shape.width, words, counts, days, joins)


def _count_column(shape: Shape, header: Row | None, words: int, want: Want) -> int | None:
    found = columns.count_columns(shape, header, words)
    if len(found) > 1 and want is Want.COUNTS:
        raise InputError(
            f"From line {shape.rows[0].line}, {_name(header, found[0])} and "
            f"{_name(header, found[1])} could both hold the counts. "
            "Add a header that calls one of them “count”."
        )
    return found[0] if len(found) == 1 else None


def _name(header: Row | None, place: int) -> str:
    name = header.cell(place) if header else ""
    return f"column {quoted(name) if name else place + 1}"


def _without_total(entries: Iterator[Entry]) -> Iterator[Entry]:
    """Mark a last row of totals, for “total” is also a word."""
    before = last = next(entries)
    numbers: list[str] = []
    for entry in entries:
        yield last
        if last.number:
            numbers.append(last.number)
        before, last = last, entry
    if plain(last.text) in names.TOTAL and not last.day and last.line > before.line:
        stands_out = last.text[0].isupper() and before.text.islower()
        if stands_out or _adds_up(numbers, last.number):
            last = last._replace(fault="is a row of totals")
    yield last


def _adds_up(numbers: list[str], total: str) -> bool:
    return len(numbers) > 1 and any(
        math.isclose(value, sum(readings(number).get(mark, 0) for number in numbers))
        for mark, value in readings(total).items()
    )
