"""Which columns hold the words, the counts and the dates."""

import re

from ..engine.types import InputError, quoted
from . import dates, names
from .names import mentions, plain
from .shape import Column, Shape, share
from .types import Row


def word_column(shape: Shape, header: Row | None) -> int | None:
    """The one column of words, or None if every cell is a word."""
    if named := _named_words(shape, header):
        return named.place
    worded = shape.worded
    if not worded:
        return None
    if shape.typed or len(shape.rows) > 2:
        fitting = [column for column in worded if share(column.cells, shape.fits) >= 0.8]
        others = [cell for column in worded if column not in fitting for cell in column.cells]
        leads = len(fitting) == 1 and (bool(shape.typed) or fitting[0] is worded[0])
        if leads and share(others, shape.fits) <= 0.5:
            worded = fitting
    if len(worded) == 1:
        listed = len(shape.columns) == 1 and shape.width == 1
        return None if listed or (len(shape.rows) == 1 and not shape.typed) else worded[0].place
    if len(shape.typed) < len(worded) / 4 and not header and _is_grid(shape):
        return None
    first, second = (column.place + 1 for column in worded[:2])
    raise InputError(
        f"From line {shape.rows[0].line}, columns {first} and {second} could both hold the words. "
        "Add a header that calls one of them “word”."
    )


def _named_words(shape: Shape, header: Row | None) -> Column | None:
    if not header or len(header.filled) < 2:
        return None
    named = _named(shape, header, names.WORD)
    worded = [column for column in named if column.has_words]
    if not worded:
        # Refused, or the column beside an empty one would be taken for the words.
        exact = [at for at, name in enumerate(header.cells) if plain(name) in names.WORD]
        if exact and not header.spaced and not any(row.cell(exact[0]) for row in shape.rows):
            name = quoted(header.cells[exact[0]])
            raise InputError(f"The column {name}, named on line {header.line}, has no words.")
        return None

    def rank(column: Column) -> tuple[bool, bool, bool]:
        name = plain(header.cell(column.place))
        return column.has_labels, name not in names.WORD, name not in names.ANSWER

    return min(worded, key=rank)


def _is_grid(shape: Shape) -> bool:
    return (
        len(shape.rows) == 1 or sum(c.has_words for c in shape.columns) > len(shape.columns) * 0.7
    )


def count_columns(shape: Shape, header: Row | None, words: int) -> list[int]:
    """The columns that could hold the counts."""
    named = [c for c in _named(shape, header, names.COUNT) if c.place != words]
    if named := [column for column in named if column.has_numbers] or named:
        return [named[0].place]
    if any(column.has_dates for column in shape.columns):
        return []  # numbers beside dates number the puzzles
    serial = _named(shape, header, names.SERIAL)
    found = [column for column in shape.columns if column.has_numbers and column not in serial]
    if len(found) > 1 or (found and found[0].place < words):
        found = [column for column in found if not column.counts_lines]
    places = [column.place for column in found]
    return places[:1] if places and splits_thousands(shape, header, places[0]) else places


def splits_thousands(shape: Shape, header: Row | None, place: int) -> bool:
    """Do the counts run on into unnamed columns, as in `cigar,1,234`?"""
    if header and any(header.cells[place + 1 :]):
        return False
    rest = [cell for row in shape.rows for cell in row.cells[place + 1 :] if cell]
    return all(re.fullmatch(r"\d{3}(?:\.\d+)?", cell) for cell in rest)


def date_column(shape: Shape, header: Row | None, words: int) -> int | None:
    named = _named(shape, header, names.DATE)
    others = [column for column in shape.columns if column.place != words]
    written = [column for column in others if column.has_dates]
    serial = [column for column in others if share(column.cells, dates.is_numbered_date) > 0.5]
    # These will be refused by line, which is better than reading the list as undated.
    unreadable = [c for c in others if share(c.cells, lambda t: dates.HINT.search(plain(t))) > 0.5]
    for found in ([c for c in written if c in named], written, named, serial, unreadable):
        if places := [column.place for column in found if column.place != words]:
            return places[0]
    return None


def _named(shape: Shape, header: Row | None, known: frozenset[str]) -> list[Column]:
    if not header:
        return []
    return [c for c in shape.all_columns if c.cells and mentions(header.cell(c.place), known)]
