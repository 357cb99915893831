"""Which rows of a board have been played, and whether any more may have been."""

import numpy as np

from solver.engine.board import USUAL_GUESSES
from solver.engine.types import InputError
from solver.language import gettext_lazy

from .cells import CLEAR_INK, SAME_COLOUR, Cell, Pixels, distance
from .grid import NO_GAME, Grid
from .palette import ONE_SHADE, hue_apart
from .strips import Strip, height_of

DIMMED = 110  # A dialog halves the contrast of the letters behind it, to less than this.
OUTLINE = 0.07  # An empty tile's outline is thinner than this share of its height.
TRACE = 0.25  # Tiles or a cover at this share of a row's height are a sign of a played row.

NOTHING_PLAYED = gettext_lazy("That board has no played row yet.")
ROW_HIDDEN = gettext_lazy(
    "A row of that board seems to be covered, faint or cut off. "
    "The picture should show every row, with nothing over it."
)


def has_letters(row: list[Cell]) -> bool:
    return 2 * sum(cell.letter is not None for cell in row) >= len(row)


def played_rows(grid: Grid) -> list[list[Cell]]:
    """Return the rows down to the last that is written, unless that has only been typed."""
    last = max(number for number, row in enumerate(grid.rows) if _is_written(row, grid))
    rows = grid.rows[: last + 1]
    if _is_only_typed(rows[-1], rows[:-1], grid):
        rows.pop()
    if not rows:
        raise InputError(NOTHING_PLAYED)
    if all(cell.letter is None for cell in rows[0]):  # It may be no row, and shift all the rest.
        raise InputError(ROW_HIDDEN)
    is_dimmed = all(cell.contrast < DIMMED for row in rows for cell in row)
    if is_dimmed and len(grid.rows) <= USUAL_GUESSES // 2:
        raise InputError(NO_GAME)
    return rows


def looks_empty(cell: Cell, grid: Grid) -> bool:
    if distance(cell.colour, _empty_colour(grid)) <= SAME_COLOUR or not grid.is_filled(cell):
        return True
    # In uneven light only the page close by will do, but a cover is like that too.
    is_uncovered = cell.letter is not None or cell.outline > SAME_COLOUR
    return is_uncovered and cell.depth <= SAME_COLOUR


def _empty_colour(grid: Grid) -> Pixels:
    """The bottom row shows it, unless that has letters, even ones that are cut off."""
    bottom = grid.rows[-1]
    is_inked = 2 * sum(cell.contrast >= CLEAR_INK for cell in bottom) >= len(bottom)
    return grid.background if is_inked or has_letters(bottom) else bottom[-1].colour


def _is_written(row: list[Cell], grid: Grid) -> bool:
    """A row whose letters are mostly covered still shows by its colours."""
    inked = (cell for cell in row if cell.contrast >= CLEAR_INK)
    return has_letters(row) or any(_is_coloured(cell, grid) for cell in inked)


def _is_coloured(cell: Cell, grid: Grid) -> bool:
    has_hue = bool(hue_apart(cell.colour, grid.background) > ONE_SHADE)
    return has_hue and not looks_empty(cell, grid)


def _is_only_typed(row: list[Cell], earlier: list[list[Cell]], grid: Grid) -> bool:
    before = [cell for cells in earlier for cell in cells]
    filled = [cell for cell in row if not looks_empty(cell, grid)]
    if row[-1].letter is None:  # Its word is not yet whole, unless the end of it is covered.
        is_scored = any(_are_alike(cell, other) for cell in filled for other in before)
        is_highlighted = all(_are_alike(cell, row[-1]) for cell in row)
        return not filled or (is_highlighted and not is_scored)
    # Some games show an absent letter on an empty tile, so a whole word may yet have been scored.
    shows_absent_so = any(looks_empty(cell, grid) for cell in before)
    is_faded = all(cell.contrast < CLEAR_INK for cell in row)
    return not (filled or shows_absent_so or is_faded)


def _are_alike(cell: Cell, other: Cell) -> bool:
    return bool(distance(cell.colour, other.colour) <= SAME_COLOUR)


def check_nothing_above(grid: Grid) -> None:
    """Refuse a board that may have lost its top: there are traces of it, or the rest is short."""
    missing = USUAL_GUESSES - len(grid.rows)
    for strip in map(grid.strip, range(-missing, 0)):
        if height_of(strip.tiles) > TRACE * strip.in_view:
            raise InputError(ROW_HIDDEN)
    if missing > 0 and any(map(has_letters, grid.rows)) and _lacks_its_top(grid):
        raise InputError(ROW_HIDDEN)


def _lacks_its_top(grid: Grid) -> bool:
    """Tell whether a short board has a word above it, or plainly ends too soon."""
    if sum(cell.in_picture and cell.letter is not None for cell in grid.row(-1)) >= grid.width - 1:
        return True
    last, after = grid.rows[-1], grid.row(len(grid.rows))
    if not all(cell.is_whole for cell in after):
        return False
    if len(grid.rows) == USUAL_GUESSES - 1 and _is_covered(grid.strip(-1)):
        return True
    return not has_letters(last) and _is_blank(after, last)  # After a word, rows may be unseen.


def _is_covered(strip: Strip) -> bool:
    return bool(np.count_nonzero(strip.covered > TRACE) > 1)


def _is_blank(row: list[Cell], empty: list[Cell]) -> bool:
    """Tell whether a row lacks the outlines that an empty one has."""
    outline, usual = (np.median([cell.outline for cell in cells]) for cells in (row, empty))
    return bool(outline < usual / 4)


def check_nothing_below(grid: Grid, rows: list[list[Cell]]) -> None:
    """Refuse a board that has traces of another played row, after those that were read."""
    if len(rows) < len(grid.rows) and _is_blank(grid.row(len(rows)), grid.rows[-1]):
        raise InputError(ROW_HIDDEN)
    scored = [cell.colour for row in rows for cell in row if not looks_empty(cell, grid)]
    for number in range(len(rows), USUAL_GUESSES):
        strip = grid.strip(number)
        is_scored = hue_apart(strip.colours, grid.background) > ONE_SHADE
        for colour in scored:
            is_scored |= distance(strip.colours, colour) <= SAME_COLOUR
        # A lone row can stand right above its keyboard, which looks like a cover.
        is_covered = number == len(rows) and len(grid.rows) > 1 and _is_covered(strip)
        is_missed = number >= len(grid.rows) and height_of(strip.tiles) > TRACE
        if is_covered or is_missed or height_of(strip.tiles & is_scored) > OUTLINE:
            raise InputError(ROW_HIDDEN)
