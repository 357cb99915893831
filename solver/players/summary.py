"""What a player's games add up to. The database does the sums, as there may be thousands."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from math import ceil
from statistics import fmean

from django.db.models import Avg, Count, Q, QuerySet
from django.db.models.functions import Coalesce

from solver.models import KeptGame

from .kinds import Kind

MOST_POINTS = 24  # on the chart of skill and luck


@dataclass(frozen=True)
class Spread:
    wins: dict[int, int]  # These go by guesses taken, with none left out that could win.
    lost: int

    @property
    def solved(self) -> int:
        return sum(self.wins.values())

    @property
    def games(self) -> int:
        return self.solved + self.lost

    @property
    def mean(self) -> float | None:
        """The mean guesses of the games that were solved."""
        total = sum(guesses * count for guesses, count in self.wins.items())
        return total / self.solved if self.solved else None


@dataclass(frozen=True)
class Point:
    """The mean scores of one game, or of a run of them."""

    day: date  # The run ends on this day.
    games: int
    skill: float
    luck: float


@dataclass(frozen=True)
class OpenerRecord:
    opener: str
    games: int
    lost: int
    mean: float | None


@dataclass(frozen=True)
class Means:
    """A loss counts as one guess more than the game allows."""

    compared: int  # The solver has played this many of the games.
    own: float
    solvers: float | None
    skill: float | None


def spread(games: QuerySet[KeptGame], kind: Kind) -> Spread:
    ends = dict(games.values_list("solved_in").annotate(Count("id")))
    # Each board takes a guess, unless a slip in the colours gave two the same answer.
    least = min([kind.boards, *filter(None, ends)])
    return Spread(
        {n: ends.get(n, 0) for n in range(least, kind.max_guesses + 1)}, ends.get(None, 0)
    )


def means(games: QuerySet[KeptGame], kind: Kind) -> Means:
    """Once the solver has played any of the games, both means of guesses are of those alone."""
    taken, compared = Coalesce("solved_in", kind.max_guesses + 1), Q(solver_took__isnull=False)
    found = games.aggregate(
        compared=Count("solver_took"),
        in_compared=Avg(taken, filter=compared),
        in_all=Avg(taken),
        solvers=Avg("solver_took"),
        mean_skill=Avg("skill"),
    )
    own = found["in_compared"] or found["in_all"]
    return Means(found["compared"], own, found["solvers"], found["mean_skill"])


def over_time(games: QuerySet[KeptGame]) -> list[Point]:
    scored = games.filter(skill__isnull=False).order_by("day", "id")
    scores = list(scored.values_list("day", "skill", "luck"))
    size = ceil(len(scores) / MOST_POINTS) or 1
    # Counted from the end, the short run is the oldest, and the latest is never one stray game.
    runs = [scores[max(stop - size, 0) : stop] for stop in range(len(scores), 0, -size)]
    return [_point(*zip(*run, strict=True)) for run in reversed(runs)]


def _point(days: tuple[date, ...], skills: tuple[int, ...], lucks: tuple[int, ...]) -> Point:
    return Point(days[-1], len(days), fmean(skills), fmean(lucks))


def openers(games: QuerySet[KeptGame], most: int) -> list[OpenerRecord]:
    records = (
        games.exclude(opener="")
        .values_list("opener")
        .annotate(
            played=Count("id"), lost=Count("id", filter=Q(solved_in=None)), mean=Avg("solved_in")
        )
    )
    return [OpenerRecord(*record) for record in records.order_by("-played", "opener")[:most]]


def commonest_lesson(games: QuerySet[KeptGame]) -> tuple[str, int] | None:
    """Return the lesson's name, and the number of guesses that it came from."""
    counts: Counter[str] = Counter()
    for names, games_alike in games.values_list("lessons").annotate(Count("id")):
        for name in names.split():
            counts[name] += games_alike
    return max(sorted(counts.items()), key=lambda item: item[1], default=None)
