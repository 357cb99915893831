"""What the colours of a picture's tiles could mean. Games differ, so each meaning has a cost."""

import colorsys
from dataclasses import dataclass
from itertools import combinations, product

import numpy as np

from solver.engine.patterns import GREY, YELLOW
from solver.engine.types import Flags, Indices

from .cells import Pixels, distance

ONE_SHADE = 32  # Tiles whose colours are this close mean the same.
ONE_HUE = 20  # degrees
MIXED = 0.25  # If this share of a meaning's tiles is odd, none can be taken for the usual one.
MOST_SHADES = 6
NEUTRAL = 24  # A colour whose channels are this close together is a grey.
FAINT = range(12, 32)  # Here it may be a tinted grey, or a colour that is washed out.
DIM_HUE = 0.15  # A dark colour shows its hue by this share of its brightest channel.
WASHED_OUT = 1  # This is the cost of the less likely reading of a faint colour.
VIVID = 75
PURE = 170
NEVER = 9
CLASH = 3  # This is the cost of two different hues that mean the same.

# The costs of a hue's meaning grey, yellow and green, by the angle at which its range ends.
COSTS_BY_HUE = {
    10: (2, 2, 2),  # Red is used for all three.
    28: (NEVER, 2.5, 0),  # This is the orange of the NYT's high contrast.
    35: (NEVER, 0, 1),
    63: (NEVER, 0, NEVER),
    68: (NEVER, 0, 1),  # Olive lies between yellow and green.
    74: (NEVER, 1, 0),
    180: (NEVER, NEVER, 0),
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


def looks_grey(colour: Pixels) -> bool:
    return _costs(colour)[GREY] == 0


def hue_apart(colours: Pixels, other: Pixels) -> Pixels:
    """Measure how colours differ from another, apart from being lighter or darker."""
    return np.asarray(np.ptp(colours - other, axis=-1))


def untinted(tiles: Pixels, inks: Pixels, page: Pixels) -> Pixels:
    """Take off the tint of a night light or a camera, which shows in what should be white."""
    palest_inks = inks[np.argsort(inks.min(axis=1))[-len(inks) // 3 :]]
    white = max(np.median(palest_inks, axis=0), page, key=min)
    could_be_white = white.min() > white.max() / 2 and white.max() >= tiles.max() - ONE_SHADE
    return np.asarray(tiles * white.max() / white) if could_be_white else tiles


def colourings(tiles: Pixels, most: int = 4, orange_ends: int = 0) -> list[Colouring]:
    """Return the likeliest ways to read some tiles' colours, the cheapest first.

    Up to the hue `orange_ends`, a pure yellow may be high contrast's orange. Beside blue it is.
    """
    shades, shade_of = _shades(tiles)
    costs = [_costs(shade) for shade in shades]
    has_blue = any(180 <= _hue(shade) < 255 and np.ptp(shade) >= VIVID for shade in shades)
    for number, shade in enumerate(shades):
        if costs[number][YELLOW] == 0 and _hue(shade) < orange_ends and np.ptp(shade) > PURE:
            costs[number] = (NEVER, 1, 0) if has_blue else (NEVER, 0, 1)
    pairs = combinations(range(len(shades)), 2)
    unlike = [(a, b) for a, b in pairs if not _is_one_hue(shades[a], shades[b])]
    found = []
    for meanings in product(range(3), repeat=len(shades)):
        cost = sum(costs[shade][meaning] for shade, meaning in enumerate(meanings))
        cost += CLASH * sum(meanings[a] == meanings[b] != GREY for a, b in unlike)
        found.append(Colouring(tuple(meanings[shade] for shade in shade_of), cost))
    return sorted(found, key=lambda colouring: colouring.cost)[:most]


def odd_ones_out(tiles: Pixels, meanings: Indices) -> Flags:
    """Flag the tiles that do not look like most of those that mean the same."""
    usual = {meaning: np.median(tiles[meanings == meaning], axis=0) for meaning in set(meanings)}
    pairs = zip(tiles, meanings, strict=True)
    odd = np.array([_apart(tile, usual[meaning]) > ONE_SHADE for tile, meaning in pairs])
    mixed = [meaning for meaning in usual if odd[meanings == meaning].mean() > MIXED]
    dim_greens = (meanings == GREY) & [_is_dim_green(tile) for tile in tiles]
    return np.asarray(odd | np.isin(meanings, mixed) | dim_greens)


def _is_dim_green(colour: Pixels) -> bool:
    """In a dark picture, green is too close to grey to be told apart as a shade."""
    return bool(colour.argmax() == 1 and np.ptp(colour) >= DIM_HUE * colour.max())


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
    if is_neutral(colour) or is_neutral(other):
        return float(max(distance(colour, other), 2 * hue_apart(colour, other)))
    return float(distance(colour, other)) if _is_one_hue(colour, other) else np.inf


def _is_one_hue(colour: Pixels, other: Pixels) -> bool:
    return abs((_hue(colour) - _hue(other) + 180) % 360 - 180) <= ONE_HUE


def _hue(colour: Pixels) -> float:
    return 360 * colorsys.rgb_to_hsv(*colour.tolist())[0]


def _costs(colour: Pixels) -> tuple[float, float, float]:
    hue, strength = _hue(colour), np.ptp(colour)
    if 180 <= hue < 300 and NEUTRAL <= strength < VIVID:
        return DULL_BLUE_COSTS
    grey, yellow, green = next(costs for end, costs in COSTS_BY_HUE.items() if hue < end)
    if strength >= NEUTRAL:
        return min(grey, WASHED_OUT) if strength < FAINT.stop else grey, yellow, green
    if strength >= FAINT.start and grey == NEVER:
        return 0, yellow + WASHED_OUT, green + WASHED_OUT
    return 0, NEVER, NEVER
