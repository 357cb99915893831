"""A file's entries: its words as written, each with its count or date."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Literal

from ..engine.types import InputError
from .cells import TITLE_WORDS, TOTAL_NAMES, is_word, plain
from .columns import Column, Sample, count_column, date_column, splits_thousands, word_column
from .counts import add_up_to, possible_values
from .dates import is_date
from .decoding import to_text
from .headings import find_headings
from .json_text import json_records
from .limits import check_cells, check_size
from .plain_text import SEPARATORS, text_records
from .types import Entry, Header, Record
from .workbook import ZIP_SIGNATURE, workbook_records

SAMPLE_SIZE = 300
RULE_MARKS = "-=_*: "  # A line of these only underlines a title or a header.
PHRASE = "is a phrase, not one word"

Wanted = Literal["words", "counts", "dates"]


def read_entries(
    data: bytes | str, wanted: Wanted, length: int | None, choice: Header, notes: list[str]
) -> Iterator[Entry]:
    records, format_choice = _records(data, notes)
    records = (record for record in records if "".join(record.cells).strip(RULE_MARKS))
    if not (top := list(islice(records, SAMPLE_SIZE))):
        raise InputError("The file has no words: it is empty, or holds only comments.")
    choice = choice if format_choice == Header.AUTO else format_choice
    headings, header = find_headings(top, length, choice, notes)
    if not (top := top[headings:]):
        raise InputError("The file has no words below its header.")
    sample, records = Sample(top, header, length), chain(top, records)
    if words := word_column(sample):
        return _mark_totals(map(Table(sample, words, wanted, notes).entry, records))
    return _mark_totals(_list_entries(records, sample, wanted))


def _records(data: bytes | str, notes: list[str]) -> tuple[Iterable[Record], Header]:
    """Split a file of any format into records, and say what its format shows about a header."""
    check_size(len(data))
    if isinstance(data, bytes) and data.startswith(ZIP_SIGNATURE):
        return workbook_records(data, notes), Header.AUTO
    text = to_text(data, notes)
    check_cells(max(*map(text.count, "\n[{"), sum(map(text.count, SEPARATORS))))
    return json_records(text) or (text_records(text), Header.AUTO)


def _list_entries(records: Iterable[Record], sample: Sample, wanted: Wanted) -> Iterator[Entry]:
    """Take every cell for a word, except on lines that are plainly something else."""
    for record in records:
        if wanted != "words" and (entry := _entry_by_content(record)):
            yield entry
        elif record.spaced and _is_phrase(record, sample):
            yield Entry(record.line, record.text, skip_reason=PHRASE)
        else:
            yield from (Entry(record.line, cell) for cell in record.filled)


def _is_phrase(record: Record, sample: Sample) -> bool:
    """Tell a subheading, or a dictionary's “apple sauce”, from several words on a line."""
    are_words = sample.has_one_length and all(map(sample.fits, record.cells))
    odd_case = sample.differs_in_case(record.cells[0])
    is_subheading = len(record.cells) <= 4 and plain(record.cells[-1]) in TITLE_WORDS
    if sample.width == 1:
        return is_subheading or odd_case or not are_words
    return is_subheading and odd_case


class Table:
    """The columns to take from a file that has one word in each record."""

    def __init__(self, sample: Sample, words: Column, wanted: Wanted, notes: list[str]) -> None:
        self.header, self.width, self.words = sample.header, sample.width, words
        self.dates = date_column(sample, words) if wanted == "dates" else None
        self.counts = None if wanted == "dates" else count_column(sample, words, wanted == "counts")
        self.joins_thousands = bool(self.counts and splits_thousands(sample, self.counts))
        used = {"words": words, "counts": self.counts, "dates": self.dates}
        if any(self._number(record) not in ["", *record.cells] for record in sample.records):
            notes.append("Counts that run over several cells were joined, as in 1,234.")
        elif any(column not in used.values() for column in sample.columns):
            taken = [f"{what} from column {c.label}" for what, c in used.items() if c]
            notes.append(f"The other columns were ignored, after taking {' and '.join(taken)}.")

    def entry(self, record: Record) -> Entry:
        word, number = record.cell(self.words.index), self._number(record)
        day = record.cell(self.dates.index) if self.dates else ""
        if self.header and record.cells == self.header.cells:
            return Entry(record.line, record.text, skip_reason="repeats the header")
        if not is_word(word) and not self.header and (entry := _entry_by_content(record)):
            return entry  # A missing cell has moved the others along.
        if not word:
            return Entry(record.line, record.text, skip_reason="has no word")
        if record.spaced and len(record.cells) > self.width and is_word(number or day):
            return Entry(record.line, record.text, skip_reason=PHRASE)
        return Entry(record.line, word, number, day)

    def _number(self, record: Record) -> str:
        if not self.counts:
            return ""
        number, *rest = record.cells[self.counts.index :] or [""]
        if self.joins_thousands and number.isdecimal():
            return ",".join([number, *filter(None, rest)])
        return number


def _entry_by_content(record: Record) -> Entry | None:
    """Read a short record that has one word, wherever in the record that is."""
    cells = record.cells
    if len(cells) > 4 or len(words := list(filter(is_word, cells))) != 1:
        return None
    number, day = next(filter(possible_values, cells), ""), next(filter(is_date, cells), "")
    return Entry(record.line, words[0], number, day)


def _mark_totals(entries: Iterator[Entry]) -> Iterator[Entry]:
    """Mark a last row of totals. Its name is not enough, for “total” is also a word."""
    before = last = next(entries)
    numbers: list[str] = []
    for entry in entries:
        yield last
        numbers.append(last.number)
        before, last = last, entry
    if plain(last.text) in TOTAL_NAMES and not last.day and last.line > before.line:
        odd_case = last.text[0].isupper() and before.text.islower()
        if odd_case or (len(numbers) > 1 and add_up_to(numbers, last.number)):
            last = last._replace(skip_reason="is a row of totals")
    yield last
