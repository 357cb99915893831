"""The search's hot loop: how crowded each guess leaves a set of words.

A word's *rank* under a guess is the number of heavier words in its group. Two sums describe a
guess. `crowded` is the weight of the words of rank 1 or more, none of which can be found on the
next guess: it gives a true lower bound. `excess` grows with ranks above 1, as real costs do: it
only orders the guesses, and is zero exactly when that bound is the cost.
"""

import numpy as np

from ..jit import int64, kernel_part
from ..types import Bytes, Indices
from .state import UNBOUNDED, WORK, Search

TILE = 512  # guesses scored together
VECTOR = 128  # tiles are padded to this, so that no loop has a slow tail
PAIRWISE_MOST = 90  # words, up to which comparing all pairs beats counting patterns

# A word of rank r costs (STEEP_SLOPE · min(r - 1, STEEP) + min(r - 1, GENTLE)) / EXCESS_SCALE
# guesses more than the bound allows for.
STEEP, STEEP_SLOPE, GENTLE, EXCESS_SCALE = 10, 2, 60, 100


@kernel_part
def pattern_at(matrix: Bytes, wide: bool, word: int, guess: int) -> int:
    if wide:
        return int64(matrix[word, 2 * guess]) + 256 * int64(matrix[word, 2 * guess + 1])
    return int64(matrix[word, guess])


@kernel_part
def uses_pairs(search: Search, words: Indices) -> bool:
    return len(words) <= PAIRWISE_MOST and not search.wide


@kernel_part
def new_scratch(search: Search, words: Indices) -> Bytes:
    """A row for the ranks; then one for each word's patterns, or for each pattern's tallies."""
    if uses_pairs(search, words):
        return np.empty((1 + len(words), TILE), np.uint8)
    scratch = np.empty((1 + search.patterns, TILE), np.uint8)
    _clear(scratch)
    return scratch


@kernel_part
def score_tile(
    search: Search,
    words: Indices,
    guesses: Indices,
    slack: int,
    scratch: Bytes,
    crowded: Indices,
    excess: Indices,
) -> int:
    """Fill `crowded` and `excess`; return the least `crowded`. Gives up once past `slack`."""
    width = (len(guesses) + VECTOR - 1) // VECTOR * VECTOR
    for j in range(width):
        crowded[j] = excess[j] = 0
    pairs, ranks, rows = uses_pairs(search, words), scratch[0], scratch[1:]
    matrix, weights = search.matrix, search.weights
    done = 0
    for i in range(len(words)):
        if pairs:
            _load(matrix[words[i]], guesses, rows[i])
            _rank_by_pairs(rows, i, width, ranks)
        else:
            _rank_by_tally(matrix[words[i]], search.wide, guesses, rows, ranks)
        _add_word(weights[words[i]], ranks, width, crowded, excess)
        done += 1
        if slack != UNBOUNDED and done % 4 == 0 and _smallest(crowded, len(guesses)) > slack:
            break
    if not pairs:
        _forget(search, words[:done], guesses, rows)
    search.meter[WORK] += done * (60 + width * (24 + done if pairs else 120) // 64)
    return _smallest(crowded, len(guesses))


@kernel_part
def _smallest(values: Indices, count: int) -> int:
    smallest = values[0]
    for j in range(count):
        smallest = min(smallest, values[j])
    return int64(smallest)


@kernel_part
def _load(row: Bytes, guesses: Indices, patterns: Bytes) -> None:
    # Fewer guesses than this may be the words themselves, which are not in rising order.
    if len(guesses) > PAIRWISE_MOST and guesses[len(guesses) - 1] - guesses[0] == len(guesses) - 1:
        run = row[guesses[0] :]
        for j in range(len(guesses)):
            patterns[j] = run[j]
    else:
        for j in range(len(guesses)):
            patterns[j] = row[np.uintp(guesses[j])]


@kernel_part
def _rank_by_pairs(rows: Bytes, word: int, width: int, ranks: Bytes) -> None:
    own = np.uintp(word)
    for j in range(width):
        ranks[j] = 0
    for four in range(word // 4):
        a = np.uintp(4 * four)
        b, c, d = a + np.uintp(1), a + np.uintp(2), a + np.uintp(3)
        for j in range(width):
            p = rows[own, j]
            ranks[j] += (
                (rows[a, j] == p) + (rows[b, j] == p) + (rows[c, j] == p) + (rows[d, j] == p)
            )
    for other in range(word - word % 4, word):
        a = np.uintp(other)
        for j in range(width):
            ranks[j] += rows[a, j] == rows[own, j]


@kernel_part
def _rank_by_tally(row: Bytes, wide: bool, guesses: Indices, tallies: Bytes, ranks: Bytes) -> None:
    for j in range(len(guesses)):
        guess = np.uintp(guesses[j])
        if wide:
            low = guess + guess
            pattern = np.uintp(row[low] + 256 * int64(row[low + np.uintp(1)]))
        else:
            pattern = np.uintp(row[guess])
        rank = tallies[pattern, j]
        ranks[j] = rank
        tallies[pattern, j] = rank + (rank < 255)


@kernel_part
def _add_word(weight: int, ranks: Bytes, width: int, crowded: Indices, excess: Indices) -> None:
    for j in range(width):
        rank = ranks[j]
        above = np.uint8(rank - np.uint8(rank > 0))
        extra = np.uint8(STEEP_SLOPE * min(above, np.uint8(STEEP)) + min(above, np.uint8(GENTLE)))
        crowded[j] += weight if rank else 0
        excess[j] += weight * extra


@kernel_part
def _forget(search: Search, words: Indices, guesses: Indices, tallies: Bytes) -> None:
    if len(words) * 40 > search.patterns:
        _clear(tallies)
        return
    for i in range(len(words)):
        for j in range(len(guesses)):
            tallies[pattern_at(search.matrix, search.wide, words[i], guesses[j]), j] = 0


@kernel_part
def _clear(rows: Bytes) -> None:
    for i in range(len(rows)):
        for j in range(TILE):
            rows[i, j] = 0
