"""The titles and the header at the top of a file, as told from the data below them."""

from ..engine.types import quoted
from .cells import COLUMN_NAMES, TITLE_WORDS, WORD_NAMES, is_blank, mentions, plain
from .columns import MAX_COLUMNS, Sample, share
from .counts import possible_values
from .dates import is_date
from .types import Header, Record

MAX_HEADINGS = 20
NO_HEADER_ADVICE = " If it belongs in the list, say that there is no header."


def find_headings(
    records: list[Record], length: int | None, choice: Header, notes: list[str]
) -> tuple[int, Record | None]:
    """Return how many of the records are titles or the header, and the header if there is one."""
    records = [record._replace(cells=record.cells[:MAX_COLUMNS]) for record in records]
    # The later records show what data looks like in this file.
    middle = min((len(records) + 1) // 2, len(records) - 1, MAX_HEADINGS)
    body = Sample(records[middle:], None, length)
    count, header = _headings(records, body, choice)
    for record in records[:count]:
        kind = "header" if record is header else "title"
        advice = NO_HEADER_ADVICE if all(map(body.fits, record.filled)) else ""
        notes.append(f"{_cite(record)} was read as a {kind}, and left out.{advice}")
    if choice != Header.AUTO or header:
        return count, header
    first, word = records[count], records[count].cell(0)
    may_be_header = plain(word) in COLUMN_NAMES or body.differs_in_case(word)
    if may_be_header and len(first.filled) <= 3 and not body.value_columns:
        notes.append(f"{_cite(first)} was read as part of the list. If it is a header, say so.")
    return count, header


def _headings(records: list[Record], body: Sample, choice: Header) -> tuple[int, Record | None]:
    for count, record in enumerate(records[:MAX_HEADINGS], 1):
        if choice != Header.NO and _names_columns(record, body):
            return count, record  # Whatever is above such a header is a title.
    count, most = 0, min(len(records) - 1, MAX_HEADINGS)
    while count < most and _is_heading(records[count:], body, choice):
        heading, count = records[count], count + 1
        if _is_header(heading, body) and not _is_unlike(records[count], body):
            return count, heading  # Below a header, even “words” is a word.
    return (1, records[0]) if choice == Header.YES and not count else (count, None)


def _names_columns(record: Record, body: Sample) -> bool:
    """Tell whether the record is a header that no data could be taken for."""
    names = [plain(cell) for cell in record.filled]
    known = sum(name in COLUMN_NAMES for name in names)
    if known < 2 or WORD_NAMES.isdisjoint(names) or any(map(_is_value, names)):
        return False
    if body.value_columns:
        return not record.spaced or len(names) <= max(len(r.cells) for r in body.records)
    return known == len(names)


def _is_header(heading: Record, body: Sample) -> bool:
    """Tell a heading with a name for each column from a title."""
    is_named = not heading.spaced and any(plain(cell) in WORD_NAMES for cell in heading.cells)
    return is_named or (bool(body.value_columns) and len(heading.filled) == body.width)


def _is_heading(records: list[Record], body: Sample, choice: Header) -> bool:
    """Tell whether the first of the records is a title or a header."""
    first, word = records[0], records[0].text
    if plain(word) not in TITLE_WORDS:
        is_plain = all(body.fits(cell) and not body.differs_in_case(cell) for cell in first.filled)
        return _is_unlike(first, body) and not (choice == Header.NO and is_plain)
    if choice != Header.AUTO:
        return choice == Header.YES
    # In alphabetical order with the rest, a word such as “guess” is more likely one of them.
    words = [plain(record.filled[0]) for record in records]
    in_order = words == sorted(words) and words[0] not in words[1:]
    return not (in_order and body.fits(word)) or body.differs_in_case(word)


def _is_unlike(record: Record, body: Sample) -> bool:
    """Tell whether a record has another shape than the data, as a title or a header does."""
    if body.fits(record.text):
        return False
    if record.text.endswith(":") or body.is_title(record):
        return True
    if body.value_columns:
        return _lacks_values(record, body)
    if len(record.filled) == 1:
        is_name = mentions(record.text, COLUMN_NAMES | TITLE_WORDS)
        return is_name or " " in record.text or body.differs_in_case(record.text)
    if plain(record.filled[0]) in WORD_NAMES and not body.fits(record.filled[0]):
        return True
    return _is_sentence(record, body)


def _is_sentence(record: Record, body: Sample) -> bool:
    """Tell a sentence from a line with several of the list's words."""
    words = [cell for cell in record.cells if any(map(str.isalnum, cell))]
    is_odd = any(map(body.differs_in_case, words)) or plain(record.filled[-1]) in TITLE_WORDS
    if record.spaced and not any(other.spaced for other in body.records):
        return is_odd or len(body.records) > 1
    has_only_words = body.has_one_length and body.word_columns == body.columns
    return has_only_words and share(words, body.fits) < 0.7 and (record.spaced or is_odd)


def _lacks_values(record: Record, body: Sample) -> bool:
    """Tell whether a record has no number or date where others do, nor a word with a blank."""
    values = [record.cell(column.index) for column in body.value_columns]
    has_word = any(body.fits(record.cell(column.index)) for column in body.word_columns)
    # A bad number or date still marks data, so that it is refused and not passed over.
    is_attempt = all(is_blank(value) or any(map(str.isdigit, value)) for value in values)
    return not any(map(_is_value, values)) and not (has_word and is_attempt)


def _is_value(text: str) -> bool:
    return bool(possible_values(text) or is_date(text))


def _cite(record: Record) -> str:
    return f"Line {record.line}, {quoted(record.text)},"
