"""The shapes of the progress page's charts, in the units of their SVG."""

from collections.abc import Sequence
from dataclasses import dataclass

from solver.language import pgettext
from solver.language.formats import figure
from solver.players.summary import Point, Spread

WIDTH = 320
LEFT, RIGHT = 36, 44  # The labels stand in these margins.
BAR_PITCH = 24
TOP, PLOT_HEIGHT = 10, 120


@dataclass(frozen=True)
class CountBar:
    label: str
    count: int
    y: int
    width: float


@dataclass(frozen=True)
class Trend:
    name: str
    points: list[tuple[float, float]]

    @property
    def path(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)


def bars(spread: Spread) -> list[CountBar]:
    # Translators: The bar of lost games, below 1 to 6. Only five letters fit, and X will do.
    labels = [*map(figure, spread.wins), pgettext("a chart's bar", "Lost")]
    counts = [*spread.wins.values(), spread.lost]
    scale = (WIDTH - LEFT - RIGHT) / max(counts)
    return [
        CountBar(label, count, place * BAR_PITCH, round(max(count * scale, 2), 1))
        for place, (label, count) in enumerate(zip(labels, counts, strict=True))
    ]


def lines(points: Sequence[Point]) -> list[Trend]:
    span = WIDTH - LEFT - 12
    places = [n / (len(points) - 1) for n in range(len(points))] if len(points) > 1 else [0.5]
    xs = [round(LEFT + 4 + span * place, 1) for place in places]
    return [
        Trend(name, [(x, height(getattr(p, name))) for x, p in zip(xs, points, strict=False)])
        for name in ("luck", "skill")
    ]


def height(score: float) -> float:
    return round(TOP + PLOT_HEIGHT * (1 - score / 100), 1)
