"""Reading a player's spreadsheet back, with each line that cannot be read counted."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from solver.engine.types import InputError, quoted
from solver.game.puzzles import latest_day
from solver.language import gettext
from solver.models import EARLIEST_DAY, KeptGame, too_early
from solver.reading.dates import possible_days
from solver.reading.table import Line, is_table, read_table
from solver.reading.types import DateOrder, Entry

from .export import COLUMNS
from .room import MOST_GAMES
from .spreadsheet_line import day_implied, game_in

MOST_SHOWN = 100  # of the lines that cannot be read
LINES_AT_A_TIME = 10
EXAMPLE_DAY = "2024-06-19"  # The file has its days like this in every language.


class BadLine(NamedTuple):
    number: int
    reason: str


def is_spreadsheet(data: bytes) -> bool:
    return is_table(data, COLUMNS)


class Spreadsheet:
    def __init__(self) -> None:
        self.games: list[KeptGame] = []
        self.bad_lines: list[BadLine] = []
        self.bad_count = 0

    def read(self, data: bytes) -> Iterator[float]:
        """Every few milliseconds, yield the share of the file that has been read."""
        yield 0
        lines = read_table(data, COLUMNS, MOST_GAMES)
        for name in ("day", "solved_in"):
            if not all(name in line.cells for line in lines):
                raise InputError(
                    gettext("The file has no column called %(column)s.", column=quoted(name))
                )
        days = Days(lines)
        for done, line in enumerate(lines):
            if not done % LINES_AT_A_TIME:
                yield done / len(lines)
            try:
                self.games.append(game_in(line, days.of(line)))
            except InputError as error:
                self.bad_count += 1
                if len(self.bad_lines) < MOST_SHOWN:
                    self.bad_lines.append(BadLine(line.number, str(error)))


class Days:
    """A file's dates. One order of day and month holds for all of them, and is never guessed."""

    def __init__(self, lines: list[Line]) -> None:
        self._readings: dict[str, dict[DateOrder, date]] = {}
        self._order = next(filter(None, map(self._order_shown, lines)), None)

    def of(self, line: Line) -> date:
        text, readings = line.cells["day"], self._readings_of(line)
        days = {readings[self._order]} if self._order in readings else {*readings.values()}
        if len(days) > 1:
            raise InputError(
                gettext(
                    "%(text)s could be either of two days. Write it like %(example)s.",
                    text=quoted(text),
                    example=EXAMPLE_DAY,
                )
            )
        if not days:
            raise InputError(
                gettext(
                    "%(text)s is not a date. Write it like %(example)s.",
                    text=quoted(text),
                    example=EXAMPLE_DAY,
                )
            )
        if (day := days.pop()) < EARLIEST_DAY:
            raise InputError(too_early(day))
        if day > latest_day():
            # Translators: The day is as a file has it, such as 2031-06-19.
            raise InputError(gettext("%(day)s has not come yet.", day=day))
        return day

    def _readings_of(self, line: Line) -> dict[DateOrder, date]:
        if (text := line.cells["day"]) not in self._readings:
            self._readings[text] = {}
            with suppress(InputError):
                self._readings[text] = possible_days(Entry(line.number, "", day=text))
        return self._readings[text]

    def _order_shown(self, line: Line) -> DateOrder | None:
        """It shows if only one order gives a date, or the day that the rest of the line implies."""
        readings = self._readings_of(line)
        if len(set(readings.values())) > 1:
            implied = day_implied(line)
            readings = {order: day for order, day in readings.items() if day == implied}
        return next(iter(readings)) if len(readings) == 1 else None
