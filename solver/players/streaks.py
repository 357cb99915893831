"""A player's days: which they played, how each went, and their runs of wins."""

from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Min, Q, QuerySet

from solver.engine.games import GAMES
from solver.game.puzzles import day_of
from solver.models import KeptGame

from .kinds import Kind

Days = dict[date, int | None]  # Each has the guesses that it took, or None for a loss.

ONE_DAY = timedelta(1)


class Streaks(NamedTuple):
    current: int
    longest: int


def days_played(games: QuerySet[KeptGame], kind: Kind) -> Days:
    """A day goes by its puzzle's first game or, if no game has a number, by the first of all."""
    own = games.exclude(source=KeptGame.Source.PRACTICE)
    firsts = own.values("day", "number").annotate(first=Min("id")).values("first")
    rows = KeptGame.objects.filter(id__in=firsts).annotate(numberless=Q(number=None))
    named = GAMES.get(kind.game)
    days: Days = {}
    for day, number, solved_in in rows.order_by("numberless", "id").values_list(
        "day", "number", "solved_in"
    ):
        puzzles_day = day_of(named, number) if named and number is not None else None
        days.setdefault(puzzles_day or day, solved_in)
    return days


def streaks(days: Days, today: date) -> Streaks:
    """A loss or a missed day ends a streak. Today is not missed until it is over."""
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - ONE_DAY, 0) + 1 if days[day] else 0
    # A device in another time zone may have played tomorrow's already.
    latest = next((day for day in (today + ONE_DAY, today) if day in runs), today - ONE_DAY)
    return Streaks(runs.get(latest, 0), max(runs.values(), default=0))
