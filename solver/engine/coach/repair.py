"""Which single tile, recoloured, would bring words back."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..board import Row
from ..patterns import COLOUR_NAMES, GREEN, YELLOW
from ..position import Position

DOUBT_ODDS = 20  # slips are uncommon, so a change must be this much likelier to be worth raising


@dataclass(frozen=True)
class Fix:
    row: int  # from 1
    tile: int  # from 1
    colour: int
    weight: float  # of the words that it brings back
    remaining: int
    likeliest: str  # empty if that word is never to be suggested


def find_fixes(position: Position) -> list[Fix]:
    """Every one-tile change after which some word fits the whole board, likeliest first."""
    lexicon, rows, weights = position.lexicon, position.board.rows, position.prior.weights
    patterns = np.array([lexicon.patterns(row.guess, lexicon.answers) for row in rows])
    misfits = patterns != np.array([[row.pattern] for row in rows], patterns.dtype)
    misses_one_row = misfits.sum(axis=0, dtype=np.uint8) == 1
    fixes = []
    for number, row in enumerate(rows):
        near = np.flatnonzero(misses_one_row & misfits[number])
        if not len(near):
            continue
        near_patterns = patterns[number, near]
        for place, colour in _slips(row):
            back = near[near_patterns == row.recoloured(place, colour).pattern]
            if len(back):
                leader = back[weights[back].argmax()]
                likeliest = lexicon.words[leader] if lexicon.suggestible[leader] else ""
                weight = float(weights[back].sum())
                fixes.append(Fix(number + 1, place + 1, colour, weight, len(back), likeliest))
    return sorted(fixes, key=lambda fix: -fix.weight)


def find_doubts(position: Position) -> list[Fix]:
    """When only rare words fit: the one-tile changes that bring back far likelier ones."""
    prior, words = position.prior, position.remaining
    if not len(words) or position.board.won or not prior.rare[words].all():
        return []
    enough = DOUBT_ODDS * prior.weights[words].sum()
    return [fix for fix in find_fixes(position) if fix.weight > enough]


def can_happen(row: Row) -> bool:
    """Whether any string of letters at all gives the guess these colours."""
    open_tiles = [tile for tile in zip(row.guess, row.colours, strict=True) if tile[1] != GREEN]
    for letter in set(row.guess):
        colours = [colour for other, colour in open_tiles if other == letter]
        if colours != sorted(colours, reverse=True):  # yellows are given from the left
            return False
        if colours.count(YELLOW) > len(open_tiles) - len(colours):  # nowhere else for it to be
            return False
    return True


def _slips(row: Row) -> Iterator[tuple[int, int]]:
    for place, tapped in enumerate(row.colours):
        yield from ((place, colour) for colour in range(len(COLOUR_NAMES)) if colour != tapped)
