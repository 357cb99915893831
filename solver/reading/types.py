"""The reader's options, its result, and the values that its stages pass on."""

import datetime
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from ..engine.spelling import AS_WRITTEN, Spelling
from ..engine.types import InputError, quoted


class EmptyFileError(InputError):
    """The file is sound, but holds no words."""


class Header(StrEnum):
    """Whether the first line is a header."""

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
    reason: str


@dataclass(frozen=True)
class Reading:
    length: int
    words: dict[str, int]  # This gives each word's first line, in file order.
    counts: dict[str, float]
    days: dict[datetime.date, str]
    skipped: tuple[Skipped, ...]  # Only the first MAX_SKIPPED are listed.
    skipped_total: int
    notes: tuple[str, ...]  # The preview shows every guess that the reader made.
    spelling: Spelling = AS_WRITTEN
    # With accents folded, this has every way in which the file spells a word, and its count.
    spellings: dict[str, float] = field(default_factory=dict)


class TypedNumber(str):
    """A number that a workbook or JSON held as a number, so its point is a decimal point."""


class Record(NamedTuple):
    """The cells of one line of text, one row of a sheet or one item of a JSON list."""

    line: int
    cells: list[str]
    spaced: bool = False  # Only spaces separate some cells, so they may be one phrase.

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return (" " if self.spaced else ", ").join(self.filled)


class Entry(NamedTuple):
    """What should be a word, with its count and date, all still as written."""

    line: int
    text: str
    number: str = ""
    day: str = ""
    skip_reason: str = ""  # This is set when the layout alone shows that it is no word.
    cells: tuple[str, ...] = ()  # Its whole row tells a repeated line from a second count.

    def cite(self, value: str) -> str:
        return f"Line {self.line}: {quoted(value)}"
