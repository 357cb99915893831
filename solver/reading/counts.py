"""Counts, as different countries write them."""

import math
import re
import sys

from ..engine.types import InputError
from .cells import plain
from .limits import MAX_CELL_LENGTH
from .types import Entry, TypedNumber

THOUSANDS_GAP = re.compile(r"(?<=\d)[ '’_](?=\d{3}(?!\d))")
POINT_NUMBER = re.compile(r"\+?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+|(?=\.\d))(?:\.\d+)?(?:e[-+]?\d+)?")
SWAP_MARKS = str.maketrans(".,", ",.")


def possible_values(text: str) -> dict[str, float]:
    """Return the text's value under each decimal mark with which it is a count."""
    if len(text) > MAX_CELL_LENGTH:
        return {}
    if text.isdecimal():
        return dict.fromkeys(".,", float(text))
    bare = THOUSANDS_GAP.sub("", plain(text))
    forms = {".": bare, ",": bare if isinstance(text, TypedNumber) else bare.translate(SWAP_MARKS)}
    valid = {mark: form for mark, form in forms.items() if POINT_NUMBER.fullmatch(form)}
    values = {mark: float(form.replace(",", "")) for mark, form in valid.items()}
    return {mark: value for mark, value in values.items() if math.isfinite(value)}


def decimal_mark(text: str) -> str | None:
    """Return the decimal mark that a count such as 0,5 or 1,234,567 proves its file to use."""
    marks = list(possible_values(text)) if "." in text or "," in text else []
    return marks[0] if len(marks) == 1 else None


def add_up_to(numbers: list[str], total: str) -> bool:
    return any(
        math.isclose(value, sum(possible_values(number).get(mark, 0) for number in numbers))
        for mark, value in possible_values(total).items()
    )


def parse_counts(
    counted: list[tuple[str, Entry]], marks: set[str], notes: list[str]
) -> dict[str, float]:
    """Add up each word's counts, given the decimal marks that the whole file has shown."""
    if marks == {","}:
        notes.append("Counts were read with a decimal comma: 1.234,5.")
    unsure = (e for _, e in counted if "." in e.number and _is_ambiguous(e))
    if not marks and (first := next(unsure, None)):
        notes.append(f"{first.cite(first.number)} and the like were read as thousands.")
    counts: dict[str, float] = {}
    again = []
    for word, entry in counted:
        if word in counts:
            again.append(entry)
        counts[word] = min(counts.get(word, 0) + _count(entry, marks), sys.float_info.max)
    if again:
        cited = again[0].cite(again[0].text)
        notes.append(f"{cited} has a second count. Such counts were added: {len(again):,} in all.")
    return counts


def _is_ambiguous(entry: Entry) -> bool:
    return len(set(possible_values(entry.number).values())) > 1


def _count(entry: Entry, marks: set[str]) -> float:
    values = possible_values(entry.number)
    if not values:
        raise InputError(f"{entry.cite(entry.number)} is not a count. Give a number, 0 or more.")
    low, high = min(values.values()), max(values.values())
    if low == high or not marks:
        return high  # Counts are whole unless the file shows otherwise.
    if len(marks) == 1:
        return values[next(iter(marks))]
    raise InputError(
        f"{entry.cite(entry.number)} could mean {low:g} or {high:.0f}. "
        "Write counts without thousands separators, or decimals with a fourth place."
    )
