"""The board in a picture: which tiles belong to it, and which of its rows have been played."""

from collections.abc import Iterable
from functools import cache, partial

import numpy as np
from PIL import Image

from solver.engine.board import USUAL_GUESSES
from solver.engine.types import InputError

from .cells import SAME_COLOUR, Cell, Pixels, distance
from .lattices import MOST_COLUMNS, Lattice, X, Y, find_lattices
from .palette import is_neutral
from .picture import shrinking

FIRST_LOOK_PIXELS = 1_100_000
EDGES = (10, 5, 24)  # After the usual edge come faint tiles, and then noisy ones.
COLUMNS = range(4, MOST_COLUMNS + 1)
MOST_GROWTH = 6  # rows or columns

NO_GAME = "No game was found in that picture. It should show the board, with nothing over it."
SEVERAL_BOARDS = "That picture shows several boards. Only a game with one can be read."


class Grid:
    """A lattice, grown over the tiles that were missed: those under a toast or a scribble."""

    def __init__(self, picture: Image.Image, lattice: Lattice) -> None:
        self.lattice = lattice
        self._cell = cache(partial(Cell, picture, lattice))
        self._columns = list(range(lattice.columns))
        self._rows = list(range(min(lattice.rows, 3 * USUAL_GUESSES)))
        gaps = np.concatenate([cell.gaps for row in self.rows for cell in row])
        self.background: Pixels = np.median(gaps, axis=0)
        for step in (-1, 1):
            self._grow_rows(step)
        for step in (-1, 1):
            self._grow_columns(step)

    @property
    def rows(self) -> list[list[Cell]]:
        return [[self._cell(column, row) for column in self._columns] for row in self._rows]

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

    def join(self, other: Lattice) -> None:
        """Take in a lattice that is more of this board, beyond a row that is covered."""
        steps = (other.first - self.lattice.centre(self._columns[0], 0)) / self.lattice.pitch
        column, row = np.rint(steps).astype(int).tolist()
        first, last = min(self._rows[0], row), max(self._rows[-1], row + other.rows - 1)
        if not column and np.allclose(steps, (0, row), atol=0.2) and last - first < USUAL_GUESSES:
            self._rows = list(range(first, last + 1))

    def add_covered_top(self) -> None:
        """A board that ends in an empty row, and is one row short, may have its first covered."""
        above, below = (
            [self._cell(column, row) for column in self._columns]
            for row in (self._rows[0] - 1, self._rows[-1] + 1)
        )
        is_short = len(self._rows) == USUAL_GUESSES - 1 and not any(
            map(self.is_filled, self.rows[-1])
        )
        in_view = all(cell.in_picture for cell in above + below)
        if is_short and in_view and all(map(self.is_filled, above)):
            self._rows.insert(0, self._rows[0] - 1)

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
        if cell.share_of(self.background) > 0.02:  # The gap between two keys runs through it.
            return False
        across = cell.crossings
        is_gap = (distance(across, self.background) < distance(across, cell.colour)).any(axis=1)
        return bool(is_gap.sum() >= len(across) - 1 and is_gap.any())


def find_grid(picture: Image.Image) -> Grid:
    """Look at the picture ever more closely, until a board shows."""
    for factor in sorted({shrinking(picture, FIRST_LOOK_PIXELS), 1}, reverse=True):
        for edge in EDGES:
            if grid := _board_among(picture, find_lattices(picture, factor, edge)):
                return grid
    raise InputError(NO_GAME)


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
        if other.columns != grid.width or not other.is_like(grid.lattice):
            continue
        if not grid.overlaps(other, X):
            raise InputError(SEVERAL_BOARDS)
        if not grid.overlaps(other, Y):
            if grid.lattice.rows == other.rows == 1:
                raise InputError(NO_GAME)
            grid.join(other)
    grid.add_covered_top()
