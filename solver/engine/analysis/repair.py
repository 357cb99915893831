"""Which single tile, recoloured, would bring words back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..board import Clue
from ..lexicon import Lexicon
from ..patterns import COLOUR_NAMES, GREEN, YELLOW
from ..position import Position
from ..types import Indices

DOUBT_ODDS = 20  # Slips are uncommon, so a change must be this much likelier to be worth raising.


@dataclass(frozen=True)
class Fix:
    """A new colour for one tile, with the words that would then fit the board."""

    row: int  # Rows and tiles count from 1.
    tile: int
    colour: int
    weight: float  # The words that it brings back weigh this much.
    remaining: int
    likeliest: str  # It is empty if that word is never to be suggested.


def find_fixes(position: Position) -> list[Fix]:
    """Find the one-tile changes that bring words back, if none fits."""
    return _changes(position) if position.dead_row else []


def _changes(position: Position) -> list[Fix]:
    """Find every one-tile change after which some word fits the whole board, likeliest first."""
    lexicon = position.lexicon
    rows = position.board.clues
    # Recolouring a row can bring back only the words that fit all the others.
    near = position.accepted_among(_missing_one_row(lexicon, rows))
    fixes = []
    for number, row in enumerate(rows):
        patterns = lexicon.patterns(row.guess, near)
        misfits = patterns != row.pattern
        words, patterns = near[misfits], patterns[misfits]
        if not len(words):
            continue
        for place, colour in _recolourings(row):
            fitting = words[patterns == row.recoloured(place, colour).pattern]
            if len(fitting):
                fixes.append(_fix(position, number, place, colour, fitting))
    return sorted(fixes, key=lambda fix: -fix.weight)


def _missing_one_row(lexicon: Lexicon, rows: Sequence[Clue]) -> Indices:
    words, misses = lexicon.answers, np.zeros(len(lexicon.answers), np.uint8)
    for row in rows:
        misses += lexicon.patterns(row.guess, words) != row.pattern
        if misses.max(initial=0) > 1:
            words, misses = words[misses <= 1], misses[misses <= 1]
    return words.compress(misses == 1)


def _fix(position: Position, row_index: int, place: int, colour: int, fitting: Indices) -> Fix:
    lexicon = position.lexicon
    weights = position.prior.weights[fitting]
    likeliest = fitting[weights.argmax()]
    return Fix(
        row=row_index + 1,
        tile=place + 1,
        colour=colour,
        weight=float(weights.sum()),
        remaining=len(fitting),
        likeliest=lexicon.words[likeliest] if lexicon.suggestible[likeliest] else "",
    )


def find_doubts(position: Position) -> list[Fix]:
    """Find the one-tile changes that bring back far likelier words, if only rare ones fit."""
    prior = position.prior
    words = position.remaining
    if not len(words) or position.board.won or not prior.rare[words].all():
        return []
    enough = DOUBT_ODDS * prior.weights[words].sum()
    return [fix for fix in _changes(position) if fix.weight > enough]


def can_happen(row: Clue) -> bool:
    """Tell whether any string of letters at all gives the guess these colours."""
    tiles = zip(row.guess, row.colours, strict=True)
    open_tiles = [(letter, colour) for letter, colour in tiles if colour != GREEN]
    for letter in set(row.guess):
        colours = [colour for other, colour in open_tiles if other == letter]
        if colours != sorted(colours, reverse=True):  # Yellows are given from the left.
            return False
        other_places = len(open_tiles) - len(colours)
        if colours.count(YELLOW) > other_places:  # Each yellow needs somewhere else to be.
            return False
    return True


def _recolourings(row: Clue) -> Iterator[tuple[int, int]]:
    """Yield each place in a row with each colour that it does not have."""
    for place, tapped in enumerate(row.colours):
        yield from ((place, colour) for colour in range(len(COLOUR_NAMES)) if colour != tapped)
