"""A day as somebody types it into a search: perhaps with no year, or as just a month."""

import re
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

from dateutil.parser import parse

# dateutil fills in what a text lacks. These differ in every part, so what differs was lacking.
# Both are of leap years and long months, so that any day of the month fits them.
FILLERS = (datetime(2000, 1, 1), datetime(2004, 3, 2))  # noqa: DTZ001
YEAR_FIRST = re.compile(r"\D*\d{4}")


class TypedDay(NamedTuple):
    year: int | None
    month: int
    day: int | None

    @property
    def whole(self) -> date | None:
        return date(self.year, self.month, self.day) if self.year and self.day else None

    def covers(self, day: date) -> bool:
        is_in_month = self.month == day.month and self.year in (None, day.year)
        return is_in_month and self.day in (None, day.day)


def readings(text: str) -> set[TypedDay]:
    """Return what a text could mean: 3/4/2024 is in March for some, and in April for others."""
    orders = [False] if YEAR_FIRST.match(text) else [False, True]
    return {day for day_first in orders if (day := _read(text.replace(",", ", "), day_first))}


def _read(text: str, day_first: bool) -> TypedDay | None:
    with suppress(ValueError, ArithmeticError):
        one, other = (
            parse(text, default=filler, dayfirst=day_first, ignoretz=True) for filler in FILLERS
        )
        if one.month == other.month:
            year = one.year if one.year == other.year else None
            return TypedDay(year, one.month, one.day if one.day == other.day else None)
    return None
