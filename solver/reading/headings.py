"""Tells the titles and the header at the top of a file from its data."""

from typing import NamedTuple

from ..engine.types import quoted
from . import names
from .dates import is_date
from .names import is_blank, is_word, mentions, plain
from .numbers import is_number
from .shape import MAX_COLUMNS, Shape, share
from .types import Header, Row

MAX_HEADINGS = 20


class Top(NamedTuple):
    start: int  # the first row of data
    header: Row | None


def find_top(rows: list[Row], length: int | None, choice: Header, notes: list[str]) -> Top:
    rows = [row._replace(cells=row.cells[:MAX_COLUMNS]) for row in rows]
    # The later rows show what data looks like in this file.
    later = rows[min((len(rows) + 1) // 2, len(rows) - 1, MAX_HEADINGS) :]
    if len(rows) == 3 and all(len(row.filled) == 1 for row in rows[1:]) and len(rows[0].filled) > 1:
        later = rows[1:]  # it takes two lines to show a list of one word a line
    body = Shape(later, length)
    start = _after_sure_header(rows, body) if choice != Header.NO else 0
    header = rows[start - 1] if start else None
    while start < min(len(rows) - 1, MAX_HEADINGS) and _is_heading(rows, start, body, choice):
        below_name = header and len(header.filled) == 1 and len(rows[start].filled) > 1
        if header and not below_name and any(map(body.fits, rows[start].cells)):
            break  # below a header, only a row with no word, such as units, is let go
        if choice != Header.NO and not header and _is_name(rows[start]):
            header = rows[start]
        start += 1
    if choice == Header.YES:
        start = start or 1
    header = header or _likeliest_header(rows[:start], body)
    notes.extend(_note(row, row is header, body) for row in rows[:start])
    if choice == Header.AUTO and not header and _is_doubtful(rows[start], body):
        shown = f"Line {rows[start].line}, {quoted(rows[start].text)},"
        notes.append(f"{shown} was read as part of the list. If it is a header, say so.")
    return Top(start, header)


def _after_sure_header(rows: list[Row], body: Shape) -> int:
    """Find a header that no data could be taken for. All above it are titles."""
    for at, row in enumerate(rows[:MAX_HEADINGS]):
        cells = [plain(cell) for cell in row.filled]
        if names.WORD.isdisjoint(cells) or any(is_number(c) or is_date(c) for c in cells):
            continue
        known = sum(cell in names.COLUMN for cell in cells)
        if body.typed:
            sure = known > 1 and (not row.spaced or len(cells) <= len(body.all_columns))
        elif all(map(body.fits, cells)):
            sure = at == 0 and known == len(cells) > 1 and len(rows) > 1
        elif len(cells) == 1:
            sure = body.even and at > 0 and _is_set_apart(rows, at - 1) and at <= 5
        else:
            sure = known > 1 and (known == len(cells) or (body.even and not row.spaced))
        if sure:
            return at + 1
    return 0


def _is_heading(rows: list[Row], at: int, body: Shape, choice: Header) -> bool:
    row = rows[at]
    if row.text.endswith(":") or not any(map(str.isalnum, row.text)):
        return True
    if len(row.filled) == 1 and is_word(row.text):
        return choice != Header.NO and _is_one_word_heading(rows, at, body, choice)
    if body.typed:
        return _breaks_columns(row, body)
    pieces = (piece for cell in row.filled for piece in cell[: names.MAX_CELL].split())
    words = [piece for piece in pieces if any(map(str.isalnum, piece))]  # not bullets
    if choice == Header.NO and all(body.fits(w) and not body.stands_out(w) for w in words):
        return False
    return _is_title(row, words, body)


def _is_one_word_heading(rows: list[Row], at: int, body: Shape, choice: Header) -> bool:
    word = rows[at].text
    if plain(word) not in names.TITLE:
        marked = body.stands_out(word) or _is_set_apart(rows, at)
        return marked and (bool(body.typed) or (body.even and not body.fits(word)))
    if not body.fits(word) or body.stands_out(word) or choice == Header.YES:
        return True
    # In alphabetical order with the rest, it is more likely one of them.
    words = [plain(row.filled[0]) for row in rows[at:]]
    return words != sorted(words) or words[0] in words[1:]


def _breaks_columns(row: Row, body: Shape) -> bool:
    """Is this row unlike the others of a table of words with numbers or dates?"""
    own = [cell for cell in row.cells if cell not in body.rows[-1].cells]
    if any(mentions(cell, names.TITLE) and body.stands_out(cell) for cell in own):
        return True
    values = [row.cell(column.place) for column in body.typed]
    if any(is_number(value) or is_date(value) for value in values):
        return False
    if not any(body.fits(row.cell(column.place)) for column in body.worded):
        return True
    return any(not is_blank(value) and not any(map(str.isdigit, value)) for value in values)


def _is_title(row: Row, words: list[str], body: Shape) -> bool:
    """Is this row of several words unlike the rows of words below it?"""
    if len(words) <= 1:
        return mentions(row.text, names.WORD) and not body.fits(row.text)  # valid_words
    if any(map(is_date, row.cells)) and sum(map(body.fits, words)) == 1 and len(row.filled) < 4:
        return False  # a dated answer above undated ones
    if len(row.filled) == 1 or (row.spaced and body.one_a_line and len(body.rows) > 1):
        return True
    titled = any(mentions(word, names.TITLE) for word in words)
    stands_out = any(map(body.stands_out, words))
    if len(body.worded) < len(body.columns):  # words beside text, such as definitions
        first = row.cell(body.worded[0].place) if body.worded else ""
        return (titled and stands_out) or plain(first) in names.WORD
    fitting = share(words, body.fits)
    if fitting == 1:
        return _is_title_of_playable_words(row, body)
    if body.even and fitting < 0.7 and (row.spaced or titled or stands_out):
        return True
    return titled and (stands_out or row.spaced) and len(words) <= 8


def _is_title_of_playable_words(row: Row, body: Shape) -> bool:
    """Tell “Valid words” from a row of the list, where the words' length cannot."""
    words = row.filled
    known = [plain(word) for word in words]
    if not row.spaced:
        marked = all(map(body.stands_out, words)) or names.COLUMN.issuperset(known)
        return marked and len(words) == body.width and not names.WORD.isdisjoint(known)
    if len(words) > 4:
        return False
    sentence = words[0].istitle() and all(map(str.islower, words[1:]))
    unlike = len(words) != body.width or not any(other.spaced for other in body.rows)
    if known[-1] in names.TITLE - {"guess"}:  # a title would say “guesses”
        return sentence or unlike or any(map(body.stands_out, words))
    return sentence and len(words) < body.width and body.stands_out(words[0])


def _is_set_apart(rows: list[Row], at: int) -> bool:
    return rows[at + 1].line > rows[at].line + 1


def _is_name(row: Row) -> bool:
    return plain(row.text) in names.WORD


def _likeliest_header(headings: list[Row], body: Shape) -> Row | None:
    """The heading that has a name for each column, if one has."""
    wide = [
        row
        for row in headings
        if len(row.filled) >= max(body.width, 2)
        and (not row.spaced or (body.typed and len(row.filled) == body.width))
    ]
    named = [row for row in wide if any(plain(cell) in names.WORD for cell in row.cells)]
    # Above a grid of nothing but words, a line with commas in it is only a title.
    return next(reversed(named or (wide if body.typed else [])), None)


def _is_doubtful(row: Row, body: Shape) -> bool:
    words = row.filled
    if len(words) > 3 or not all(map(is_word, words)) or not any(map(body.fits, words)):
        return False
    return all(map(body.stands_out, words)) or any(plain(word) in names.COLUMN for word in words)


def _note(row: Row, is_header: bool, body: Shape) -> str:
    note = f"Line {row.line}, {quoted(row.text)}, was read as a "
    note += "header" if is_header else "title"
    if all(map(body.fits, row.filled)):
        return f"{note}, and left out. If it belongs in the list, say that there is no header."
    return f"{note}."
