"""The reader's options, its result, and the values that its stages pass on."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Header(StrEnum):
    """Is the first line a header?"""

    AUTO = "auto"
    YES = "yes"
    NO = "no"


class DateOrder(StrEnum):
    AUTO = "auto"
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    reason: str  # a short phrase that like cases share


@dataclass(frozen=True)
class Reading:
    length: int
    words: dict[str, int]  # each word's first line, in file order
    counts: dict[str, float]
    days: dict[datetime.date, str]
    skipped: tuple[Skipped, ...]  # only the first MAX_SKIPPED
    skipped_total: int
    notes: tuple[str, ...]  # every guess that the reader made, for the preview


class TypedNumber(str):
    """A number that a workbook or JSON held as a number, so its point is a decimal point."""


class Row(NamedTuple):
    line: int
    cells: list[str]
    spaced: bool = False  # bare spaces part some cells, so they may really be one phrase

    def cell(self, place: int | None) -> str:
        return self.cells[place] if place is not None and place < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return (" " if self.spaced else ", ").join(self.filled)


class Source(NamedTuple):
    rows: Iterable[Row]
    keys: Row | None = None  # column names that the format itself gives
    data_only: bool = False  # the format leaves no room for a title or header


class Entry(NamedTuple):
    """What should be a word, with its count and date, all still as written."""

    line: int
    text: str
    number: str = ""
    day: str = ""
    fault: str = ""  # why to skip it, when the layout alone shows that
