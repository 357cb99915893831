"""The board in a picture: which tiles belong to it, and which of its rows have been played."""

from collections.abc import Iterable
from functools import cache, partial
from itertools import product

import numpy as np
from PIL import Image

from solver.engine.board import USUAL_GUESSES
from solver.engine.types import InputError
from solver.language import gettext_lazy

from .cells import SAME_COLOUR, Cell, Pixels, distance
from .lattices import (
    EDGES,
    FIRST_LOOK_PIXELS,
    MOST_COLUMNS,
    ROUGH_LOOK_PIXELS,
    Lattice,
    X,
    Y,
    find_lattices,
)
from .palette import is_neutral
from .picture import shrinking
from .strips import Page, Strip

COLUMNS = range(4, MOST_COLUMNS + 1)
MOST_GROWTH = 6  # rows or columns

NO_GAME = gettext_lazy(
    "No game was found in that picture. It should show the board, with nothing over it."
)
SEVERAL_BOARDS = gettext_lazy(
    "That picture seems to show several boards, but they could not be made out. "
    "Is it sharp, and are its words as long as this list's?"
)


class Grid:
    """A lattice, grown over the tiles that were missed: those under a toast or a scribble."""

    def __init__(self, picture: Image.Image, lattice: Lattice) -> None:
        self._picture, self.lattice = picture, lattice
        self._cell = cache(partial(Cell, picture, lattice))
        self._columns = list(range(lattice.columns))
        self._rows = list(range(min(lattice.rows, 3 * USUAL_GUESSES)))
        cells = [cell for row in self.rows for cell in row]
        gaps = np.concatenate([cell.gaps for cell in cells])
        corners = np.concatenate([cell.corners for cell in cells])
        # One row, closely cropped, has no corners in the picture.
        self.background: Pixels = np.median(corners if len(corners) else gaps, axis=0)
        unevenness = float(np.median(distance(gaps, self.background)))
        self._page = Page(self.background, SAME_COLOUR + 5 * unevenness)
        for step in (-1, 1):
            self._grow_rows(step)
        for step in (-1, 1):
            self._grow_columns(step)

    @property
    def rows(self) -> list[list[Cell]]:
        return [self.row(number) for number in range(len(self._rows))]

    def row(self, number: int) -> list[Cell]:
        """Return a row by its number from the top, even one that lies beyond the board."""
        return [self._cell(column, self._rows[0] + number) for column in self._columns]

    def strip(self, number: int) -> Strip:
        centres = np.array([cell.centre for cell in self.row(number)])
        return Strip(self._picture, centres, self.lattice.tile[Y], self._page)

    @property
    def width(self) -> int:
        return len(self._columns)

    def is_filled(self, cell: Cell) -> bool:
        return bool(distance(cell.colour, self.background) > SAME_COLOUR)

    def overlaps(self, other: Lattice, axis: int) -> bool:
        ends = (self._columns[0], self._rows[0]), (self._columns[-1], self._rows[-1])
        first, last = (self.lattice.centre(*end)[axis] for end in ends)
        reach = self.lattice.pitch[axis] / 2
        others_last = other.centre(other.columns - 1, other.rows - 1)[axis]
        return bool(other.first[axis] < last + reach and others_last > first - reach)

    def has_letters_beside(self) -> bool:
        """Tell whether the top row runs on, into a board that is a little out of step."""
        left, right = self._columns[0], self._columns[-1]
        pairs = (left - 2, left - 1), (right + 1, right + 2)
        sides = ([self._cell(column, self._rows[0]) for column in pair] for pair in pairs)
        return any(all(map(self._is_lettered_tile, side)) for side in sides)

    def _is_lettered_tile(self, cell: Cell) -> bool:
        return cell.in_picture and self.is_filled(cell) and cell.letter is not None

    def join(self, other: Lattice) -> bool:
        """Take in a lattice that is more of this board, beyond a row that is covered."""
        steps = (other.first - self.lattice.centre(self._columns[0], 0)) / self.lattice.pitch
        column, row = np.rint(steps).astype(int).tolist()
        first, last = min(self._rows[0], row), max(self._rows[-1], row + other.rows - 1)
        fits = np.allclose(steps, (column, row), atol=0.2) and last - first < USUAL_GUESSES
        if fits:
            self._rows = list(range(first, last + 1))
        return fits

    def _grow_rows(self, step: int) -> None:
        for _ in range(MOST_GROWTH):
            row = self._rows[0 if step < 0 else -1] + step
            cells = [self._cell(column, row) for column in self._columns]
            # Only below the board can a keyboard be mistaken for more of it.
            if not (self._are_tiles(cells) or (step < 0 and self._are_faint_tiles(cells))):
                return
            self._rows = sorted([*self._rows, row])

    def _grow_columns(self, step: int) -> None:
        pairs = zip(self._rows, self.rows, strict=True)
        filled = [row for row, cells in pairs if any(map(self.is_filled, cells))]
        for _ in range(MOST_GROWTH if filled else 0):
            column = self._columns[0 if step < 0 else -1] + step
            if not self._are_tiles(self._cell(column, row) for row in filled):
                return
            self._columns = sorted([*self._columns, column])

    def _are_tiles(self, cells: Iterable[Cell]) -> bool:
        return bool(np.mean([self._is_tile(cell) for cell in cells]) > 0.7)

    def _are_faint_tiles(self, cells: list[Cell]) -> bool:
        """Where grey is much like the background, a row shows by its letters or its colours."""
        if not all(cell.in_picture for cell in cells):
            return False
        tiles = [cell for cell in cells if self._is_tile(cell)]
        if any(not is_neutral(tile.colour) for tile in tiles):
            return all(cell.evenness > 0.5 for cell in cells)
        return bool(tiles) and all(cell.letter is not None for cell in cells)

    def _is_tile(self, cell: Cell) -> bool:
        """A tile has one colour of its own, and the background shows on most of its sides."""
        if not cell.in_picture or not self.is_filled(cell) or cell.evenness < 0.5:
            return False
        like_page = max(SAME_COLOUR, int(distance(cell.colour, self.background)) // 4)
        if cell.share_of(self.background, like_page) > 0.02:  # A gap between keys runs through it.
            return False
        across = cell.crossings
        is_gap = (distance(across, self.background) < distance(across, cell.colour)).any(axis=1)
        return bool(is_gap.sum() >= len(across) - 1 and is_gap.any())


def find_grid(picture: Image.Image) -> Grid:
    """Look at the picture in several ways until a whole board shows, or take the most of one."""
    found: list[Grid] = []
    factors = shrinking(picture, FIRST_LOOK_PIXELS), shrinking(picture, ROUGH_LOOK_PIXELS), 1
    for factor, edge in product(dict.fromkeys(factors), EDGES):
        if found and factor < factors[0]:  # The full size is slow, and only for tiny tiles.
            break
        if grid := _board_among(picture, find_lattices(picture, factor, edge)):
            # A look that made out only part of this board may have missed another.
            if grid.lattice.rows >= USUAL_GUESSES and grid.lattice.columns == grid.width:
                return grid
            found.append(grid)
    if not found:
        raise InputError(NO_GAME)
    return max(found, key=lambda grid: grid.width * min(len(grid.rows), USUAL_GUESSES))


def _board_among(picture: Image.Image, lattices: list[Lattice]) -> Grid | None:
    for lattice in lattices[:3]:
        if lattice.columns > MOST_COLUMNS:
            if lattice.rows > 4:
                raise InputError(SEVERAL_BOARDS)
            continue
        grid = Grid(picture, lattice)
        if grid.width in COLUMNS:
            _gather(grid, lattices)
            return grid
    return None


def _gather(grid: Grid, lattices: list[Lattice]) -> None:
    """Rows like the board's are another board if beside it, and examples if each stands alone."""
    for other in lattices:
        if not other.is_like(grid.lattice):
            continue
        if not grid.overlaps(other, X):
            raise InputError(SEVERAL_BOARDS)
        if grid.overlaps(other, Y):
            continue
        is_as_wide = other.columns == grid.width
        if is_as_wide and grid.lattice.rows == other.rows == 1:
            raise InputError(NO_GAME)
        if not grid.join(other) and is_as_wide and other.rows > 1:
            raise InputError(SEVERAL_BOARDS)
    if len(grid.rows) > 3 and grid.has_letters_beside():  # Fewer may be a keyboard's.
        raise InputError(SEVERAL_BOARDS)
