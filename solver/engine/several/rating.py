"""A quick rating of guesses, which looks one turn ahead. Lower is better.

On one board, the chance of naming the answer next turn is the sum of each group's likeliest word.
A rating adds up three things: the chance that the guess misses; the chance that the next would
miss on every board; and the doubt that is left, as the boards' mean of minus the log of that sum.
"""

import math

import numpy as np

from ..jit import kernel, kernel_part, unsigned
from ..kernel_parts import pattern_at, total_weight
from ..types import Floats, Indices
from .state import BATCH, STAMP, WORK, Remaining, Workspace

# The weights are those with which play-outs on the original answers took the fewest guesses.
STUCK_WEIGHT = 0.4
DOUBT_WEIGHT = 1.5
# These go by the spare guesses. With none, a miss loses; with one, it matters more to be sure next.
MISS_WEIGHTS = (10.0, 0.5, 1.0)

RATED_CHANCE = 0.98  # Only a board's likeliest words, which hold this much, are looked at.
GUESS_WORK = 10  # The meter is charged this for each guess on each board, besides its look-ups.


@kernel
def rate(space: Workspace, remaining: Remaining, guesses: Indices, spare: int) -> Floats:
    """Return the rating of each guess."""
    count = len(guesses)
    hit, stuck, all_named = np.empty(count), np.empty(count), np.empty(count)
    solved, named = np.empty(count), np.empty(count)
    for j in range(count):
        hit[j], stuck[j], all_named[j] = 0, 1, 1
    boards = 0
    last_rated = -1
    for board in range(len(remaining.sizes)):
        words = remaining.words[board, : remaining.sizes[board]]
        if not len(words):
            continue
        boards += 1
        if words[0] != last_rated:  # Otherwise it is the twin of the last, and has its figures.
            rate_on_board(space, words, guesses, solved, named)
            last_rated = words[0]
        for j in range(count):
            hit[j] += solved[j]
            stuck[j] *= 1 - named[j] + solved[j]
            all_named[j] *= named[j]
    miss_weight = MISS_WEIGHTS[min(spare, len(MISS_WEIGHTS) - 1)]
    ratings = np.empty(count)
    for j in range(count):
        miss = max(1 - hit[j], 0.0)
        doubt = -math.log(all_named[j]) / boards
        ratings[j] = miss_weight * miss + STUCK_WEIGHT * stuck[j] + DOUBT_WEIGHT * doubt
    return ratings


@kernel_part
def rate_on_board(
    space: Workspace, words: Indices, guesses: Indices, solved: Floats, named: Floats
) -> None:
    """Fill in each guess's chance of solving a board, and that of solving it by the next turn.

    The guesses go in batches, so that the matrix is read along its rows.
    """
    matrix, wide, weights, seen = space.matrix, space.wide, space.weights, space.seen
    words, total = rated_words(space, words)
    all_green = len(seen) - 1
    for start in range(0, len(guesses), BATCH):
        batch, leaders = guesses[start : start + BATCH], named[start : start + BATCH]
        space.meter[STAMP] += 1
        stamp = np.int32(space.meter[STAMP])
        for j in range(len(batch)):
            leaders[j] = 0
        for word in words:
            chance = weights[word] / total
            for j in range(len(batch)):
                pattern = unsigned(pattern_at(matrix, wide, unsigned(word), unsigned(batch[j])))
                leaders[j] += chance * (seen[pattern, j] != stamp)
                seen[pattern, j] = stamp
        for j in range(len(batch)):
            solved[start + j] = weights[batch[j]] / total if seen[all_green, j] == stamp else 0
    space.meter[WORK] += len(guesses) * (len(words) + GUESS_WORK)


@kernel_part
def rated_words(space: Workspace, words: Indices) -> tuple[Indices, int]:
    """Return the likeliest of a board's words, which hold RATED_CHANCE, and their weight."""
    enough = RATED_CHANCE * total_weight(space.weights, words)
    count = total = 0
    while total < enough:
        total += space.weights[words[count]]
        count += 1
    return words[:count], total
