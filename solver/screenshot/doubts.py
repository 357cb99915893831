"""Tiles that the player should check, because of how they look. Each array is by row and place."""

import numpy as np

from solver.engine.types import Flags, Floats, Indices

from .cells import Cell
from .grid import Grid
from .played import looks_empty

CLEAR_LETTER = 0.85  # A shape that is less like its letter than this is in doubt.
SURE_LETTER = 0.93  # Where many are unclear a blur may pass for a letter, so this is asked instead.
MANY = 0.25  # This is a share of the tiles.
CLEAR_FACE = 0.8
CLEAR_WIDE_FACE = 0.7  # In a low tile the letter itself reaches into the face.
CROSSED_OUT = 0.15  # A tile is in doubt if something lies across this share of its height.
FAINT_INK = 60
# A faded tile has less than these shares of what is usual for its meaning.
FADED_CONTRAST = 0.6
FADED_DEPTH = 0.4


def unclear(looks: Floats, letters: Indices) -> Flags:
    """Flag the tiles whose letter, as it was settled, is a poor likeness or was not the likest."""
    look = np.take_along_axis(looks, letters[..., np.newaxis], axis=2)[..., 0]
    least = SURE_LETTER if np.mean(look < CLEAR_LETTER) > MANY else CLEAR_LETTER
    return np.asarray(look < np.maximum(looks.max(axis=2), least))


def covered(rows: list[list[Cell]], grid: Grid) -> Flags:
    uneven = np.array([[cell.evenness < CLEAR_FACE for cell in row] for row in rows])
    crossed = np.array([grid.strip(number).covered > CROSSED_OUT for number in range(len(rows))])
    return np.asarray(uneven | crossed)


def faded(rows: list[list[Cell]], meanings: Indices) -> Flags:
    """Flag the tiles whose letter or face is faint, since their colour cannot be trusted."""
    contrasts = np.array([[cell.contrast for cell in row] for row in rows])
    depths = np.array([[cell.depth for cell in row] for row in rows])
    is_faint = contrasts < np.maximum(FADED_CONTRAST * _usual(contrasts, meanings), FAINT_INK)
    return np.asarray(is_faint | (depths < FADED_DEPTH * _usual(depths, meanings)))


def obscured(cells: list[Cell], meanings: Indices) -> Flags:
    """Flag, in a flat list of tiles, those that something lies over or whose letter has faded."""
    contrasts = np.array([cell.contrast for cell in cells])
    is_faint = contrasts < FADED_DEPTH * _usual(contrasts, meanings)
    return np.asarray(is_faint | [cell.evenness < CLEAR_WIDE_FACE for cell in cells])


def _usual(values: Floats, meanings: Indices) -> Floats:
    """Return, for each tile, a good value among the tiles that mean the same."""
    usual = np.zeros_like(values)
    for meaning in np.unique(meanings):
        usual[meanings == meaning] = np.percentile(values[meanings == meaning], 75)
    return usual


def perhaps_only_typed(rows: list[list[Cell]], grid: Grid) -> Flags:
    flags = np.zeros((len(rows), grid.width), bool)
    flags[-1] = rows[-1][-1].letter is None or all(looks_empty(cell, grid) for cell in rows[-1])
    return flags
