"""Counts, as different countries write them."""

import math
import re
from collections.abc import Iterable

from ..engine.types import InputError, quoted
from .names import MAX_CELL, plain
from .types import Entry, TypedNumber

POINT, COMMA = ".", ","
GAP = re.compile(r"(?<=\d)[ '’_](?=\d{3}(?!\d))")
MILLIONS = re.compile(r"[1-9]\d{0,2}(?:,\d{3}){2,}")
# By decimal mark. The groups of two are India's: 12,34,567.
FORMS = {
    mark: re.compile(
        rf"\+?(?:\d+|[1-9]\d{{0,2}}(?:[{group}]\d\d)*(?:[{group}]\d{{3}})+|(?=[{mark}]\d))"
        rf"(?:[{mark}]\d+)?(?:e[-+]?\d+)?"
    )
    for mark, group in ((POINT, COMMA), (COMMA, POINT))
}


def readings(text: str) -> dict[str, float]:
    """The text's value under each decimal mark with which it is a count."""
    if len(text) > MAX_CELL:
        return {}
    if text.isdecimal():
        return dict.fromkeys(FORMS, float(text))
    if MILLIONS.fullmatch(text):  # common enough in large files to earn a short cut
        return {POINT: float(text.replace(COMMA, ""))}
    bare = GAP.sub("", plain(text))
    marks = POINT if isinstance(text, TypedNumber) else POINT + COMMA
    values = {mark: _value(bare, mark) for mark in marks if FORMS[mark].fullmatch(bare)}
    return {mark: value for mark, value in values.items() if math.isfinite(value)}


def _value(text: str, mark: str) -> float:
    return float(text.replace(COMMA if mark == POINT else POINT, "").replace(COMMA, POINT))


def is_number(text: str) -> bool:
    return bool(readings(text))


class Counts:
    """Gathers counts, and reads them once the whole file has shown its decimal mark."""

    def __init__(self) -> None:
        self.marks: set[str] = set()
        self.entries: dict[str, Entry] = {}

    def learn_from(self, entries: Iterable[Entry]) -> Iterable[Entry]:
        for entry in entries:
            number = entry.number
            if number and not number.isdecimal() and not isinstance(number, TypedNumber):
                values = readings(number)
                if len(values) == 1:
                    self.marks.update(values)
            yield entry

    def values(self, notes: list[str]) -> dict[str, float]:
        if self.marks == {COMMA}:
            notes.append("Counts were read with a decimal comma: 1.234,5.")
        dotted = (e for e in self.entries.values() if POINT in e.number)
        if not self.marks and (
            unsure := next((e for e in dotted if len(set(readings(e.number).values())) > 1), None)
        ):
            notes.append(
                f"Line {unsure.line}: {quoted(unsure.number)} and the like were read as thousands."
            )
        return {word: self._read(entry) for word, entry in self.entries.items()}

    def _read(self, entry: Entry) -> float:
        values = readings(entry.number)
        where = f"Line {entry.line}: {quoted(entry.number)}"
        if not values:
            raise InputError(f"{where} is not a count. Give a number that is 0 or more.")
        if len(set(values.values())) == 1:
            return next(iter(values.values()))
        if len(self.marks) == 1:
            return values[next(iter(self.marks))]
        if not self.marks:
            return max(values.values())  # counts are whole
        raise InputError(
            f"{where} could mean {min(values.values()):g} or {max(values.values()):.0f}. "
            "Write counts without thousands separators, or decimals with a fourth place."
        )
