"""A day as somebody types it into a search: perhaps with no year, or as just a month.

It may be in the page's language or in English, with its accents or without.
"""

import re
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from typing import NamedTuple

from babel.localedata import LocaleDataDict
from dateutil.parser import parse, parserinfo

from solver.engine.spelling import Spelling
from solver.language import ENGLISH, Language, active, pgettext

# dateutil fills in what a text lacks. These differ in every part, so what differs was lacking.
# Both are of leap years and long months, so that any day of the month fits them.
FILLERS = (datetime(2000, 1, 1), datetime(2004, 3, 2))  # noqa: DTZ001
YEAR_FIRST = re.compile(r"\D*\d{4}")
# These stand about a date's parts: "le 1er mars", "1º de março de 2024", "4 de marzo del 2024".
SMALL_WORDS = ["de", "del", "den", "el", "er", "le", "o", "°"]
FOLDED, SPELLED_OUT = Spelling(fold_accents=True, keep=""), Spelling(spell_out="äöü")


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


def days_ago(text: str) -> int | None:
    """Read a day that has a name of its own."""
    own = {
        pgettext("typed into a search", "tomorrow"): -1,
        pgettext("typed into a search", "today"): 0,
        pgettext("typed into a search", "yesterday"): 1,
    }
    named = {"tomorrow": -1, "today": 0, "yesterday": 1} | own
    return next((days for name, days in named.items() if _plain(name) == _plain(text)), None)


def readings(text: str) -> set[TypedDay]:
    """Return what a text could mean."""
    spaced = _plain(text).replace(",", ", ")
    orders = [False] if YEAR_FIRST.match(text) else _day_first(active())
    return {day for day_first in orders if (day := _read(spaced, day_first))}


def _plain(text: str) -> str:
    return FOLDED.clean(text).replace("’", "'")


def _day_first(language: Language) -> list[bool]:
    """In English, 3/4/2024 is in March for some, and in April for others."""
    if language is ENGLISH:
        return [False, True]
    return [language.locale.date_formats["short"].pattern.startswith("d")]


@cache
def _names(language: Language) -> parserinfo:
    """Teach dateutil a language's months, and to pass over its days of the week."""
    months = [_forms(language.locale.months, month) for month in range(1, 13)]
    weekdays = {name for day in range(7) for name in _forms(language.locale.days, day)}
    tables = {
        "MONTHS": [(*usual, *own) for usual, own in zip(parserinfo.MONTHS, months, strict=True)],
        # In Spanish, "mar" is short for both March and Tuesday.
        "JUMP": [*parserinfo.JUMP, *SMALL_WORDS, *weekdays.difference(*months)],
    }
    names: type[parserinfo] = type("Names", (parserinfo,), tables)  # It reads them from its class.
    return names()


def _forms(names: LocaleDataDict, number: int) -> set[str]:
    """The words of a month's or a weekday's names, long and short, as they may be typed."""
    written = " ".join(
        names[context][width][number]
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
    )
    return set(re.findall(r"\w+", _plain(f"{written} {SPELLED_OUT.clean(written)}")))


def _read(text: str, day_first: bool) -> TypedDay | None:
    with suppress(ValueError, ArithmeticError):
        one, other = (
            parse(text, _names(active()), default=filler, dayfirst=day_first, ignoretz=True)
            for filler in FILLERS
        )
        if one.month == other.month:
            year = one.year if one.year == other.year else None
            return TypedDay(year, one.month, one.day if one.day == other.day else None)
    return None
