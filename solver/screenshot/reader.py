"""The one entry: a picture's bytes in, and its played rows out."""

import numpy as np

from solver.engine.board import USUAL_GUESSES, Clue
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import GREEN
from solver.engine.types import Flags, Floats, InputError

from . import Lettered, Squares
from .cells import FAINTEST_INK, SAME_COLOUR, Cell, distance
from .evidence import candidates, settle
from .grid import NO_GAME, Grid, find_grid
from .letters import likeness
from .palette import colourings, is_neutral, odd_ones_out, untinted
from .picture import open_picture

COST_OF_UNLIKENESS = 40  # A letter costs this much for each unit of likeness below the likest.
CLEAR_LETTER = 0.85  # A shape that is less like its letter than this is in doubt.
SOME_LETTER = 0.7  # Below this it tells nothing.
CLEAR_FACE = 0.8
DIMMED = 110  # A dialog halves the contrast of the letters behind it, to less than this.

NOTHING_PLAYED = "That board has no played row yet."
UNREADABLE = "The letters in that picture could not be read. Are they this word list's?"


def read_screenshot(data: bytes, lexicon: Lexicon) -> Lettered | Squares:
    grid = find_grid(open_picture(data))
    lettered = any(map(_has_letters, grid.rows))
    rows = _played(grid) if lettered else _coloured_squares(grid)
    if grid.width != lexicon.length:
        raise InputError(
            f"That picture has rows of {grid.width} tiles, and this list's words have "
            f"{lexicon.length} letters."
        )
    if len(rows) > USUAL_GUESSES:
        raise InputError(f"That picture has {len(rows)} rows, and a game only {USUAL_GUESSES}.")
    if not lettered:
        return _read_squares(rows)
    reading = _read_letters(rows, grid, lexicon)
    if any(row.won for row in reading.rows[:-1]):
        raise InputError("That picture has rows after a winning one, so it is not one game.")
    return reading


def _has_letters(row: list[Cell]) -> bool:
    return 2 * sum(cell.letter is not None for cell in row) >= len(row)


def _is_written(row: list[Cell]) -> bool:
    """A row whose letters are mostly covered still shows by its colours."""
    marked = (cell for cell in row if cell.contrast >= FAINTEST_INK)
    return _has_letters(row) or any(not is_neutral(cell.colour) for cell in marked)


def _played(grid: Grid) -> list[list[Cell]]:
    """Return the rows down to the last that is written, unless that has only been typed."""
    shown = [n for n, row in enumerate(grid.rows) if _is_written(row) or _is_filled(row, grid)]
    last = max(number for number in shown if _is_written(grid.rows[number]))
    rows = grid.rows[shown[0] : last + 1]
    if rows[-1][-1].contrast < FAINTEST_INK:  # Its word is not yet whole.
        rows = rows[:-1]
    elif all(_looks_empty(cell, grid) for cell in rows[-1]):
        # Some games show an absent letter on an empty tile, so a full row may yet be scored.
        shows_absent_so = any(_looks_empty(cell, grid) for row in rows[:-1] for cell in row)
        rows = rows if shows_absent_so else rows[:-1]
    if not rows:
        raise InputError(NOTHING_PLAYED)
    if len(grid.rows) < USUAL_GUESSES and all(
        cell.contrast < DIMMED for row in rows for cell in row
    ):
        raise InputError(NO_GAME)
    return rows


def _is_filled(row: list[Cell], grid: Grid) -> bool:
    return 2 * sum(map(grid.is_filled, row)) >= len(row)


def _looks_empty(cell: Cell, grid: Grid) -> bool:
    bottom = grid.rows[-1]
    empty = grid.background if _has_letters(bottom) else bottom[-1].colour
    return bool(distance(cell.colour, empty) <= SAME_COLOUR) or not grid.is_filled(cell)


def _coloured_squares(grid: Grid) -> list[list[Cell]]:
    if all(is_neutral(cell.colour) for row in grid.rows for cell in row):
        raise InputError(NOTHING_PLAYED if len(grid.rows) >= USUAL_GUESSES else NO_GAME)
    return grid.rows


def _read_squares(rows: list[list[Cell]]) -> Squares:
    best = colourings(np.array([cell.colour for row in rows for cell in row]))[0]
    colours = [tuple(row) for row in np.reshape(best.colours, (len(rows), -1)).tolist()]
    is_finished = len(rows) == USUAL_GUESSES or set(colours[-1]) == {GREEN}
    if best.cost or not is_finished:  # No result would look like this.
        raise InputError(NO_GAME)
    return Squares(tuple(colours))


def _read_letters(rows: list[list[Cell]], grid: Grid, lexicon: Lexicon) -> Lettered:
    looks = np.array([[_likeness(cell, lexicon) for cell in row] for row in rows])
    likest = looks.max(axis=2, keepdims=True)
    if np.mean(likest < CLEAR_LETTER) > 0.6:
        raise InputError(UNREADABLE)
    trust = np.clip((likest - SOME_LETTER) / (CLEAR_LETTER - SOME_LETTER), 0.01, 1)
    costs = COST_OF_UNLIKENESS * trust * (likest - looks)
    cells = [cell for row in rows for cell in row]
    faces = untinted(np.array([c.colour for c in cells]), np.array([c.ink for c in cells]))
    settled = settle([candidates(row, lexicon) for row in costs], colourings(faces), lexicon)

    odd = odd_ones_out(faces, sum((row.colours for row in settled.rows), ()))
    doubted = np.reshape(odd, (len(rows), -1)) | _unclear(looks, settled.rows, lexicon)
    doubted |= [[cell.evenness < CLEAR_FACE for cell in row] for row in rows]
    doubted[-1] |= all(_looks_empty(cell, grid) for cell in rows[-1])  # It may be only typed.
    unsure = settled.in_doubt | {(row, place) for row, place in np.argwhere(doubted).tolist()}
    return Lettered(tuple(settled.rows), tuple(sorted(unsure)))


def _unclear(looks: Floats, rows: list[Clue], lexicon: Lexicon) -> Flags:
    """Flag the tiles whose letter, as it was settled, is faint or was not the likest."""
    chosen = [[[lexicon.alphabet.letters.index(letter)] for letter in row.guess] for row in rows]
    look = np.take_along_axis(looks, np.array(chosen), axis=2)[..., 0]
    return np.asarray(look < np.maximum(looks.max(axis=2), CLEAR_LETTER))


def _likeness(cell: Cell, lexicon: Lexicon) -> Floats:
    letters = lexicon.alphabet.letters
    if cell.letter is None:
        return np.zeros(len(letters))
    return likeness(cell.letter, cell.aspect, letters, lexicon.spelling)
