"""The rule that colours a guess.

A pattern is a base-3 number whose digits, from the left, are the tiles' colours.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from .types import PatternArray

GREY, YELLOW, GREEN = range(3)
COLOUR_NAMES = ("grey", "yellow", "green")

Colours = tuple[int, ...]


def score(guess: str, answer: str) -> Colours:
    """Colour a guess. This is the rule in its plain form; `letter_shares` is the fast one.

    A letter in its right place is green. Each of the answer's other letters turns at most one tile
    yellow, from the left.

    >>> score("crane", "react")
    (1, 1, 2, 0, 1)
    >>> score("speed", "abide")  # The answer has one E, so only the first E is yellow.
    (0, 0, 1, 0, 1)
    >>> score("geese", "those")  # The answer's one E is taken by the green tile.
    (0, 0, 0, 2, 2)
    """
    pairs = list(zip(guess, answer, strict=True))
    colours = [GREEN if played == wanted else GREY for played, wanted in pairs]
    unmatched = [wanted for played, wanted in pairs if played != wanted]
    for place, letter in enumerate(guess):
        if colours[place] == GREY and letter in unmatched:
            colours[place] = YELLOW
            unmatched.remove(letter)
    return tuple(colours)


@cache
def letter_shares(length: int) -> PatternArray:
    """One letter's share of a pattern, by its places in the answer and its places in the guess.

    This table is the rule of `score`, for colouring many words at once. Letters never affect each
    other's colours, so a pattern is the sum of its letters' shares.
    """
    in_answer, in_guess = np.indices((1 << length, 1 << length))
    unmatched = np.bitwise_count(in_answer & ~in_guess).astype(int)
    shares = np.zeros_like(in_answer)
    for place in range(length):
        played = (in_guess >> place) & 1
        green = played & (in_answer >> place)
        yellow = (played - green) * (unmatched > 0)
        unmatched -= yellow
        shares = shares * len(COLOUR_NAMES) + green * GREEN + yellow * YELLOW
    return shares.astype(pattern_dtype(length))


def pattern_count(length: int) -> int:
    return int(len(COLOUR_NAMES) ** length)


def pattern_dtype(length: int) -> np.dtype[np.unsignedinteger]:
    return np.dtype(np.min_scalar_type(pattern_count(length) - 1))


def to_pattern(colours: Sequence[int]) -> int:
    """Read colours as a number in base 3: (0, 0, 0, 2, 2) is 8."""
    pattern = 0
    for colour in colours:
        pattern = pattern * len(COLOUR_NAMES) + colour
    return pattern


def to_colours(pattern: int, length: int) -> Colours:
    return tuple(map(int, np.base_repr(pattern, len(COLOUR_NAMES)).zfill(length)))


def places_by_letter(word: str) -> dict[str, int]:
    """Each letter's places as bits, from the left: GEESE has E in 0b10110."""
    places: dict[str, int] = defaultdict(int)
    for place, letter in enumerate(word):
        places[letter] |= 1 << place
    return places
