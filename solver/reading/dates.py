"""Days, as people and spreadsheets write them."""

import datetime
import re

from ..engine.types import InputError, quoted
from .names import plain
from .types import DateOrder, Entry

# Spelt out, because strptime's names change with the server's locale.
MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
MONTH_NUMBERS = {name[:3]: number for number, name in enumerate(MONTHS, 1)}
MONTH = "(?:" + "|".join([*MONTHS, "sept", *MONTH_NUMBERS]) + r")\.?"
DAY = r"\d{1,2}(?:st|nd|rd|th|\.)?"
GAP = r"[-/\s]{1,2}"
WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,?\s)?"
TIME = r"(?:(?:t|,?\s)\d{1,2}:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:\s?[ap]m)?(?:z|[-+]\d\d:?\d\d)?)?"
CALENDAR_DATE = "|".join(
    [
        r"\d{4}[-/.]\d{1,2}[-/.]\d{1,2}",
        r"\d{1,2}[-/.]\d{1,2}[-/.](?:\d{4}|\d\d)",
        rf"\d{{4}}{GAP}{MONTH}{GAP}\d{{1,2}}",
        rf"{DAY}(?:\sof)?{GAP}{MONTH},?{GAP}(?:\d{{4}}|\d\d)",
        rf"{MONTH}{GAP}{DAY}(?:,?{GAP}\d{{4}}|,\d{{4}}|(?:,\s|[-/])\d\d)",
    ]
)
WRITTEN_DATE = rf"{WEEKDAY}(?P<date>{CALENDAR_DATE}){TIME}"
WRITTEN = re.compile(WRITTEN_DATE)
COMPACT = re.compile(r"(20\d\d)([01]\d)([0-3]\d)")
SERIAL = re.compile(r"([45]\d{4})(?:\.\d+)?")  # a spreadsheet's days, 2009 to 2064
SERIAL_EPOCH = datetime.date(1899, 12, 30)
FIRST_YEAR = 2021  # Wordle's own
# Signs of a date that cannot be read, such as one with no year.
HINT = re.compile(rf"\d[-/]\d|\d\.\d\d?\.|\b{MONTH}(?!\w)|\b20[2-9]\d\b")

ORDERS = {DateOrder.DAY_FIRST: "day first", DateOrder.MONTH_FIRST: "month first"}


def is_date(text: str) -> bool:
    return not text.isalpha() and bool(WRITTEN.fullmatch(plain(text)))


def is_numbered_date(text: str) -> bool:
    """A date written as one number, which only a list of past answers would mean as a date."""
    return bool(COMPACT.fullmatch(text) or SERIAL.fullmatch(text))


def read_days(entries: list[Entry], order: DateOrder, notes: list[str]) -> list[datetime.date]:
    """Each entry's day. One order of day and month holds for the whole file."""
    choices = [_choices(entry) for entry in entries]
    if order == DateOrder.AUTO:
        order = _settle(entries, choices, notes)
    for entry, choice in zip(entries, choices, strict=True):
        if order not in choice:
            raise _error(entry, f"is not a date with the {ORDERS[order]}.")
    if serial := next((entry for entry in entries if SERIAL.fullmatch(entry.day)), None):
        day = _choices(serial)[order]
        notes.append(f"Numbers were read as spreadsheet dates: {serial.day} is {day}.")
    if short := next((entry for entry in entries if _has_short_year(entry.day)), None):
        day = _choices(short)[order]
        notes.append(f"Two-digit years were read as coming last: {quoted(short.day)} is {day}.")
    return [choice[order] for choice in choices]


def _settle(
    entries: list[Entry], choices: list[dict[DateOrder, datetime.date]], notes: list[str]
) -> DateOrder:
    pairs = list(zip(entries, choices, strict=True))
    for entry, choice in pairs:
        if len(choice) == 1:
            [order] = choice
            shown = f"{quoted(entry.day)} on line {entry.line}"
            notes.append(f"Dates were read with the {ORDERS[order]}, as {shown} shows.")
            return order
    for entry, choice in pairs:
        if len(set(choice.values())) > 1:
            either = " or ".join(f"{d.day} {MONTHS[d.month - 1].title()}" for d in choice.values())
            raise _error(entry, f"could be {either}. Choose whether the day or month comes first.")
    return DateOrder.DAY_FIRST  # either gives the same days


def _choices(entry: Entry) -> dict[DateOrder, datetime.date]:
    """The day that the entry means in each order in which it is a day."""
    days = {order: day for order in ORDERS if (day := _day(plain(entry.day), order))}
    if not days:
        raise _error(entry, "is not a date. Write it with its year, like 2021-06-19.")
    return days


def _day(text: str, order: DateOrder) -> datetime.date | None:
    if serial := SERIAL.fullmatch(text):
        return SERIAL_EPOCH + datetime.timedelta(int(serial[1]))
    if compact := COMPACT.fullmatch(text):
        text = "-".join(compact.groups())
    written = WRITTEN.fullmatch(text)
    if not written:
        return None
    year, month, day = _fields(written["date"], order)
    if year < 100:
        year += 2000
        if year < FIRST_YEAR:  # 21-06-19 is surely not in 2019
            return None
    try:
        return datetime.date(year, month, day)
    except ValueError:
        return None


def _fields(text: str, order: DateOrder) -> tuple[int, int, int]:
    digits = re.findall(r"\d+", text)
    year = int(digits.pop(0 if len(digits[0]) == 4 else -1))
    if name := re.search(MONTH, text):
        return year, MONTH_NUMBERS[name[0][:3]], int(digits[0])
    first, second = map(int, digits)
    if order == DateOrder.MONTH_FIRST or text[:4].isdecimal():
        return year, first, second
    return year, second, first


def _has_short_year(text: str) -> bool:
    return is_date(text) and not re.search(r"\d{4}", text)


def _error(entry: Entry, cause: str) -> InputError:
    return InputError(f"Line {entry.line}: {quoted(entry.day)} {cause}")
