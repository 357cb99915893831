"""The words kept and the entries skipped, as a file is read."""

import datetime

from ..engine.spelling import Spelling
from ..engine.types import InputError, quoted
from .limits import MAX_SKIPPED
from .names import MAX_CELL
from .types import Entry, Reading, Skipped


class Tally:
    def __init__(self, length: int, spelling: Spelling, notes: list[str]) -> None:
        self.length = length
        self.spelling = spelling
        self.notes = notes
        self.words: dict[str, int] = {}
        self.skipped: list[Skipped] = []
        self.skipped_total = 0

    def word(self, entry: Entry) -> str | None:
        """The entry's word, if it can be played. If not, the entry is skipped."""
        word = self.spelling.clean(entry.text[:MAX_CELL])
        if entry.fault:
            self.skip(entry, entry.fault)
        elif len(entry.text) > MAX_CELL:
            self.skip(entry, "is too long to be a word")
        elif not word.isalpha():
            self.skip(entry, "is not letters only")
        elif len(word) != self.length:
            self.skip(entry, f"has {len(word)} letter{'s' * (len(word) > 1)}, not {self.length}")
        else:
            return word
        return None

    def skip(self, entry: Entry, reason: str) -> None:
        self.skipped_total += 1
        if len(self.skipped) < MAX_SKIPPED:
            self.skipped.append(Skipped(entry.line, quoted(entry.text, 40)[1:-1], reason))

    def reading(self, counts: dict[str, float], days: dict[datetime.date, str]) -> Reading:
        if not self.words:
            first = self.skipped[0]
            raise InputError(
                f"The file has no usable word of {self.length} letters. "
                f"On line {first.line}, {quoted(first.text)} {first.reason}."
            )
        return Reading(
            length=self.length,
            words=self.words,
            counts=counts,
            days=days,
            skipped=tuple(self.skipped),
            skipped_total=self.skipped_total,
            notes=tuple(self.notes),
        )
