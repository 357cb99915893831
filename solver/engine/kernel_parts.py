"""The compiled pieces that the search of one board and the search of several both use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .jit import int64, kernel_part, unsigned
from .types import Bytes, Indices

NO_GUESS = -1


@kernel_part
def pattern_at(matrix: Bytes, wide: bool, word: int, guess: int) -> int:
    """Read the matrix, given as bytes. A wide pattern takes two of them, the low one first."""
    if wide:
        return int64(matrix[word, 2 * guess]) + 256 * int64(matrix[word, 2 * guess + 1])
    return int64(matrix[word, guess])


@kernel_part
def total_weight(weights: NDArray[np.signedinteger[Any]], words: Indices) -> int:
    total = 0
    for i in range(len(words)):
        total += weights[unsigned(words[i])]
    return total


@kernel_part
def is_among(guess: int, words: Indices) -> bool:
    found = False
    for i in range(len(words)):
        found |= words[i] == guess
    return found


@kernel_part
def mix(value: int) -> int:
    """Scramble 64 bits, with the constants of the SplitMix64 generator."""
    x = np.uint64(value) + np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int64(x ^ (x >> np.uint64(31)))
