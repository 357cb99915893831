"""What the colours of a picture's tiles could mean. Games differ, so each meaning has a cost."""

import colorsys
from dataclasses import dataclass
from itertools import combinations, product

import numpy as np

from solver.engine.patterns import GREY

from .cells import Pixels, distance

ONE_SHADE = 32  # Tiles whose colours are this close mean the same.
MOST_SHADES = 6
NEUTRAL = 24  # A colour whose channels are this close together is a grey.
VIVID = 75
NEVER = 9
CLASH = 3  # This is the cost of two different hues that mean the same.

# The costs of a hue's meaning grey, yellow and green, by the angle at which its range ends.
COSTS_BY_HUE = {
    10: (2, 2, 2),  # Red is used for all three.
    28: (NEVER, 2.5, 0),  # This is the orange of the NYT's high contrast.
    35: (NEVER, 0, 1),
    68: (NEVER, 0, NEVER),
    185: (NEVER, NEVER, 0),
    255: (4, 0, 2.5),  # This is the blue of the NYT's high contrast.
    361: (2, 2, 2),
}
DULL_BLUE_COSTS = (0, 2.5, NEVER)  # Slate is a common grey.


@dataclass(frozen=True)
class Colouring:
    colours: tuple[int, ...]  # Each tile has one.
    cost: float


def is_neutral(colour: Pixels) -> bool:
    return bool(np.ptp(colour) < NEUTRAL)


def untinted(tiles: Pixels, inks: Pixels) -> Pixels:
    """Take off a night light's warm tint, which shows in letters that should be white."""
    red, green, blue = white = np.median(inks, axis=0)
    is_tinted = red > 200 and red >= green >= blue > 100 and red - blue > NEUTRAL
    return np.asarray(tiles * red / white) if is_tinted else tiles


def colourings(tiles: Pixels, most: int = 4) -> list[Colouring]:
    """Return the likeliest ways to read some tiles' colours, the cheapest first."""
    shades, shade_of = _shades(tiles)
    costs = [_costs(shade) for shade in shades]
    hues = [_hue(shade) for shade in shades]
    found = []
    for meanings in product(range(3), repeat=len(shades)):
        cost = sum(costs[shade][meaning] for shade, meaning in enumerate(meanings))
        for a, b in combinations(range(len(shades)), 2):
            if meanings[a] == meanings[b] != GREY and abs(hues[a] - hues[b]) > 20:
                cost += CLASH
        found.append(Colouring(tuple(meanings[shade] for shade in shade_of), cost))
    return sorted(found, key=lambda colouring: colouring.cost)[:most]


def odd_ones_out(tiles: Pixels, colours: tuple[int, ...]) -> list[bool]:
    """Flag the tiles that do not look like most of those that mean the same."""
    meanings = np.array(colours)
    usual = {meaning: np.median(tiles[meanings == meaning], axis=0) for meaning in set(colours)}
    pairs = zip(tiles, colours, strict=True)
    return [_apart(tile, usual[meaning]) > ONE_SHADE for tile, meaning in pairs]


def _shades(tiles: Pixels) -> tuple[list[Pixels], list[int]]:
    """Gather like colours. Return one of each kind, and for each tile the number of its kind."""
    shades: list[Pixels] = []
    shade_of = []
    for tile in tiles:
        apart = [_apart(tile, shade) for shade in shades]
        if min(apart, default=np.inf) > ONE_SHADE and len(shades) < MOST_SHADES:
            shades.append(tile)
            apart.append(0)
        shade_of.append(int(np.argmin(apart)))
    return shades, shade_of


def _apart(colour: Pixels, other: Pixels) -> float:
    """A dull green is close to a grey in every channel, and yet is another colour."""
    return float(distance(colour, other) + 255 * (is_neutral(colour) != is_neutral(other)))


def _hue(colour: Pixels) -> float:
    return 360 * colorsys.rgb_to_hsv(*colour.tolist())[0]


def _costs(colour: Pixels) -> tuple[float, float, float]:
    if is_neutral(colour):
        return 0, NEVER, NEVER
    hue = _hue(colour)
    if 185 <= hue < 300 and np.ptp(colour) < VIVID:
        return DULL_BLUE_COSTS
    return next(costs for end, costs in COSTS_BY_HUE.items() if hue < end)
