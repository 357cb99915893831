"""A game's colours as small drawings. A page of a hundred would have too many tiles otherwise."""

from functools import lru_cache
from typing import NamedTuple

from solver.engine.patterns import COLOUR_NAMES
from solver.game.daily import colours_in


class Grid(NamedTuple):
    """One board. Each tile is a point on its colour's path, to which the stylesheet gives shape."""

    width: int
    height: int
    paths: dict[str, str]
    spoken: str


@lru_cache(maxsize=1000)
def grids(colours: str, spoken_names: tuple[str, ...]) -> list[Grid]:
    """The colours' names are an argument, so that each language has its own place in the cache."""
    found = []
    for column in zip(*colours_in(colours), strict=True):
        rows = [row for row in column if row]
        paths: dict[str, str] = {}
        for down, row in enumerate(rows):
            for across, colour in enumerate(row):
                name = COLOUR_NAMES[colour]
                paths[name] = f"{paths.get(name, '')}M{across} {down}h0"
        spoken = "; ".join(", ".join(spoken_names[colour] for colour in row) for row in rows)
        if rows:
            found.append(Grid(len(rows[0]), len(rows), paths, spoken))
    return found
