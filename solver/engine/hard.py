"""Hard mode: greens stay in place, and each letter shown is used again as often as it was shown."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from .alphabet import Alphabet
from .board import Board, Row
from .patterns import GREEN, GREY
from .spelling import capitals
from .types import Flags

IN_PLACE, AT_LEAST = range(2)


def _greens(row: Row) -> list[tuple[int, str]]:
    return [tile for tile, c in zip(enumerate(row.guess), row.colours, strict=True) if c == GREEN]


def _shown(row: Row) -> Counter[str]:
    return Counter(letter for letter, c in zip(row.guess, row.colours, strict=True) if c != GREY)


def breaches(board: Board, guess: str) -> Iterator[str]:
    """Each way in which a guess breaks the rule after this board."""
    for row in board.rows:
        for place, letter in _greens(row):
            if guess[place] != letter:
                yield f"letter {place + 1} must be {capitals(letter)}"
        for letter, count in _shown(row).items():
            if guess.count(letter) < count:
                yield f"it must use {capitals(letter)}" + (f" {count} times" if count > 1 else "")


def legal_guesses(alphabet: Alphabet, board: Board) -> Flags:
    legal = np.ones(len(alphabet.spelled), bool)
    for row in board.rows:
        for place, letter in _greens(row):
            legal &= (alphabet.places_of(letter) & (1 << place)) > 0
        for letter, count in _shown(row).items():
            legal &= np.bitwise_count(alphabet.places_of(letter)) >= count
    return legal


def pack(flags: Flags) -> NDArray[np.uint64]:
    """The last axis as bits, 64 to a number."""
    packed = np.packbits(flags, axis=-1, bitorder="little")
    padded = np.zeros((*packed.shape[:-1], -(-packed.shape[-1] // 8) * 8), np.uint8)
    padded[..., : packed.shape[-1]] = packed
    return padded.view("<u8")


def rule_sets(alphabet: Alphabet) -> NDArray[np.uint64]:
    """The rule as sets of words, which the search intersects.

    `[IN_PLACE, letter, n]` has the letter in place n; `[AT_LEAST, letter, n]` has it n + 1 times.
    """
    places = alphabet.places[:, np.newaxis]
    n = np.arange(alphabet.length, dtype=np.uint8)[:, np.newaxis]
    return np.stack([pack((places >> n) & 1 > 0), pack(np.bitwise_count(places) > n)])
