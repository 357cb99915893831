"""A list's past answers as players may see them, with what is not known about them."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple, Self

from solver.data.shipped import NYT
from solver.days import FIRST_PUZZLE, last_ended_day
from solver.engine.find.query import OPEN, places_in
from solver.engine.history import PastAnswers, UsedWord
from solver.engine.lazy import lazy
from solver.engine.spelling import Spelling, normalise
from solver.engine.types import InputError, quoted
from solver.language import gettext, pgettext
from solver.language.formats import written_day
from solver.models import PastAnswer
from solver.reading.typed_days import days_ago, readings
from solver.runtime.lexicons import Listing

from .coverage import Coverage

A_DAY = timedelta(1)
LONGEST_SEARCH = 60
NUMBER = re.compile(
    r"(?:wordle|puzzle)?\s*(?:#|n\.?[or°]\.?)?\s*([0-9]{1,5}|[0-9]{1,2}[,. ][0-9]{3})"
)


class Kind(StrEnum):
    DATED = "dated"
    UNDATED = "undated"  # The word had been the answer by that day.
    UNKNOWN = "unknown"
    NOT_OVER = "not-over"  # That day has yet to end somewhere.
    TOO_EARLY = "too-early"


class Entry(NamedTuple):
    kind: Kind
    day: date
    word: str = ""
    since: date | None = None  # A run of unknown days began then, and ends on `day`.


@dataclass(frozen=True)
class Archive:
    history: PastAnswers
    spelling: Spelling
    is_numbered: bool  # Only the NYT's puzzles are, and so only their first day is known.
    last_day: date

    @classmethod
    def of(cls, listing: Listing, spelling: Spelling) -> Self:
        history = PastAnswers.of(PastAnswer.ended(listing.id, spelling))
        return cls(history, spelling, listing.slug == NYT, last_ended_day())

    @property
    def first_day(self) -> date:
        if self.is_numbered:
            return FIRST_PUZZLE
        return self.history.answers[0].day if self.history.answers else self.last_day + A_DAY

    @lazy
    def missing(self) -> int:
        """How many days' answers are not known, even without their dates."""
        return Coverage.of(self.history.answers, self.first_day, self.last_day).missing

    @lazy
    def whole_through(self) -> date | None:
        """The day of the latest answer, if every one before it is known."""
        through = self.history.through
        if not (through and self.is_numbered):
            return None
        return None if Coverage.of(self.history.answers, FIRST_PUZZLE, through).missing else through

    def number(self, day: date) -> int | None:
        return (day - FIRST_PUZZLE).days if self.is_numbered and day >= FIRST_PUZZLE else None

    def uses(self, word: str) -> list[UsedWord]:
        return [answer for answer in reversed(self.history.answers) if answer.word == word]

    def everything(self) -> list[Entry]:
        """The days from the latest back, with each gap as one entry, and then the undated words."""
        entries, day = [], self.last_day
        for known in sorted(self._by_day, reverse=True):
            entries += [*_gap(known + A_DAY, day), self._on(known)]
            day = known - A_DAY
        undated = [_entry(answer) for answer in self.history.answers if not answer.dated]
        return entries + _gap(self.first_day, day) + undated

    def search(self, typed: str, today: date) -> list[Entry]:
        """Find a puzzle's number, a date, or a word by any part of it."""
        if len(typed) > LONGEST_SEARCH:
            raise InputError(
                gettext("A search can have at most %(most)s characters.", most=LONGEST_SEARCH)
            )
        text = normalise(typed)
        heading = normalise(pgettext("past answers", "Puzzle"))
        if number := NUMBER.fullmatch(text.removeprefix(heading)):
            puzzle = self._on(self._day_of(int(re.sub(r"\D", "", number[1]))))
            year = [entry for entry in self._in_year(text) if entry != puzzle]
            return [*year, puzzle] if puzzle.kind is Kind.NOT_OVER else [puzzle, *year]
        if any(mark.isdigit() for mark in text):
            return [self._on(day) for day in self._days_meant(text)]
        named = [] if (ago := days_ago(text)) is None else [self._on(today - timedelta(ago))]
        return named + self._having(places_in(typed, self.spelling))

    @lazy
    def _by_day(self) -> dict[date, str]:
        return {answer.day: answer.word for answer in self.history.answers if answer.dated}

    def _on(self, day: date) -> Entry:
        if day > self.last_day:
            return Entry(Kind.NOT_OVER, day)
        if day in self._by_day:
            return Entry(Kind.DATED, day, self._by_day[day])
        is_too_early = self.is_numbered and day < FIRST_PUZZLE
        return Entry(Kind.TOO_EARLY if is_too_early else Kind.UNKNOWN, day)

    def _in_year(self, text: str) -> list[Entry]:
        """A bare 2023 may be a year, as well as a puzzle's number."""
        if text not in map(str, range(self.first_day.year, self.last_day.year + 1)):
            return []
        first, last = date(int(text), 1, 1), date(int(text), 12, 31)
        known = [
            self._on(day) for day in sorted(self._by_day, reverse=True) if first <= day <= last
        ]
        return known or _gap(max(first, self.first_day), min(last, self.last_day))

    def _day_of(self, number: int) -> date:
        if not self.is_numbered:
            raise InputError(
                gettext("This list's puzzles have no numbers. Search for a word or a date.")
            )
        return FIRST_PUZZLE + timedelta(number)

    def _days_meant(self, text: str) -> list[date]:
        if not (meant := readings(text)):
            raise InputError(
                gettext(
                    "%(text)s is not a date. Write it like %(day)s.",
                    text=quoted(text),
                    day=written_day(FIRST_PUZZLE),
                )
            )
        span = (self.last_day - self.first_day).days + 1
        ended = (self.first_day + timedelta(n) for n in range(span))
        days = {day for day in ended if any(reading.covers(day) for reading in meant)}
        return sorted(days | {each.whole for each in meant if each.whole}, reverse=True)

    def _having(self, letters: str) -> list[Entry]:
        fits = re.compile(re.escape(letters).replace(OPEN, ".")).search
        answers = [answer for answer in self.history.answers if fits(answer.word)]
        dated = [_entry(answer) for answer in reversed(answers) if answer.dated]
        return dated + [_entry(answer) for answer in answers if not answer.dated]


def _entry(answer: UsedWord) -> Entry:
    return Entry(Kind.DATED if answer.dated else Kind.UNDATED, answer.day, answer.word)


def _gap(first: date, last: date) -> list[Entry]:
    if first > last:
        return []
    return [Entry(Kind.UNKNOWN, last, since=first if first < last else None)]
