"""Days, as people and spreadsheets write them."""

import re
from datetime import date, timedelta
from itertools import chain

from dateutil.parser import parse, parserinfo

from ..engine.types import InputError
from .cells import plain
from .types import DateOrder, Entry

# These only find where a date starts and ends, among words such as “march”. dateutil reads it.
MONTH = rf"(?:{'|'.join(chain(*parserinfo.MONTHS))})\.?"
WEEKDAY = rf"(?:{'|'.join(chain(*parserinfo.WEEKDAYS))})\.?,?\s"
DAY = r"(?:\d{4}|\d\d?)(?:st|nd|rd|th|\.)?"
IN_FIGURES = r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2}"
GAP = r"[-/\s]{1,2}"
WITH_MONTH = (
    rf"(?:{DAY}(?:\sof)?{GAP}{MONTH}|{MONTH}{GAP}{DAY})(?:,?{GAP}|,(?=\d{{4}}))(?:\d\d){{1,2}}"
)
TIME = r"[t,\s]{1,2}\d\d?:[\d:.+-]{1,21}\d(?:z|\s?[ap]m)?"
DATE = rf"(?:{WEEKDAY})?(?:{IN_FIGURES}|{WITH_MONTH})(?:{TIME})?"
COMPACT = r"20\d\d[01]\d[0-3]\d"
SERIAL = r"([45]\d{4})(?:\.\d+)?"  # These are a spreadsheet's days, 2009 to 2064.
SERIAL_EPOCH = date(1899, 12, 30)
WORDLE_BEGAN = 2021
ORDERS = {DateOrder.DAY_FIRST: "day first", DateOrder.MONTH_FIRST: "month first"}

is_date = re.compile(DATE, re.IGNORECASE).fullmatch
is_date_number = re.compile(f"{COMPACT}|{SERIAL}").fullmatch
# This also finds dates that cannot be read, such as those with no year.
hints_at_date = re.compile(rf"(?i)\d[-/]\d|\d\.\d\d?\.|\b{MONTH}(?!\w)|\b20[2-9]\d\b").search


def parse_days(entries: list[Entry], order: DateOrder, notes: list[str]) -> list[date]:
    """Read each entry's day. One order of day and month holds for the whole file."""
    options = {entry: possible_days(entry) for entry in entries}
    if order == DateOrder.AUTO:
        order = _infer_order(options)
    for entry, days in options.items():
        if order not in days:
            raise InputError(f"{entry.cite(entry.day)} is not a date with the {ORDERS[order]}.")
    if example := next((e for e in entries if str(options[e][order]) not in e.day), None):
        notes.append(f"{example.cite(example.day)} was read as {options[example][order]}.")
    return [options[entry][order] for entry in entries]


def _infer_order(options: dict[Entry, dict[DateOrder, date]]) -> DateOrder:
    for days in options.values():
        if len(days) == 1:
            return next(iter(days))
    for entry, days in options.items():
        if len(set(days.values())) > 1:
            either = " or ".join(f"{day.day} {day:%B}" for day in days.values())
            choose = "Choose whether the day or month comes first."
            raise InputError(f"{entry.cite(entry.day)} could be {either}. {choose}")
    return DateOrder.DAY_FIRST  # Either order gives the same days.


def possible_days(entry: Entry) -> dict[DateOrder, date]:
    if days := {order: day for order in ORDERS if (day := _parse(plain(entry.day), order))}:
        return days
    raise InputError(f"{entry.cite(entry.day)} is not a date. Write it like 2021-06-19.")


def _parse(text: str, order: DateOrder) -> date | None:
    if serial := re.fullmatch(SERIAL, text):
        return SERIAL_EPOCH + timedelta(int(serial[1]))
    if not (is_date(text) or is_date_number(text)):
        return None
    day_or_month = re.match(r"\D*(\d\d?)[-/.]\d", text)
    day_first = bool(day_or_month) and order == DateOrder.DAY_FIRST
    try:
        day = parse(text.replace(",", ", "), dayfirst=day_first, ignoretz=True).date()
    except ValueError:
        return None
    if day_or_month and int(day_or_month[1]) != (day.day if day_first else day.month):
        return None  # dateutil swaps day and month when the order asked for gives no date.
    # A short year must be one of Wordle's: 21-06-19 is surely not in 2019.
    return day if day.year >= WORDLE_BEGAN or str(day.year) in text else None
