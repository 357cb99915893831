"""Where a picture has boxes of one size in rows and columns: boards, but keyboards too."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage
from scipy.sparse.csgraph import connected_components

from solver.engine.types import Flags, Floats

X, Y = 0, 1
FIRST_LOOK_PIXELS = 1_100_000
ROUGH_LOOK_PIXELS = 300_000  # So few show a blurred edge as sharp, and little noise.
EDGES = (10, 5, 24)  # After the usual edge come faint tiles, and then noisy ones.
MOST_COLUMNS = 8
SMALLEST_BOX = 10  # pixels
MOST_BOXES = 700  # The largest are kept, so that a busy picture takes no longer.
LEAST_FILL = 0.4  # A tile's face covers this much of its box. Its letter takes up the rest.
SIZE_TOLERANCE = 0.2  # An empty tile's face is smaller than a filled one's, by its border.
PITCH_TOLERANCE = 0.1
SHAPE_TOLERANCE = 0.17
LINED_UP = 0.15  # Centres in a line are off by at most this share of a box.
WIDEST_PITCH = 1.7  # The next box is at most this many boxes away, centre to centre.


@dataclass(frozen=True)
class Lattice:
    """Evenly spaced tiles. Each pair of figures is across and down, in the picture's pixels."""

    first: Floats  # This is the centre of the top left tile.
    pitch: Floats
    tile: Floats
    columns: int
    rows: int

    @classmethod
    def through(cls, centres: Floats, sizes: Floats, pitch: Floats) -> Self:
        """Fit a lattice to boxes whose pitch is roughly known."""
        steps = np.rint((centres - centres.min(axis=0)) / pitch)
        fitted = [
            np.polyfit(steps[:, axis], centres[:, axis], 1)[0] if steps[:, axis].any() else rough
            for axis, rough in enumerate(pitch)
        ]
        first = np.median(centres - steps * fitted, axis=0)
        columns, rows = steps.max(axis=0).astype(int) + 1
        return cls(first, np.array(fitted), np.median(sizes, axis=0), int(columns), int(rows))

    @property
    def area(self) -> float:
        return float(self.tile.prod() * self.columns * self.rows)

    def centre(self, column: int, row: int) -> Floats:
        return np.asarray(self.first + self.pitch * (column, row))

    def is_like(self, other: "Lattice") -> bool:
        same_pitch = np.isclose(self.pitch[X], other.pitch[X], rtol=PITCH_TOLERANCE)
        return bool(same_pitch and np.allclose(self.tile, other.tile, rtol=SIZE_TOLERANCE))


def find_lattices(picture: Image.Image, factor: int, edge: int) -> list[Lattice]:
    """Return the lattices that are not keyboards, largest first."""
    centres, sizes = find_boxes(picture, factor, edge)
    if not len(centres):
        return []
    neighbours = Neighbours(centres, sizes, LINED_UP)
    count, groups = connected_components(neighbours.beside | neighbours.below, directed=False)
    found = (neighbours.lattice(groups == group) for group in range(count))
    return sorted(filter(None, found), key=lambda lattice: -lattice.area)


def find_boxes(
    picture: Image.Image, factor: int, edge: int, widest: int = 2
) -> tuple[Floats, Floats]:
    """Return the centres and sizes of the even patches of colour that are about square.

    The picture is first shrunk by `factor`. Pixels that differ by more than `edge` part two boxes.
    """
    return boxes_in(~_edges(np.asarray(picture.reduce(factor)), edge), factor, widest)


def boxes_in(faces: Flags, factor: int, widest: int) -> tuple[Floats, Floats]:
    regions, _ = ndimage.label(faces)
    areas = np.bincount(regions.ravel())
    areas[0] = 0
    # Noise makes countless specks, which are dropped before anything is done for each.
    kept = np.flatnonzero(areas >= LEAST_FILL * SMALLEST_BOX**2)
    kept = kept[np.argsort(-areas[kept], kind="stable")[:MOST_BOXES]]
    numbers = np.zeros(len(areas), np.int32)
    numbers[kept] = np.arange(1, len(kept) + 1)
    spans = [(x.start, y.start, x.stop, y.stop) for y, x in ndimage.find_objects(numbers[regions])]
    corners = np.array(spans, float).reshape(-1, 2, 2)
    sizes = corners[:, 1] - corners[:, 0] + 1  # The edge took one pixel of each.
    is_box = (sizes.min(axis=1) >= SMALLEST_BOX) & (sizes.max(axis=1) <= widest * sizes.min(axis=1))
    is_box &= areas[kept] >= LEAST_FILL * sizes.prod(axis=1)
    return factor * (corners[:, 0] + sizes / 2)[is_box], factor * sizes[is_box]


def _edges(pixels: NDArray[np.uint8], edge: int) -> Flags:
    edges = np.zeros(pixels.shape[:2], bool)
    for channel in np.moveaxis(pixels, 2, 0).astype(np.int16, order="C"):
        edges[:, :-1] |= np.abs(np.diff(channel, axis=1)) > edge
        edges[:-1] |= np.abs(np.diff(channel, axis=0)) > edge
    return edges


class Neighbours:
    """For each pair of boxes, whether the second is the next along from the first."""

    def __init__(self, centres: Floats, sizes: Floats, lined_up: float) -> None:
        self._centres, self._sizes = centres, sizes
        self.offsets = centres[np.newaxis] - centres[:, np.newaxis]
        larger = np.maximum(sizes[np.newaxis], sizes[:, np.newaxis])
        difference = np.abs(sizes[np.newaxis] - sizes[:, np.newaxis])
        alike = (difference <= SIZE_TOLERANCE * larger).all(axis=2)
        shapes = np.log(sizes[:, X] / sizes[:, Y])  # A key can be of a tile's size, but is taller.
        alike &= np.abs(shapes[np.newaxis] - shapes[:, np.newaxis]) < SHAPE_TOLERANCE
        steps = self.offsets / larger
        is_next = (steps > 0.9) & (steps < WIDEST_PITCH)
        in_line = np.abs(steps) < lined_up
        self.beside = alike & is_next[..., X] & in_line[..., Y]
        # A keyboard's long rows can line up with the board, just under it.
        _, runs = connected_components(self.beside, directed=False)
        is_long = np.bincount(runs)[runs] > MOST_COLUMNS
        self.below = alike & is_next[..., Y] & in_line[..., X] & np.equal.outer(is_long, is_long)
        self._in_a_row = self.beside.any(axis=0) | self.beside.any(axis=1)
        askew = ~in_line[..., X] & (np.abs(steps[..., X]) < 0.8)
        under_long = in_line[..., X] & is_long[:, np.newaxis]
        self._like_keys = alike & is_next[..., Y] & (askew | under_long)

    def lattice(self, members: Flags) -> Lattice | None:
        members = members & self._in_a_row  # A toast can be just like a tile, but stands alone.
        pairs = np.outer(members, members)
        across, down = self.offsets[self.beside & pairs, X], self.offsets[self.below & pairs, Y]
        if len(across) < 2:
            return None
        width, height = np.median(self._sizes[members], axis=0)
        pitch = np.median(across), np.median(down if len(down) else across - width + height)
        lattice = Lattice.through(self._centres[members], self._sizes[members], np.array(pitch))
        like_keys = self._like_keys[members].sum() + self._like_keys[:, members].sum()
        return None if lattice.rows <= 3 and like_keys >= lattice.columns else lattice
