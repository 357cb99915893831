"""The titles and the header at the top of a file, as told from the data below them."""

from ..engine.types import quoted
from .cells import COLUMN_NAMES, TITLE_WORDS, WORD_NAMES, is_blank, is_word, mentions, plain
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
    if choice == Header.AUTO and not header and _may_be_header(records[count], body):
        first = _cite(records[count])
        notes.append(f"{first} was read as part of the list. If it is a header, say so.")
    return count, header


def _headings(records: list[Record], body: Sample, choice: Header) -> tuple[int, Record | None]:
    for count, record in enumerate(records[:MAX_HEADINGS], 1):
        if choice != Header.NO and _names_columns(record, body):
            return count, record  # Whatever is above such a header is a title.
    count, header, most = 0, None, min(len(records) - 1, MAX_HEADINGS)
    while count < most and _is_heading(records[count:], body, choice):
        heading, count = records[count], count + 1
        if _is_header(heading, body):
            header = heading
            if not _is_title(records[count], body, choice):
                break  # Below a header, even “words” is a word.
    return (1, records[0]) if choice == Header.YES and not count else (count, header)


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
    word = records[0].text
    if plain(word) not in TITLE_WORDS:
        return _is_title(records[0], body, choice)
    if choice != Header.AUTO:
        return choice == Header.YES
    # In alphabetical order with the rest, a word such as “guess” is more likely one of them.
    words = [plain(record.filled[0]) for record in records]
    in_order = words == sorted(words) and words[0] not in words[1:]
    return not (in_order and body.fits(word)) or body.differs_in_case(word)


def _is_title(record: Record, body: Sample, choice: Header) -> bool:
    """Tell whether a record is unlike the data, by its words' lengths, case or meaning."""
    words = [word for word in record.text[:1000].replace(",", " ").split() if word[-1].isalnum()]
    own = [word for word in words if word not in body.records[-1].cells]
    odd_case = any(map(body.differs_in_case, own))
    # A title would say “guesses”, and “guess” is an ordinary word.
    titled = len(words) <= 8 and any(mentions(word, TITLE_WORDS - {"guess"}) for word in own)
    all_fit = all(map(body.fits, words))
    if record.text.endswith(":"):
        return True
    if len(words) == 1:
        stands_out = odd_case and (body.has_one_length or body.width > 1)
        is_name = titled or stands_out or plain(words[0]) in COLUMN_NAMES
        return is_name and not all_fit and choice != Header.NO
    if choice == Header.NO and all_fit and not odd_case:
        return False
    if body.value_columns:
        return (titled and odd_case and choice != Header.NO) or _lacks_values(record, body)
    if titled and (odd_case or (record.spaced and not all_fit)):
        return True
    if any(map(is_date, record.cells)) and sum(map(body.fits, record.cells)) == 1:
        return False  # This is a dated answer above undated ones.
    if len(body.word_columns) < len(body.columns):  # The words have text beside them.
        return plain(record.filled[0]) in WORD_NAMES or len(record.filled) == 1
    if record.spaced and not any(other.spaced for other in body.records):
        return titled or odd_case or len(body.records) > 1
    misfit = body.has_one_length and share(words, body.fits) < 0.7
    return len(record.filled) == 1 or (misfit and (record.spaced or titled or odd_case))


def _lacks_values(record: Record, body: Sample) -> bool:
    """Tell whether a record has no number or date where others do, nor a word with a blank."""
    values = [record.cell(column.index) for column in body.value_columns]
    has_word = any(body.fits(record.cell(column.index)) for column in body.word_columns)
    # A bad number or date still marks data, so that it is refused and not passed over.
    is_attempt = all(is_blank(value) or any(map(str.isdigit, value)) for value in values)
    return not any(map(_is_value, values)) and not (has_word and is_attempt)


def _may_be_header(record: Record, body: Sample) -> bool:
    words = record.filled
    if len(words) > 3 or not all(map(is_word, words)) or not any(map(body.fits, words)):
        return False
    return all(map(body.differs_in_case, words)) or any(plain(w) in COLUMN_NAMES for w in words)


def _is_value(text: str) -> bool:
    return bool(possible_values(text) or is_date(text))


def _cite(record: Record) -> str:
    return f"Line {record.line}, {quoted(record.text)},"
