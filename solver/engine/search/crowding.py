"""The search's hot loop: how crowded each guess leaves a set of words.

A word's *rank* under a guess is the number of heavier words in its group. Two sums describe a
guess. `crowded` is the weight of the words of rank 1 or more, none of which can be found on the
next guess: it gives a true lower bound. `excess` grows with ranks above 1, as real costs do: it
only orders the guesses, and is zero exactly when that bound is the cost.

Indices are cast to `np.uintp` because numba checks a signed one for being negative, which keeps a
loop from being vectorised.
"""

import numpy as np

from ..jit import int64, kernel_part
from ..types import Bytes, Indices
from .state import UNBOUNDED, WORK, Search

BATCH = 512  # guesses scored together
VECTOR = 128  # batches are padded to this, so that no loop has a slow tail
PAIRWISE_MOST = 90  # words, up to which comparing all pairs beats counting patterns

# A word of rank r costs (STEEP_SLOPE · min(r - 1, STEEP) + min(r - 1, GENTLE)) / EXCESS_SCALE
# guesses more than the bound allows for.
STEEP = 10
STEEP_SLOPE = 2
GENTLE = 60
EXCESS_SCALE = 100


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
    """Make working space: a row of ranks, then a row for each word or each pattern's tallies."""
    if uses_pairs(search, words):
        return np.empty((1 + len(words), BATCH), np.uint8)
    scratch = np.empty((1 + search.patterns, BATCH), np.uint8)
    _clear(scratch)
    return scratch


@kernel_part
def score_batch(
    search: Search,
    words: Indices,
    guesses: Indices,
    slack: int,
    scratch: Bytes,
    crowded: Indices,
    excess: Indices,
) -> int:
    """Fill `crowded` and `excess` for each guess, and return the least `crowded`.

    Scoring stops early once every guess is more crowded than `slack`.
    """
    width = (len(guesses) + VECTOR - 1) // VECTOR * VECTOR
    for j in range(width):
        crowded[j] = excess[j] = 0
    pairs = uses_pairs(search, words)
    ranks = scratch[0]
    rows = scratch[1:]
    matrix = search.matrix
    weights = search.weights
    done = 0
    for i in range(len(words)):
        if pairs:
            _copy_patterns(matrix[words[i]], guesses, rows[i])
            _rank_by_pairs(rows, i, width, ranks)
        else:
            _rank_by_tally(matrix[words[i]], search.wide, guesses, rows, ranks)
        _add_word(weights[words[i]], ranks, width, crowded, excess)
        done += 1
        if slack != UNBOUNDED and done % 4 == 0 and _smallest(crowded, len(guesses)) > slack:
            break
    if not pairs:
        _reset_tallies(search, words[:done], guesses, rows)
    search.meter[WORK] += done * (60 + width * (24 + done if pairs else 120) // 64)
    return _smallest(crowded, len(guesses))


@kernel_part
def _smallest(values: Indices, count: int) -> int:
    smallest = values[0]
    for j in range(count):
        smallest = min(smallest, values[j])
    return int64(smallest)


@kernel_part
def _copy_patterns(row: Bytes, guesses: Indices, patterns: Bytes) -> None:
    """Copy one word's patterns for these guesses, in one run if the guesses are consecutive."""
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
    """Rank a word under each guess by comparing it with the heavier words, four at a time."""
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
    """Rank a word under each guess by how often its pattern has come up, and count it too."""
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
    """Add one word's part to each guess's two sums."""
    for j in range(width):
        rank = ranks[j]
        above = np.uint8(rank - np.uint8(rank > 0))
        extra = np.uint8(STEEP_SLOPE * min(above, np.uint8(STEEP)) + min(above, np.uint8(GENTLE)))
        crowded[j] += weight if rank else 0
        excess[j] += weight * extra


@kernel_part
def _reset_tallies(search: Search, words: Indices, guesses: Indices, tallies: Bytes) -> None:
    """Zero the tallies: all of them, or only those that these words touched if that is quicker."""
    if len(words) * 40 > search.patterns:
        _clear(tallies)
        return
    for i in range(len(words)):
        for j in range(len(guesses)):
            tallies[pattern_at(search.matrix, search.wide, words[i], guesses[j]), j] = 0


@kernel_part
def _clear(rows: Bytes) -> None:
    for i in range(len(rows)):
        for j in range(BATCH):
            rows[i, j] = 0
