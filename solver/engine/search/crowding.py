"""How crowded each guess leaves a set of words.

A word's *rank* under a guess is the number of heavier words in its group. Two sums describe a
guess. `crowded` is the weight of the words of rank 1 or more, none of which can be found on the
next guess: it gives a true lower bound. `excess` grows with ranks above 1, as real costs do: it
only orders the guesses, and is zero exactly when that bound is the cost.

Guesses are scored a *block* at a time, one to a lane. A block is given up part of the way through
the words if all its guesses are already too crowded to matter, and sieve.py passes over most.
"""

import numpy as np

from ..jit import inlined_part, int64, kernel_part, unsigned
from ..kernel_parts import pattern_at
from ..types import Bytes, Indices
from .lanes import LANES, Vector, add, at_most, count_matches, load, repeat, store, where_equal
from .sieve import sift, sift_many
from .state import WORK, GuessSet, Search

CROWDED, EXCESS = range(2)  # rows of `Scratch.sums`
PAIRWISE_MOST = 255  # words, up to which comparing all pairs beats counting patterns
MANY_WORDS = 130  # Past this, marking the patterns that come up sifts faster still.
MOST_SLACK = 1 << 30  # This is more than all the words weigh.
NO_LANES = np.uint64(0)
ALL_LANES = ~NO_LANES
MOST_RANK = 255  # A rank is one byte.
ROWS_FOR_A_WORD = 40  # So many rows of tallies are zeroed in the time that one word's are found.

SCORING_WORK = 30  # for each block that is scored
SCORING_WORD_WORK = 12  # for each of its words, besides the ranking
TALLY_WORK = 2  # for each word and guess, when ranking by tally
EXCESS_WORK = 100  # for each block that stays open
EXCESS_WORD_WORK = 15

# A word of rank r costs (STEEP_SLOPE · min(r - 1, STEEP) + min(r - 1, GENTLE)) / EXCESS_SCALE
# guesses more than the bound allows for.
STEEP = 10
STEEP_SLOPE = 2
GENTLE = 60
EXCESS_SCALE = 100


@inlined_part
def uses_pairs(search: Search, words: Indices) -> bool:
    return len(words) <= PAIRWISE_MOST and not search.wide


@inlined_part
def has_many_to_read(search: Search, words: Indices, slack: int) -> bool:
    """Tell whether `sift_many` can be used, and so many words must be read that it pays."""
    many = len(words) > MANY_WORDS and MANY_WORDS // 2 < slack < len(words) - 1
    return bool(many and not search.wide and search.weights[words[0]] == 1)


@inlined_part
def next_open_block(
    search: Search, words: Indices, guesses: Indices, among: GuessSet, block: int, slack: int
) -> tuple[int, np.uint64]:
    """Find the first block, from this one on, in which a guess is no more crowded than `slack`.

    Returns it with a bit for each such guess, or with none if the guesses ran out. Its sums are
    then in the scratch. If `among` is not empty, `guesses` are all the list's words, of which only
    those in that set count; their patterns can then be read straight from the matrix.
    """
    pairs = uses_pairs(search, words)
    while block * LANES < len(guesses):
        if len(among) and has_many_to_read(search, words, slack):
            block = sift_many(search, words, among, block, slack)
        elif len(among) and pairs and slack < MOST_SLACK:
            block = sift(search, words, among, block, slack)
        some = guesses[block * LANES : (block + 1) * LANES]
        if not len(some):
            break
        lanes = among[block] if len(among) else ALL_LANES >> np.uint64(LANES - len(some))
        in_one_run = len(among) > 0 and len(some) == LANES
        lanes = _score(search, words, some, in_one_run, lanes, np.int32(min(slack, MOST_SLACK)))
        if lanes:
            _sum_excess(search.weights, words, search.scratch.ranks, search.scratch.sums[EXCESS])
            search.meter[WORK] += EXCESS_WORK + EXCESS_WORD_WORK * len(words)
            return block, lanes
        block += 1
    return block, NO_LANES


