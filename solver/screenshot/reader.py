"""The one entry: a picture's bytes in, and its played rows out."""

import numpy as np

from solver.engine.board import USUAL_GUESSES
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import GREEN
from solver.engine.types import Floats, InputError

from . import Lettered, Squares, doubts
from .cells import CLEAR_INK, Cell
from .doubts import CLEAR_FACE, CLEAR_LETTER
from .evidence import candidates, settle
from .grid import NO_GAME, Grid, find_grid
from .letters import likeness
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
from .straighten import straightened

COST_OF_UNLIKENESS = 40  # A letter costs this much for each unit of likeness below the likest.
SOME_LETTER = 0.7  # A shape that is less like any letter than this tells nothing.
MOSTLY = 0.6  # A picture is refused if this share of its letters is unclear.

UNREADABLE = (
    "The letters in that picture could not be read. Is it sharp, and are they this word list's?"
)


def read_screenshot(data: bytes, lexicon: Lexicon) -> Lettered | Squares:
    grid = find_grid(straightened(open_picture(data)))
    lettered = any(map(has_letters, grid.rows))
    rows = played_rows(grid) if lettered else _coloured_squares(grid)
    if grid.width != lexicon.length:
        raise InputError(
            f"That picture has rows of {grid.width} tiles, and this list's words have "
            f"{lexicon.length} letters."
        )
    if len(rows) > USUAL_GUESSES:
        raise InputError(
            f"That picture has {len(rows)} rows, and a game only {USUAL_GUESSES}. "
            "If it shows several boards, it cannot be read."
        )
    if not lettered:
        check_nothing_above(grid)
        return _read_squares(rows)
    reading = _read_letters(rows, grid, lexicon)
    if any(row.won for row in reading.rows[:-1]):
        raise InputError("That picture has rows after a winning one, so it is not one game.")
    check_nothing_above(grid)
    if not reading.rows[-1].won:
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
    words = [candidates(row, lexicon) for row in _letter_costs(looks)]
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
    return Lettered(tuple(settled.rows), tuple(sorted(unsure)))


def _letter_costs(looks: Floats) -> Floats:
    likest = looks.max(axis=2, keepdims=True)
    if np.mean(likest < CLEAR_LETTER) > MOSTLY:
        raise InputError(UNREADABLE)
    trust = np.clip((likest - SOME_LETTER) / (CLEAR_LETTER - SOME_LETTER), 0.01, 1)
    return np.asarray(COST_OF_UNLIKENESS * trust * (likest - looks))


def _looks(rows: list[list[Cell]], lexicon: Lexicon) -> Floats:
    """Return each tile's likeness to each letter, in the case that suits the whole board best."""
    both = np.array([[_likeness(cell, lexicon) for cell in row] for row in rows])
    return np.asarray(max(np.moveaxis(both, 2, 0), key=lambda case: case.max(axis=2).sum()))


def _likeness(cell: Cell, lexicon: Lexicon) -> Floats:
    letters = lexicon.alphabet.letters
    if cell.letter is None:
        return np.zeros((2, len(letters)))
    return likeness(cell.letter, cell.aspect, letters, lexicon.spelling)
