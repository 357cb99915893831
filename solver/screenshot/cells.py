"""One place in a lattice, looked at closely: its colour, its surroundings and its letter."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from solver.engine.lazy import lazy
from solver.engine.types import Floats

from .lattices import Lattice, X, Y

SIDE = 64  # A tile is looked at in this many pixels, across and down.
SAME_COLOUR = 10  # Colours this close, in every channel, are one.
FAINTEST_INK = 16
CLEAR_INK = 45
SMALLEST_LETTER = 0.15  # This is a share of the tile's height.

# _OUT is how far out each pixel is: 0 in the middle of the tile, and 1 at its edge.
_PLACES = np.mgrid[-1 : 1 : SIDE * 1j, -1 : 1 : SIDE * 1j]
_OUT = np.abs(_PLACES).max(axis=0)
# The face is inside any border, even a round one, and mostly outside the letter.
_FACE = (_OUT > 0.62) & (_OUT < 0.8) & (np.hypot(*_PLACES) < 0.88)
_MIDDLE = _OUT < 0.6
_RIM = _OUT > 0.93
_SIDES = np.array([(-1, 0), (1, 0), (0, -1), (0, 1)])
_CORNERS = np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)]) / 2
_ACROSS_A_GAP = np.linspace(0.44, 0.56, 7)  # These are shares of the pitch, from the centre.

Pixels = NDArray[np.float32]


def distance(colours: Pixels, other: Pixels) -> Pixels:
    apart = np.abs(colours - other)  # numpy is slow to reduce so short an axis.
    return np.asarray(np.maximum(np.maximum(apart[..., 0], apart[..., 1]), apart[..., 2]))


def _median(colours: Pixels) -> Pixels:
    """For so few, numpy's own spends most of its time on checks. A picture has 500 tiles."""
    return np.asarray(np.sort(colours.T)[:, len(colours) // 2])


class Cell:
    def __init__(self, picture: Image.Image, lattice: Lattice, column: int, row: int) -> None:
        self._picture = picture
        self._lattice = lattice
        self.centre = lattice.centre(column, row)

    @property
    def in_picture(self) -> bool:
        """Whether enough of it is there to show its colour, and some of its letter."""
        reach = 0.1 * self._lattice.tile
        return bool(np.all((self.centre >= reach) & (self.centre + reach <= self._picture.size)))

    @property
    def is_whole(self) -> bool:
        return len(self.crossings) == len(_SIDES)

    @lazy
    def _pixels(self) -> Pixels:
        half = self._lattice.tile / 2
        corners = np.rint([self.centre - half, self.centre + half]).astype(int)
        last = np.array(self._picture.size)
        seen = np.array([np.clip(corners[0], 0, last - 1), np.clip(corners[1], 1, last)])
        tile = self._picture.crop(tuple(seen.ravel().tolist()))
        if (cut_off := np.abs(corners - seen)).any():  # The picture's edge is carried on outwards.
            margins = [cut_off[:, Y], cut_off[:, X], (0, 0)]
            tile = Image.fromarray(np.pad(np.asarray(tile), margins, mode="edge"))
        return np.asarray(tile.resize((SIDE, SIDE), Image.Resampling.BILINEAR), np.float32)

    @lazy
    def _face(self) -> Pixels:
        return self._pixels.reshape(-1, 3).compress(_FACE.ravel(), axis=0)

    @lazy
    def colour(self) -> Pixels:
        return _median(self._face)

    @lazy
    def evenness(self) -> float:
        """The share of its face that has its colour. A toast or a scribble lowers that."""
        return self.share_of(self.colour, 3 * SAME_COLOUR)

    def share_of(self, colour: Pixels, tolerance: int = SAME_COLOUR) -> float:
        return float(np.mean(distance(self._face, colour) <= tolerance))

    @lazy
    def crossings(self) -> Pixels:
        """The colours along a short line across the gap, for each side that is in the picture."""
        steps = _SIDES[:, np.newaxis] * _ACROSS_A_GAP[:, np.newaxis] * self._lattice.pitch
        lines = (self.centre + steps).astype(int)
        inside = lines[((lines >= 0) & (lines < self._picture.size)).all(axis=(1, 2))]
        colours = [self._picture.getpixel((x, y)) for x, y in inside.reshape(-1, 2).tolist()]
        return np.array(colours, np.float32).reshape(-1, len(_ACROSS_A_GAP), 3)

    @property
    def gaps(self) -> Pixels:
        """The colours halfway to its neighbours."""
        return self.crossings[:, len(_ACROSS_A_GAP) // 2]

    @lazy
    def corners(self) -> Pixels:
        """The colours where it meets three neighbours, which show the page even between discs."""
        places = self.centre + _CORNERS * self._lattice.pitch
        inside = places[((places >= 0) & (places < self._picture.size)).all(axis=1)]
        colours = [self._picture.getpixel((x, y)) for x, y in inside.astype(int).tolist()]
        return np.array(colours, np.float32).reshape(-1, 3)

    @lazy
    def depth(self) -> float:
        """How far its colour is from the page's at its corners, which is lit as it is."""
        depths = distance(self.corners, self.colour)
        return float(np.percentile(depths, 70)) if len(depths) else 255

    @property
    def outline(self) -> float:
        """How far its left and right edges stand out from its face, or from the gaps."""
        across = self.crossings[:2]
        return float(distance(across, self.colour).max(initial=0))

    @lazy
    def ink(self) -> Pixels:
        """The colour in its middle that is least like its own, specks aside."""
        middle = self._pixels.reshape(-1, 3).compress(_MIDDLE.ravel(), axis=0)
        furthest = np.argsort(distance(middle, self.colour))[-len(middle) // 40 :]
        return _median(middle[furthest])

    @lazy
    def contrast(self) -> float:
        return float(distance(self.ink, self.colour))

    @lazy
    def letter(self) -> Floats | None:
        """How much ink each pixel of its letter has, or None if no letter stands clear in it."""
        grain = float(np.median(distance(self._face, self.colour)))
        if self.contrast < min(FAINTEST_INK + 5 * grain, CLEAR_INK):
            return None
        direction = self.ink - self.colour
        inked = np.clip((self._pixels - self.colour) @ direction / (direction @ direction), 0, 1)
        marks, _ = ndimage.label(inked > 0.5)
        # A border or a toast reaches the rim, and a speck is small. Neither is part of a letter.
        is_part = np.bincount(marks.ravel()) >= 5
        is_part[0] = is_part[marks[_RIM]] = False
        is_part &= np.isin(np.arange(len(is_part)), marks[_OUT < 0.85])
        letter = is_part[marks]
        if np.count_nonzero(letter.any(axis=1)) < SMALLEST_LETTER * SIDE:
            return None
        return np.asarray(inked * ndimage.binary_dilation(letter), float)

    @property
    def aspect(self) -> float:
        """The tile's width over its height, by which its letter has been squeezed."""
        width, height = self._lattice.tile
        return float(width / height)
