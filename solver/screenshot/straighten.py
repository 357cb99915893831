"""Undoing a camera's tilt and perspective, so that a board's rows and columns run straight."""

from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy.sparse.csgraph import breadth_first_order, connected_components

from solver.engine.types import Floats, Indices

from .lattices import EDGES, FIRST_LOOK_PIXELS, ROUGH_LOOK_PIXELS, Neighbours, X, Y, find_boxes
from .picture import shrinking

BILINEAR = Image.Resampling.BILINEAR
LINED_UP = 0.3  # Askew, centres in a line are off by at most this share of a box.
FEWEST_BOXES = 4
ENOUGH_BOXES = 20
FEWEST_ROWS = 3  # Fewer show a turn, but too little of any perspective.
ASKEW = 0.012  # A gentler slope than this does no harm.
MOST_MISFIT = 0.05  # This is a share of the pitch.
PITCH = 56  # A straightened picture is shrunk to about this pitch, which evens out its noise.


class _Spots(NamedTuple):
    """Where some boxes are, and where they would be on an upright board."""

    seen: Floats
    upright: Floats
    pitch: float
    rows: int
    slant: float  # This is the usual slope of the rows, or of the columns if that is greater.


def straightened(picture: Image.Image) -> Image.Image:
    spots = _most_spots(picture)
    if spots is None or spots.slant < ASKEW:
        return picture
    warp = _warp(spots)
    misfit = np.linalg.norm(_warped(spots.upright, warp) - spots.seen, axis=1).mean()
    if misfit > MOST_MISFIT * spots.pitch:  # They are not one lattice, from any point of view.
        return picture
    coefficients = warp.ravel()[:8].tolist()
    flat = picture.transform(picture.size, Image.Transform.PERSPECTIVE, coefficients, BILINEAR)
    return flat.reduce(max(round(spots.pitch / PITCH), 1))


def _warped(places: Floats, warp: Floats) -> Floats:
    moved = _with_ones(places) @ warp.T
    return moved[:, :2] / moved[:, 2:]


def _with_ones(places: Floats) -> Floats:
    return np.column_stack([places, np.ones(len(places))])


def _most_spots(picture: Image.Image) -> _Spots | None:
    factors = {shrinking(picture, pixels) for pixels in (ROUGH_LOOK_PIXELS, FIRST_LOOK_PIXELS)}
    found = []
    for factor, edge in product(sorted(factors, reverse=True), EDGES):
        if spots := _largest_group(*find_boxes(picture, factor, edge)):
            found.append(spots)
            if len(spots.seen) >= ENOUGH_BOXES:
                break
    return max(found, key=lambda spots: len(spots.seen) * spots.pitch**2, default=None)


def _largest_group(centres: Floats, sizes: Floats) -> _Spots | None:
    if len(centres) < FEWEST_BOXES:
        return None
    near = Neighbours(centres, sizes, LINED_UP)
    boxes, steps = _walk(near, sizes)
    seen = centres[boxes]
    if round(np.ptp(steps[:, X])) < FEWEST_BOXES - 1:
        return None
    pitches = np.linalg.norm(np.linalg.lstsq(steps, seen - seen.mean(axis=0))[0], axis=1)
    upright = seen.mean(axis=0) + steps * pitches
    rows = round(np.ptp(steps[:, Y])) + 1
    offsets = near.offsets[boxes]
    slant = max(_slope(offsets[near.beside[boxes]]), _slope(offsets[near.below[boxes]]))
    return _Spots(seen, upright, float(pitches[X]), rows, slant)


def _walk(near: Neighbours, sizes: Floats) -> tuple[Indices, Floats]:
    """Go from box to box through the largest group, counting columns and rows from its middle."""
    links = near.beside | near.below
    _, groups = connected_components(links, directed=False)
    areas = sizes.prod(axis=1) * near.beside.any(axis=1)  # The screen is a box, but stands alone.
    start = np.argmax(groups == np.bincount(groups, areas).argmax())
    boxes, came_from = breadth_first_order(links, start, directed=False)
    forwards = np.stack([near.beside, near.below], axis=2).astype(int)
    steps = np.zeros_like(sizes)
    for box, before in zip(boxes[1:], came_from[boxes[1:]], strict=True):
        steps[box] = steps[before] + forwards[before, box] - forwards[box, before]
    return boxes, steps[boxes] - steps[boxes].mean(axis=0)


def _slope(offsets: Floats) -> float:
    sides = np.abs(offsets)
    return float(np.median(sides.min(axis=1) / sides.max(axis=1))) if len(sides) else 0


def _warp(spots: _Spots) -> Floats:
    """Fit the projective matrix that takes each upright place to where it is seen."""
    upright, seen = spots.upright, spots.seen
    if spots.rows == 1:
        upright, seen = _with_second_row(upright), _with_second_row(seen)
    places = _with_ones(upright)
    if spots.rows < FEWEST_ROWS:
        return np.asarray(np.linalg.lstsq(places, _with_ones(seen))[0].T, float)
    nothing = np.zeros_like(places)
    across = np.hstack([places, nothing, -upright * seen[:, [X]]])
    down = np.hstack([nothing, places, -upright * seen[:, [Y]]])
    fitted = np.linalg.lstsq(np.vstack([across, down]), seen.T.ravel())[0]
    return np.append(fitted, 1).reshape(3, 3)


def _with_second_row(row: Floats) -> Floats:
    """Put a copy of a row square to it, since one line of places cannot fix a plane."""
    across, down = row[row[:, X].argmax()] - row[row[:, X].argmin()]
    return np.vstack([row, np.add(row, (-down, across))])
