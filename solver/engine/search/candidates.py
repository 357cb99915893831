"""The guesses worth trying in a position, each with a lower bound and an estimate of its cost."""

import numpy as np

from ..jit import int64, kernel_part
from ..types import Indices
from . import memo
from .crowding import BATCH, EXCESS_SCALE, new_scratch, score_batch
from .state import ROOT_LEFT, UNBOUNDED, WORK, Costs, GuessSet, Search

# Columns of a candidate's row. The estimate of its cost has a tie-breaker in its low bits.
GUESS, BOUND, ESTIMATE = range(3)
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
    """Return the guesses that might cost less than `cutoff`, and a bound on all those left out.

    A guess whose bound is its cost needs no search: the best of those goes straight into `entry`.
    Guesses are scored in batches: first the words themselves, which could win and often settle it,
    and then every legal guess.
    """
    at_root = left == search.meter[ROOT_LEFT]
    found = np.empty((len(words) + 64 * len(legal), 3), np.int64)
    scratch = new_scratch(search, words)
    batch = np.empty(BATCH, np.int32)
    crowded = np.empty(BATCH, np.int32)
    excess = np.empty(BATCH, np.int32)
    two_each = 2 * total_weight(search.weights, words)  # A guess that cannot win costs no less.
    penalty = search.loss + 1 if left == 2 else 1  # A word pays this if two guesses miss it.
    cutoff = min(cutoff, entry[memo.UPPER])
    count = 0
    bound_of_rest = UNBOUNDED
    best_tie = 0
    next_word = 0
    next_block = int64(0)
    while next_block < len(legal):
        could_win = next_word < len(words)
        if could_win:
            guesses = words[next_word : next_word + BATCH]
            next_word += BATCH
        elif cutoff <= two_each:
            return found[:count], min(bound_of_rest, two_each)
        else:
            size, next_block = _unpack(legal, next_block, batch)
            if not size:
                break
            guesses = batch[:size]
        slack = (cutoff - two_each) // penalty if left == 2 and not could_win else UNBOUNDED
        least_crowded = score_batch(search, words, guesses, slack, scratch, crowded, excess)
        if not could_win and two_each + penalty * least_crowded >= cutoff:
            bound_of_rest = min(bound_of_rest, two_each + penalty * least_crowded)
            continue
        search.meter[WORK] += 3 * len(guesses)
        for j in range(len(guesses)):
            guess = guesses[j]
            if could_win and at_root and not _contains(legal, guess):
                continue
            bound = two_each + penalty * crowded[j] - (search.weights[guess] if could_win else 0)
            # A tie goes to a word that could win, or else to the commoner word.
            tie = 0 if could_win else 1 + search.rank_by_count[guess]
            if bound >= cutoff:
                bound_of_rest = min(bound_of_rest, bound)
            elif left > 2 and excess[j]:
                found[count, GUESS] = guess
                found[count, BOUND] = bound
                found[count, ESTIMATE] = ((bound * EXCESS_SCALE + excess[j]) << TIE_BITS) + tie
                count += 1
            elif bound < entry[memo.UPPER] or tie < best_tie:
                entry[memo.UPPER] = bound
                entry[memo.GUESS] = guess
                best_tie = tie
                cutoff = bound + 1 if at_root else bound  # Ties matter only at the root.
    return found[:count], bound_of_rest


@kernel_part
def drop_hopeless(candidates: Costs, cutoff: int) -> tuple[Costs, int]:
    """Return the candidates whose bound is under `cutoff`, and a bound on all the others.

    The candidate with the lowest estimate is moved to the front.
    """
    count = int64(0)
    bound_of_rest = UNBOUNDED
    leader = int64(0)
    lowest_estimate = UNBOUNDED
    for i in range(len(candidates)):
        if candidates[i, BOUND] >= cutoff:
            bound_of_rest = min(bound_of_rest, candidates[i, BOUND])
            continue
        if candidates[i, ESTIMATE] < lowest_estimate:
            leader = count
            lowest_estimate = candidates[i, ESTIMATE]
        if count < i:
            _swap(candidates, count, i)
        count += 1
    if count:
        _swap(candidates, int64(0), leader)
    return candidates[:count], bound_of_rest


@kernel_part
def _swap(candidates: Costs, a: int, b: int) -> None:
    for column in range(3):
        candidates[a, column], candidates[b, column] = candidates[b, column], candidates[a, column]


@kernel_part
def _contains(guesses: GuessSet, guess: int) -> bool:
    return bool((guesses[guess >> 6] >> np.uint64(guess & 63)) & np.uint64(1))


@kernel_part
def _unpack(guesses: GuessSet, block: int, batch: Indices) -> tuple[int, int]:
    """Fill a batch from the set's 64-bit blocks; return its size, and the next block to read."""
    size = 0
    while block < len(guesses) and size + 64 <= BATCH:
        bits = guesses[block]
        if not ~bits:  # All 64 are in the set, as is usual outside hard mode.
            for bit in range(64):
                batch[np.uintp(size + bit)] = 64 * block + bit
            size += 64
        elif bits:
            for bit in range(64):
                batch[np.uintp(size)] = 64 * block + bit
                size += int64((bits >> np.uint64(bit)) & np.uint64(1))
        block += 1
    return size, block
