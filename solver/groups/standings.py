"""Who does best over a stretch of puzzles, among everybody or between two."""

from calendar import monthrange
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .scorecards import NO_SKILL
from .table import Person, Table

ENOUGH_DAYS = 10  # This many earn a place, however many somebody else has played.


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def around(self, table: Table, number: int) -> slice:
        """The numbers of the puzzles in this one's week, which starts on Monday, or its month."""
        day = table.day_of(number)
        before, length = {
            Period.WEEK: (day.weekday(), 7),
            Period.MONTH: (day.day - 1, monthrange(day.year, day.month)[1]),
            Period.ALL: (number, table.latest + 1),
        }[self]
        return slice(max(number - before, 0), number - before + length)


class Measure(StrEnum):
    GUESSES = "guesses"
    SKILL = "skill"

    def scores(self, table: Table, puzzles: slice) -> tuple[NDArray[np.int16], NDArray[np.bool_]]:
        """Return everybody's scores, and where they have one."""
        scores, none = (table.guesses, 0) if self is Measure.GUESSES else (table.skills, NO_SKILL)
        return scores[:, puzzles].astype(np.int16), scores[:, puzzles] != none

    @property
    def sign(self) -> int:
        """A score times this is lower where it is better."""
        return 1 if self is Measure.GUESSES else -1


class Standing(NamedTuple):
    place: int | None  # Too few days earn none.
    person: Person
    days: int
    mean: float


class Duel(NamedTuple):
    won: int
    drawn: int
    lost: int


def standings(table: Table, puzzles: slice, measure: Measure, least: int = 1) -> list[Standing]:
    """Rank by the mean over the days played. Equal means share a place."""
    scores, known = measure.scores(table, puzzles)
    days, totals = known.sum(axis=1).tolist(), (scores * known).sum(axis=1).tolist()
    enough = min(max(days) / 2, ENOUGH_DAYS)
    unplaced = [
        Standing(None, person, count, total / count)
        for person, count, total in zip(table.people, days, totals, strict=True)
        if count >= least
    ]
    unplaced.sort(key=lambda s: (s.days < enough, measure.sign * s.mean, -s.days, s.person.order))
    places: dict[float, int] = {}
    return [
        each._replace(place=places.setdefault(each.mean, place)) if each.days >= enough else each
        for place, each in enumerate(unplaced, 1)
    ]


def left_out(table: Table, puzzles: slice) -> int:
    """Count the puzzles that somebody has played, but not the viewer."""
    return int((table.played[:, puzzles].any(axis=0) & ~table.finished[puzzles]).sum())


def duel(table: Table, puzzles: slice, measure: Measure, one: Person, other: Person) -> Duel:
    """Compare two people, over the puzzles for which both have a score."""
    scores, known = measure.scores(table, puzzles)
    first, second = table.people.index(one), table.people.index(other)
    gaps = measure.sign * (scores[first] - scores[second])[known[first] & known[second]]
    return Duel(int((gaps < 0).sum()), int((gaps == 0).sum()), int((gaps > 0).sum()))
