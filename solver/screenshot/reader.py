"""The one entry: a picture's bytes in, and its played rows out."""

import numpy as np
from PIL import Image

from solver.engine.board import USUAL_GUESSES
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import GREEN
from solver.engine.rules import MOST_GUESSES
from solver.engine.types import Floats, InputError
from solver.language import gettext

from . import Lettered, ReadRow, Squares, doubts
from .cells import CLEAR_INK, Cell
from .doubts import CLEAR_FACE
from .evidence import candidates, letter_costs, settle
from .grid import NO_GAME, SEVERAL_BOARDS, Grid, find_grid
from .layout import Layout, find_layout
from .letters import likeness_of
from .palette import colourings, is_neutral, odd_ones_out, untinted
from .picture import open_picture
from .played import (
    NOTHING_PLAYED,
    ROW_HIDDEN,
    check_nothing_above,
    check_nothing_below,
    has_letters,
    played_rows,
)
from .several import read_boards
from .straighten import straightened
from .tiers import KEYBOARD_ROWS, find_tiers


def read_screenshot(data: bytes, lexicon: Lexicon, boards: int = 1) -> Lettered | Squares:
    """Read every board in view. If the game has more `boards`, a lone one may be one of them."""
    taken = open_picture(data)
    upright = straightened(taken)
    picture, layout = _best_layout(taken, upright, lexicon.length)
    if layout and not layout.is_like_wordle:
        is_abreast = len(layout.columns) > 1
        is_tall = len(layout.lines) > USUAL_GUESSES + KEYBOARD_ROWS
        # In a photograph, one board may be all that could be made out of several.
        if is_abreast or (upright is taken and (is_tall or boards > 1)):
            tiers = find_tiers(picture, layout, lexicon)
            if is_abreast or len(tiers) > (1 if boards == 1 else 0):
                return read_boards(tiers, layout, lexicon)
    reading = _read_one(upright, lexicon)
    is_part = isinstance(reading, Lettered) and reading.guesses[-1] > USUAL_GUESSES
    if is_part and boards > 1:  # It is no whole Wordle, and has no layout as one of several.
        raise InputError(SEVERAL_BOARDS)
    return reading


def _best_layout(
    taken: Image.Image, upright: Image.Image, length: int
) -> tuple[Image.Image, Layout | None]:
    """Small tiles can seem to slope when they do not, so the picture is also tried as it came."""
    layout = find_layout(upright, length)
    if upright is taken or (layout and layout.is_like_wordle):
        return upright, layout
    other = find_layout(taken, length)
    return (
        (taken, other)
        if other and (not layout or other.found >= 0.9 * layout.found)
        else (upright, layout)
    )


def _read_one(picture: Image.Image, lexicon: Lexicon) -> Lettered | Squares:
    grid = find_grid(picture)
    lettered = any(map(has_letters, grid.rows))
    rows = played_rows(grid) if lettered else _coloured_squares(grid)
    if grid.width != lexicon.length:
        raise InputError(
            gettext(
                "That picture has rows of %(tiles)s tiles, "
                "and this list's words have %(length)s letters.",
                tiles=grid.width,
                length=lexicon.length,
            )
        )
    if len(rows) > USUAL_GUESSES:
        raise InputError(
            gettext(
                "That picture has %(rows)s rows, and a game only %(guesses)s. "
                "If it is one of several boards, choose its game first.",
                rows=len(rows),
                guesses=USUAL_GUESSES,
            )
        )
    if not lettered:
        check_nothing_above(grid)
        return _read_squares(rows)
    reading = _read_letters(rows, grid, lexicon)
    if any(clue.won for clue in reading.clues(0)[:-1]):
        raise InputError(
            gettext("That picture has rows after a winning one, so it is not one game.")
        )
    check_nothing_above(grid)
    if not reading.is_won(0):
        check_nothing_below(grid, rows)
    return reading


def _coloured_squares(grid: Grid) -> list[list[Cell]]:
    if all(is_neutral(cell.colour) for row in grid.rows for cell in row):
        raise InputError(NOTHING_PLAYED if len(grid.rows) >= USUAL_GUESSES else NO_GAME)
    cells = [cell for row in grid.rows for cell in row]
    has_ink = any(cell.contrast >= CLEAR_INK for cell in cells)
    ends_empty = not any(map(grid.is_filled, grid.rows[-1]))
    if has_ink or ends_empty or any(cell.evenness < CLEAR_FACE for cell in cells):
        raise InputError(ROW_HIDDEN)  # It is a board whose letters are mostly covered.
    return grid.rows


def _read_squares(rows: list[list[Cell]]) -> Squares:
    best = colourings(np.array([cell.colour for row in rows for cell in row]))[0]
    colours = [tuple(row) for row in np.reshape(best.colours, (len(rows), -1)).tolist()]
    is_finished = len(rows) == USUAL_GUESSES or set(colours[-1]) == {GREEN}
    if best.cost or not is_finished:  # No result would look like this.
        raise InputError(NO_GAME)
    return Squares(tuple(colours))


def _read_letters(rows: list[list[Cell]], grid: Grid, lexicon: Lexicon) -> Lettered:
    looks = _looks(rows, lexicon)
    words = [candidates(row, lexicon) for row in letter_costs(looks)]
    cells = [cell for row in rows for cell in row]
    colours, inks = np.array([(cell.colour, cell.ink) for cell in cells]).swapaxes(0, 1)
    faces = untinted(colours, inks, grid.background)
    settled = settle(words, colourings(faces), lexicon)

    meanings = np.array([row.colours for row in settled.rows])
    letters = np.array(
        [list(map(lexicon.alphabet.letters.index, row.guess)) for row in settled.rows]
    )
    doubted = (
        odd_ones_out(faces, meanings.ravel()).reshape(meanings.shape)
        | doubts.unclear(looks, letters)
        | doubts.covered(rows, grid)
        | doubts.faded(rows, meanings)
        | doubts.perhaps_only_typed(rows, grid)
    )
    unsure = settled.in_doubt | {(row, place) for row, place in np.argwhere(doubted).tolist()}
    read = tuple(
        ReadRow(
            clue.guess, (clue.colours,), tuple((0, p) for r, p in sorted(unsure) if r == number)
        )
        for number, clue in enumerate(settled.rows)
    )
    most = USUAL_GUESSES if len(grid.rows) == USUAL_GUESSES else MOST_GUESSES
    return Lettered(read, guesses=range(len(read), most + 1))


def _looks(rows: list[list[Cell]], lexicon: Lexicon) -> Floats:
    """Return each tile's likeness to each letter, in the case that suits the whole board best."""
    both = np.array([[likeness_of(cell, lexicon) for cell in row] for row in rows])
    return np.asarray(max(np.moveaxis(both, 2, 0), key=lambda case: case.max(axis=2).sum()))
