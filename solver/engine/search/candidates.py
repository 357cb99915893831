"""The guesses worth trying in a position, each with a lower bound and an estimate of its cost."""

import numpy as np

from ..jit import int64, kernel_part
from ..types import Indices
from . import memo
from .crowding import EXCESS_SCALE, TILE, new_scratch, score_tile
from .state import ROOT_LEFT, UNBOUNDED, WORK, Costs, GuessSet, Search

# Columns of a candidate's row. The promise is its estimated cost, with ties broken.
GUESS, BOUND, PROMISE = range(3)
TIE_BITS = 17  # room for a rank among the most words that a list may have


@kernel_part
def total_weight(weights: Indices, words: Indices) -> int:
    total = 0
    for i in range(len(words)):
        total += weights[words[i]]
    return total


@kernel_part
def find_candidates(
    search: Search, words: Indices, legal: GuessSet, left: int, cutoff: int, entry: Costs
) -> tuple[Costs, int]:
    """The guesses that might cost less than `cutoff`, and a bound on all those left out.

    A guess whose bound is its cost needs no search: the best of those goes straight into `entry`.
    """
    at_root = left == search.meter[ROOT_LEFT]
    found = np.empty((len(words) + 64 * len(legal), 3), np.int64)
    scratch, tile = new_scratch(search, words), np.empty(TILE, np.int32)
    crowded, excess = np.empty(TILE, np.int32), np.empty(TILE, np.int32)
    two_each = 2 * total_weight(search.weights, words)  # the least for a guess that cannot win
    penalty = search.loss + 1 if left == 2 else 1
    cutoff = min(cutoff, entry[memo.UPPER])
    count, least, best_tie, scored, block = 0, UNBOUNDED, 0, 0, int64(0)
    while block < len(legal):
        # First the words themselves, which often settle it; then every legal guess.
        winners = scored < len(words)
        if winners:
            guesses = words[scored : scored + TILE]
            scored += TILE
        elif cutoff <= two_each:
            return found[:count], min(least, two_each)
        else:
            size, block = _unpack(legal, block, tile)
            if not size:
                break
            guesses = tile[:size]
        slack = (cutoff - two_each) // penalty if left == 2 and not winners else UNBOUNDED
        least_crowded = score_tile(search, words, guesses, slack, scratch, crowded, excess)
        if not winners and two_each + penalty * least_crowded >= cutoff:
            least = min(least, two_each + penalty * least_crowded)
            continue
        search.meter[WORK] += 3 * len(guesses)
        for j in range(len(guesses)):
            guess = guesses[j]
            if winners and at_root and not _contains(legal, guess):
                continue
            bound = two_each + penalty * crowded[j] - (search.weights[guess] if winners else 0)
            tie = 0 if winners else 1 + search.rank_by_count[guess]  # a winner, else a common word
            if bound >= cutoff:
                least = min(least, bound)
            elif left > 2 and excess[j]:
                found[count, GUESS], found[count, BOUND] = guess, bound
                found[count, PROMISE] = ((bound * EXCESS_SCALE + excess[j]) << TIE_BITS) + tie
                count += 1
            elif bound < entry[memo.UPPER] or tie < best_tie:
                entry[memo.UPPER], entry[memo.GUESS], best_tie = bound, guess, tie
                cutoff = bound + 1 if at_root else bound  # only at the root do ties matter
    return found[:count], least


@kernel_part
def drop_hopeless(candidates: Costs, cutoff: int) -> tuple[Costs, int]:
    """Keep those whose bound is under `cutoff`, the most promising first; bound the rest."""
    count, least, leader, promise = int64(0), UNBOUNDED, int64(0), UNBOUNDED
    for i in range(len(candidates)):
        if candidates[i, BOUND] >= cutoff:
            least = min(least, candidates[i, BOUND])
            continue
        if candidates[i, PROMISE] < promise:
            leader, promise = count, candidates[i, PROMISE]
        if count < i:
            _swap(candidates, count, i)
        count += 1
    if count:
        _swap(candidates, int64(0), leader)
    return candidates[:count], least


@kernel_part
def _swap(candidates: Costs, a: int, b: int) -> None:
    for column in range(3):
        candidates[a, column], candidates[b, column] = candidates[b, column], candidates[a, column]


@kernel_part
def _contains(guesses: GuessSet, guess: int) -> bool:
    return bool((guesses[guess >> 6] >> np.uint64(guess & 63)) & np.uint64(1))


@kernel_part
def _unpack(guesses: GuessSet, block: int, tile: Indices) -> tuple[int, int]:
    """Fill a tile from a block of the set onwards. Returns how many, and the next block."""
    size = 0
    while block < len(guesses) and size + 64 <= TILE:
        bits = guesses[block]
        if not ~bits:
            for bit in range(64):
                tile[np.uintp(size + bit)] = 64 * block + bit
            size += 64
        elif bits:
            for bit in range(64):
                tile[np.uintp(size)] = 64 * block + bit
                size += int64((bits >> np.uint64(bit)) & np.uint64(1))
        block += 1
    return size, block
