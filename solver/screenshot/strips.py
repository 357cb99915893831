"""The place of one row, seen as a whole: what shows there, even if no tile can be made out."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from solver.engine.types import Flags, Floats

from .cells import SAME_COLOUR, Pixels, distance
from .lattices import X, Y

LINES = 32  # A row is looked at along this many lines, from its top to its foot.
_DOWN_A_TILE = np.linspace(-0.48, 0.48, LINES)
# These are shares of the pitch, from a tile's centre.
_ACROSS_A_FACE = np.linspace(-0.33, 0.33, 33)
_FROM_FACE_TO_FACE = np.linspace(0.33, 0.67, 33)
_ACROSS_A_GAP = np.linspace(0.44, 0.56, 25)


class Page(NamedTuple):
    """What shows between tiles."""

    colour: Pixels
    tolerance: float  # A gap that is further than this from the colour has something over it.


class Strip:
    """Its arrays have a value for each line that is in the picture, and each tile."""

    def __init__(self, picture: Image.Image, centres: Floats, height: float, page: Page) -> None:
        self._tolerance = page.tolerance
        pitch = centres[1, X] - centres[0, X]
        lines = _lines(picture, centres[0, Y] + _DOWN_A_TILE * height)
        faces = _sampled(lines, np.add.outer(centres[:, X], _ACROSS_A_FACE * pitch))
        gaps = _sampled(lines, np.add.outer(centres[:-1, X], _ACROSS_A_GAP * pitch))
        self.colours: Pixels = np.median(faces, axis=2)
        # A depth is a distance from the page's colour. A letter, or two keys, give a face none.
        self._face_depths = distance(faces, page.colour).min(axis=2)
        between = np.pad(distance(gaps, page.colour).min(axis=2), ((0, 0), (1, 1)), mode="edge")
        self._gap_depths = np.stack([between[:, :-1], between[:, 1:]], axis=2)  # left and right

    @property
    def in_view(self) -> float:
        return len(self.colours) / LINES

    @property
    def tiles(self) -> Flags:
        """The faces that stand out from the page more than the gaps beside them."""
        return np.asarray(self._face_depths > self._gap_depths.max(axis=2) + SAME_COLOUR)

    @property
    def covered(self) -> Floats:
        """For each tile, the share of its height at which the gaps on both sides are hidden."""
        return np.asarray(
            ((self._gap_depths.min(axis=2) > self._tolerance) & ~self.tiles).sum(axis=0) / LINES
        )


def height_of(tiles: Flags) -> float:
    """Return the share of a row's height at which most of its tiles are flagged."""
    return float(np.sum(tiles.mean(axis=1) > 0.5) / LINES)


def shows_tiles(picture: Image.Image, columns: Floats, y: float) -> bool:
    """Tell whether a line has even faces at most of these columns, and edges between them."""
    line = _lines(picture, np.array([y]))
    if not len(line):
        return False
    pitch = columns[0, 1] - columns[0, 0]
    faces, gaps = (
        np.ptp(_sampled(line, np.add.outer(columns[:, :-1], shares * pitch))[0], axis=2).max(axis=2)
        for shares in (_ACROSS_A_FACE, _FROM_FACE_TO_FACE)
    )
    return bool(np.mean(gaps > faces + SAME_COLOUR / 2) > 0.6)


def _lines(picture: Image.Image, heights: Floats) -> Pixels:
    inside = heights[(heights >= 0) & (heights < picture.height)].astype(int).tolist()
    lines = [np.asarray(picture.crop((0, y, picture.width, y + 1))) for y in inside]
    return np.array(lines, np.float32).reshape(-1, picture.width, 3)


def _sampled(lines: Pixels, places: Floats) -> Pixels:
    return lines.take(places.astype(int), axis=1, mode="clip")
