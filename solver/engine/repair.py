"""Which single tile, recoloured, would bring words back."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .board import Row
from .patterns import COLOUR_NAMES
from .position import Position


@dataclass(frozen=True)
class Fix:
    row: int  # from 1
    tile: int  # from 1
    colour: int
    weight: float  # of the words that it brings back
    remaining: int
    likeliest: str


def find_fixes(position: Position) -> list[Fix]:
    """Every one-tile change after which some word fits the whole board, likeliest first."""
    lexicon, rows, weights = position.lexicon, position.board.rows, position.prior.weights
    patterns = np.array([lexicon.patterns(row.guess, lexicon.answers) for row in rows])
    misfits = patterns != np.array([[row.pattern] for row in rows], patterns.dtype)
    misses_one_row = misfits.sum(axis=0, dtype=np.uint8) == 1
    fixes = []
    for number, row in enumerate(rows):
        near = np.flatnonzero(misses_one_row & misfits[number])
        near_patterns = patterns[number, near]
        for place, colour in _slips(row):
            back = near[near_patterns == row.recoloured(place, colour).pattern]
            if len(back):
                likeliest = lexicon.words[back[weights[back].argmax()]]
                weight = float(weights[back].sum())
                fixes.append(Fix(number + 1, place + 1, colour, weight, len(back), likeliest))
    return sorted(fixes, key=lambda fix: -fix.weight)


def _slips(row: Row) -> Iterator[tuple[int, int]]:
    for place, tapped in enumerate(row.colours):
        yield from ((place, colour) for colour in range(len(COLOUR_NAMES)) if colour != tapped)
