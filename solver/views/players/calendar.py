"""The progress page's calendar, four weeks at a time."""

from dataclasses import dataclass
from datetime import date, timedelta

from solver.players.kinds import Kind
from solver.players.streaks import Days

LENGTH = 28
SHADES = 5


@dataclass(frozen=True)
class Square:
    day: date
    is_played: bool
    solved_in: int | None
    shade: int  # A win has 1 to SHADES, and the quickest has most.


@dataclass(frozen=True)
class Calendar:
    squares: list[Square]
    back: int  # It is this many pages before the latest.
    has_earlier: bool


def calendar(days: Days, kind: Kind, today: date, page: str) -> Calendar:
    latest = max(today, min(max(days), today + timedelta(1)))
    furthest = max((latest - min(days)).days // LENGTH, 0)
    back = min(int(page), furthest) if page.isdecimal() and len(page) < 6 else 0
    shown = [latest - timedelta(back * LENGTH + n) for n in reversed(range(LENGTH))]
    squares = [
        Square(day, day in days, days.get(day), _shade(days.get(day), kind)) for day in shown
    ]
    return Calendar(squares, back, back < furthest)


def _shade(solved_in: int | None, kind: Kind) -> int:
    """It goes by the guesses that were left over."""
    return min(kind.max_guesses - solved_in + 1, SHADES) if solved_in else 0