@inlined_part
def _score(
    search: Search,
    words: Indices,
    guesses: Indices,
    in_one_run: bool,
    lanes: np.uint64,
    slack: np.int32,
) -> np.uint64:
    """Rank the words under a block's guesses; return the lanes no more crowded than `slack`."""
    scratch, matrix = search.scratch, search.matrix
    pairs = uses_pairs(search, words)
    unranked, crowded = repeat(np.uint8(0)), repeat(np.int32(0))
    done = int64(0)
    while lanes and done < len(words):
        word = unsigned(words[unsigned(done)])
        if not pairs:
            _rank_by_tally(matrix[word], search.wide, guesses, scratch.tallies, scratch.ranks[done])
        elif in_one_run:
            _rank_by_pairs(load(matrix, word, guesses[0]), done, scratch.patterns, scratch.ranks)
        else:
            _gather(matrix[word], guesses, scratch.patterns[done])
            _rank_by_pairs(load(scratch.patterns, done, 0), done, scratch.patterns, scratch.ranks)
        if_crowded = add(crowded, repeat(search.weights[word]))
        crowded = where_equal(load(scratch.ranks, done, 0), unranked, crowded, if_crowded)
        lanes &= at_most(crowded, slack)
        done += 1
    store(scratch.sums, CROWDED, 0, crowded)
    if pairs:
        comparisons = done // 2  # On average, half of the words are heavier than a given one.
        gathering = 0 if in_one_run else len(guesses)
        ranking_work = comparisons + gathering
    else:
        _reset_tallies(matrix, search.wide, words[:done], guesses, scratch.tallies)
        ranking_work = TALLY_WORK * len(guesses)
    search.meter[WORK] += SCORING_WORK + done * (SCORING_WORD_WORK + ranking_work)
    return lanes


@kernel_part
def _rank_by_pairs(own: Vector, word: int, patterns: Bytes, ranks: Bytes) -> None:
    """Rank a word under each guess by comparing its patterns with those of the heavier words."""
    matches = repeat(np.uint8(0))
    for heavier in range(word):
        matches = count_matches(matches, own, load(patterns, heavier, 0))
    store(ranks, word, 0, matches)
    store(patterns, word, 0, own)


@kernel_part
def _gather(row: Bytes, guesses: Indices, patterns: Bytes) -> None:
    for j in range(len(guesses)):
        patterns[j] = row[unsigned(guesses[j])]


@kernel_part
def _rank_by_tally(row: Bytes, wide: bool, guesses: Indices, tallies: Bytes, ranks: Bytes) -> None:
    """Rank a word under each guess by how often its pattern has come up, and count it too."""
    for j in range(len(guesses)):
        guess = unsigned(guesses[j])
        if wide:
            low = guess + guess
            pattern = unsigned(row[low] + 256 * int64(row[low + unsigned(1)]))
        else:
            pattern = unsigned(row[guess])
        rank = tallies[pattern, j]
        ranks[j] = rank
        tallies[pattern, j] = rank + (rank < MOST_RANK)


@kernel_part
def _reset_tallies(
    matrix: Bytes, wide: bool, words: Indices, guesses: Indices, tallies: Bytes
) -> None:
    """Zero the tallies: all of them, or only those that these words touched if that is quicker."""
    if len(words) * ROWS_FOR_A_WORD > len(tallies):
        for pattern in range(len(tallies)):
            store(tallies, pattern, 0, repeat(np.uint8(0)))
        return
    for i in range(len(words)):
        for j in range(len(guesses)):
            tallies[pattern_at(matrix, wide, words[i], guesses[j]), j] = 0


@kernel_part
def _sum_excess(weights: Indices, words: Indices, ranks: Bytes, excess: Indices) -> None:
    for j in range(len(excess)):
        excess[j] = 0
    for i in range(2, len(words)):  # The first two words have no rank above 1.
        weight = weights[words[i]]
        row = ranks[i]
        for j in range(len(excess)):
            above = np.uint8(row[j] - np.uint8(row[j] > 0))
            steep = STEEP_SLOPE * min(above, np.uint8(STEEP))
            excess[j] += weight * np.uint8(steep + min(above, np.uint8(GENTLE)))
