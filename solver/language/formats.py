"""Numbers, dates and lists, as the active language writes them."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from babel import dates, lists, numbers

from .catalogues import Language, active

DayStyle = Literal["long", "short", "weekday", "month"]
# In English: 3 October 2026, 3 Oct 2026, Sat 3 Oct, and October 2026.
SKELETONS: dict[DayStyle, str] = {"short": "yMMMd", "weekday": "MMMEd", "month": "yMMMM"}
REMEMBERED = 4096  # Babel is too slow to be asked for each figure of each tap.


def figure(number: float, decimals: int = 0) -> str:
    return _figure(active(), f"{number:.{decimals}f}")


@lru_cache(REMEMBERED)
def _figure(language: Language, digits: str) -> str:
    pattern = _with_the_decimals_of(digits, language.locale.decimal_formats[None])
    return str(pattern.apply(Decimal(digits), language.locale))


def as_percent(share: float, decimals: int = 0) -> str:
    return _percent(active(), f"{100 * share:.{decimals}f}")


@lru_cache(REMEMBERED)
def _percent(language: Language, digits: str) -> str:
    pattern = _with_the_decimals_of(digits, language.locale.percent_formats[None])
    return str(pattern.apply(Decimal(digits) / 100, language.locale))


def _with_the_decimals_of(digits: str, usual: numbers.NumberPattern) -> numbers.NumberPattern:
    pattern = numbers.parse_pattern(usual.pattern)
    decimals = len(digits.partition(".")[2])
    pattern.frac_prec = (decimals, decimals)
    return pattern


def written_day(day: date, style: DayStyle = "long") -> str:
    return _day(active(), day, style)


@lru_cache(REMEMBERED)
def _day(language: Language, day: date, style: DayStyle) -> str:
    pattern = "long" if style == "long" else language.locale.datetime_skeletons[SKELETONS[style]]
    return dates.format_date(day, pattern, language.locale)


def listed(items: Iterable[object], style: Literal["standard", "or"] = "standard") -> str:
    """Items as a sentence has them: "A", "A and B", or "A, B and C"."""
    return lists.format_list([str(item) for item in items], style, active().locale)
