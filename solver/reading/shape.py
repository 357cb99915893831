"""What a sample of rows looks like."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise

from ..engine.lazy import lazy
from . import names
from .dates import is_date
from .names import is_blank, is_word, plain
from .numbers import is_number
from .types import Row

MAX_COLUMNS = 100  # looked at to find the layout; wider rows are still read in full


def commonest(values: Iterable[int]) -> int:
    return next((value for value, _ in Counter(values).most_common(1)), 0)


def share(cells: list[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / max(len(cells), 1)


def letter_case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()


@dataclass
class Column:
    place: int
    cells: list[str]  # those with a value

    @lazy
    def has_words(self) -> bool:
        return share(self.cells, is_word) >= 0.5

    @lazy
    def has_numbers(self) -> bool:
        return not self.has_words and share(self.cells, is_number) >= 0.5

    @lazy
    def has_dates(self) -> bool:
        return share(self.cells, is_date) >= 0.5

    @property
    def has_labels(self) -> bool:
        """A few values over and over, such as noun and verb."""
        values = {plain(cell) for cell in self.cells}
        repeats = len(self.cells) >= 4 and len(values) <= len(self.cells) / 2
        return repeats or (len(self.cells) > 1 and values <= names.LABEL)

    @property
    def counts_lines(self) -> bool:
        numbers = [int(cell) for cell in self.cells if cell.isdecimal() and len(cell) < 10]
        steps = {after - before for before, after in pairwise(numbers)}
        return len(numbers) == len(self.cells) and steps in ({1}, {-1})


class Shape:
    def __init__(self, rows: list[Row], length: int | None) -> None:
        self.rows = [row._replace(cells=row.cells[:MAX_COLUMNS]) for row in rows]
        self.width = commonest(len(row.filled) for row in self.rows)
        self.all_columns = [
            Column(place, [row.cell(place) for row in rows if _has_value(row.cell(place))])
            for place in range(max((len(row.cells) for row in self.rows), default=0))
        ]
        # A stray cell or two does not make a column.
        self.columns = [column for column in self.all_columns if len(column.cells) > len(rows) / 3]
        self.typed = [column for column in self.columns if column.has_numbers or column.has_dates]
        worded = [column for column in self.columns if column.has_words]
        self.worded = [column for column in worded if not column.has_labels] or worded
        self.words = [cell for column in self.worded for cell in column.cells if is_word(cell)]
        self.length = length or commonest(len(plain(word)) for word in self.words)
        self.even = share(self.words, self.fits) >= 0.8 and bool(length or len(self.words) > 2)
        self.cases = {letter_case(word) for word in self.words}
        self.one_a_line = sum(len(row.filled) == 1 for row in self.rows) >= 0.8 * len(rows)

    def fits(self, cell: str) -> bool:
        return is_word(cell) and len(plain(cell)) == self.length

    def stands_out(self, cell: str) -> bool:
        """Do the others share a letter case that this word does not have?"""
        return is_word(cell) and len(self.cases) <= 1 and letter_case(cell) not in self.cases


def _has_value(cell: str) -> bool:
    return not is_blank(cell) and any(map(str.isalnum, cell[: names.MAX_CELL]))
