"""The search's hottest loop: passing over blocks of guesses that are all too crowded to matter.

It works out `crowded`, which crowding.py defines, in one byte for each guess. Weights are rounded
down to fit, so the sieve may let a bad guess through, but never holds a good one back.
"""

import numpy as np

from ..jit import inlined_part, int64, kernel_part, unsigned
from ..types import Bytes, Indices
from .lanes import LANES, Vector, add, add_capped, at_most, load, repeat, store, where_equal
from .state import WORK, GuessSet, Search

TOGETHER = 4  # words, which share each reading of a heavier word's patterns
FULL_BYTE = 255
SHARE_WORK = 2  # for each word, once
BLOCK_WORK = 2
MARKING_WORK = 40  # for each word of a block, when there are many
READING_WORK = 4  # for each word that is read in a block


@inlined_part
def sift(search: Search, words: Indices, legal: GuessSet, block: int, slack: int) -> int:
    """Return the first block, from this one on, that may have a guess no more crowded than `slack`.

    A last block that is not full is always let through.
    """
    matrix, seen, shares = search.matrix, search.scratch.patterns, search.scratch.ranks
    limit = _fill_shares(search.weights, words, slack, shares)
    work = SHARE_WORK * len(words)
    while block < matrix.shape[1] // LANES:
        lanes = legal[block]
        crowded = repeat(np.uint8(0))
        done = int64(0)
        while lanes and done < len(words):
            crowded = add_capped(crowded, _crowded_four(matrix, words, block, done, seen, shares))
            lanes &= at_most(crowded, limit)
            done += TOGETHER
        comparisons = done * done // TOGETHER
        work += BLOCK_WORK + READING_WORK * done + comparisons
        if lanes:
            break
        block += 1
    search.meter[WORK] += work
    return block


@inlined_part
def sift_many(search: Search, words: Indices, legal: GuessSet, block: int, slack: int) -> int:
    """Do as `sift` does, in a time that grows only in step with the words. Each must weigh 1.

    A guess's crowded words are then all but one for each pattern that it gets.
    """
    matrix, patterns, met = search.matrix, search.scratch.patterns, search.scratch.tallies
    too_few = np.uint8(min(max(len(words) - slack - 1, 0), FULL_BYTE))
    nothing = repeat(np.uint8(0))
    while block < matrix.shape[1] // LANES:
        if legal[block]:
            for i in range(len(words)):  # In a loop of their own, these slow reads overlap.
                store(patterns, i, 0, load(matrix, words[i], block * LANES))
            for i in range(len(words)):
                for lane in range(LANES):
                    met[unsigned(patterns[i, lane]), lane] = 1
            groups = nothing
            for pattern in range(len(met)):
                groups = add(groups, load(met, pattern, 0))
                store(met, pattern, 0, nothing)
            search.meter[WORK] += len(met) + MARKING_WORK * len(words)
            if legal[block] & ~at_most(groups, too_few):
                break
        block += 1
    return block


@kernel_part
def _fill_shares(weights: Indices, words: Indices, slack: int, shares: Bytes) -> np.uint8:
    """Give each word a row of its weight, on a scale that fits `slack` in a byte. Return that."""
    shift = 0
    while slack >> shift >= FULL_BYTE:
        shift += 1
    for i in range(len(words) + TOGETHER - 1):
        share = min(weights[words[i]] >> shift, FULL_BYTE) if i < len(words) else 0
        store(shares, i, 0, repeat(np.uint8(share)))
    return np.uint8(slack >> shift)


@kernel_part
def _crowded_four(
    matrix: Bytes, words: Indices, block: int, first: int, seen: Bytes, shares: Bytes
) -> Vector:
    """Sum the shares of those of the next four words that are in a group with a heavier word."""
    last = len(words) - 1  # Past the end the last word is repeated, with a share of nothing.
    a = load(matrix, words[unsigned(first)], block * LANES)
    b = load(matrix, words[unsigned(min(first + 1, last))], block * LANES)
    c = load(matrix, words[unsigned(min(first + 2, last))], block * LANES)
    d = load(matrix, words[unsigned(min(first + 3, last))], block * LANES)
    share_a, share_b = load(shares, first, 0), load(shares, first + 1, 0)
    share_c, share_d = load(shares, first + 2, 0), load(shares, first + 3, 0)
    of_a = nothing = repeat(np.uint8(0))
    of_b = where_equal(b, a, share_b, nothing)
    of_c = where_equal(c, b, share_c, where_equal(c, a, share_c, nothing))
    of_d = where_equal(d, b, share_d, where_equal(d, a, share_d, nothing))
    of_d = where_equal(d, c, share_d, of_d)
    for row in range(first):
        heavier = load(seen, row, 0)
        of_a = where_equal(a, heavier, share_a, of_a)
        of_b = where_equal(b, heavier, share_b, of_b)
        of_c = where_equal(c, heavier, share_c, of_c)
        of_d = where_equal(d, heavier, share_d, of_d)
    store(seen, first, 0, a)
    store(seen, first + 1, 0, b)
    store(seen, first + 2, 0, c)
    store(seen, first + 3, 0, d)
    return add_capped(add_capped(of_a, of_b), add_capped(of_c, of_d))
