"""A file's entries: its words as written, each with its count or date."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Literal

from ..engine.types import InputError
from .cells import TITLE_WORDS, TOTAL_NAMES, is_word, plain
from .columns import Column, Sample, count_column, date_column, word_column
from .counts import add_up_to
from .decoding import to_text
from .headings import find_headings
from .hunspell import hunspell_records
from .json_text import json_records
from .limits import check_cells, check_size
from .plain_text import SEPARATORS, text_records, uncommented_lines
from .types import EmptyFileError, Entry, Header, Record
from .workbook import ZIP_SIGNATURE, workbook_records

SAMPLE_SIZE = 300
RULE_MARKS = "-=_*: "  # A line of these only underlines a title or a header.
SPLIT_COUNT = re.compile(r"\d{1,3},\d{3}(?:\.\d+)?")
PHRASE = "is a phrase, not one word"

Wanted = Literal["words", "counts", "dates"]


def read_entries(
    data: bytes | str, wanted: Wanted, length: int | None, choice: Header, notes: list[str]
) -> Iterator[Entry]:
    records, format_choice = _records(data, notes)
    records = (record for record in records if "".join(record.cells).strip(RULE_MARKS))
    if not (top := list(islice(records, SAMPLE_SIZE))):
        raise EmptyFileError("The file has no words: it is empty, or holds only comments.")
    choice = choice if format_choice == Header.AUTO else format_choice
    headings, header = find_headings(top, length, choice, notes)
    if not (top := top[headings:]):
        raise EmptyFileError("The file has no words below its header.")
    sample, records = Sample(top, header, length), chain(top, records)
    if words := word_column(sample):
        return _mark_totals(map(ChosenColumns(sample, words, wanted, notes).entry, records))
    return _mark_totals(_list_entries(records, sample))


def _records(data: bytes | str, notes: list[str]) -> tuple[Iterable[Record], Header]:
    """Split a file of any format into records, and say what its format shows about a header."""
    check_size(len(data))
    if isinstance(data, bytes) and data.startswith(ZIP_SIGNATURE):
        return workbook_records(data, notes), Header.AUTO
    text = to_text(data, notes)
    check_cells(max(*map(text.count, "\n[{"), sum(map(text.count, SEPARATORS))))
    lines = uncommented_lines(text)
    special = json_records("\n".join(lines)) or hunspell_records(lines, notes)
    return special or (text_records(lines), Header.AUTO)


def _list_entries(records: Iterable[Record], sample: Sample) -> Iterator[Entry]:
    """Take every cell for a word, except in a subheading or a dictionary's “apple sauce”."""
    for record in records:
        if record.spaced and (sample.is_title(record) or _is_phrase(record, sample)):
            yield Entry(record.line, record.text, skip_reason=PHRASE)
        else:
            yield from (Entry(record.line, cell) for cell in record.filled)


def _is_phrase(record: Record, sample: Sample) -> bool:
    are_words = not sample.has_phrases and all(map(sample.fits, record.cells))
    is_odd = sample.differs_in_case(record.cells[0]) or plain(record.cells[-1]) in TITLE_WORDS
    return sample.is_word_a_line and (is_odd or not are_words)


class ChosenColumns:
    """The columns to take from a file that has one word in each record."""

    def __init__(self, sample: Sample, words: Column, wanted: Wanted, notes: list[str]) -> None:
        self.header, self.width, self.words = sample.header, sample.width, words
        self.dates = date_column(sample, words) if wanted == "dates" else None
        self.counts = None if wanted == "dates" else count_column(sample, words, wanted == "counts")
        self.known = {c.index for c in sample.columns if c.name or c.numbers_the_lines()}
        used = {"words": words, "counts": self.counts, "dates": self.dates}
        if any(column not in used.values() for column in sample.columns):
            taken = [f"{what} from column {c.label}" for what, c in used.items() if c]
            notes.append(f"The other columns were ignored, after taking {' and '.join(taken)}.")

    def entry(self, record: Record) -> Entry:
        word = record.cell(self.words.index)
        number = self._number(record, self.counts.index) if self.counts else ""
        day = record.cell(self.dates.index) if self.dates else ""
        if self.header and record.cells == self.header.cells:
            return Entry(record.line, record.text, skip_reason="repeats the header")
        if not word:
            return Entry(record.line, record.text, skip_reason="has nothing in the column of words")
        if record.spaced and len(record.cells) > self.width and is_word(number or day):
            return Entry(record.line, record.text, skip_reason=PHRASE)
        return Entry(record.line, word, number, day, cells=tuple(record.cells))

    def _number(self, record: Record, index: int) -> str:
        """Return the count, unless it may be only the start of one, as in `cigar,1,234`."""
        number, after = record.cell(index), record.cell(index + 1)
        if index + 1 not in self.known and SPLIT_COUNT.fullmatch(f"{number},{after}"):
            advice = "Put it in quotes, or leave out the thousands separators."
            raise InputError(f"Line {record.line} has a count that runs over two cells. {advice}")
        return number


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
