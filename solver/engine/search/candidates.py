"""The guesses worth trying in a position, each with a lower bound and an estimate of its cost."""

import numpy as np

from ..jit import inlined_part, int64, kernel_part, unsigned
from ..kernel_parts import is_among, total_weight
from ..types import Indices
from . import memo
from .crowding import CROWDED, EXCESS, EXCESS_SCALE, has_many_to_read, next_open_block, uses_pairs
from .lanes import LANES, lane_count, lowest_lane
from .state import ROOT_LEFT, UNBOUNDED, WORK, Costs, GuessSet, Search

# Columns of a candidate's row. The estimate of its cost has a tie-breaker in its low bits.
COLUMNS = 3
GUESS, BOUND, ESTIMATE = range(COLUMNS)
TIE_BITS = 18  # room for twice the most words that a list may have
CANDIDATE_WORK = 20  # The meter is charged this for each guess that is looked at by itself.
LISTING_WORK = 2  # It is charged this for each legal guess that is listed.
# For each word, sifting a block takes this plus the number of words, and fetching one listed
# guess's pattern takes the other.
SIFTING_TIME, FETCHING_TIME = 16, 4
LANES_FOR_A_TALLY = 3  # With many words, so many lanes are sifted while one listed guess is scored.


@inlined_part
def find_candidates(
    search: Search,
    words: Indices,
    legal: GuessSet,
    left: int,
    cutoff: int,
    entry: Costs,
    wanted: int,
) -> tuple[int, int]:
    """Put the guesses that might cost less than `cutoff` in the scratch.

    Returns their number, and a *horizon*: no guess that was left out costs less. That is below the
    cutoff if the `wanted` guesses with the lowest estimates made it needless to look further. With
    none wanted, it is simply the least bound of all.

    A guess whose bound is its cost needs no search: the best of those goes straight into `entry`.
    The words themselves come first, since they could win and often settle it.
    """
    guesses, listed = words, search.scratch.listed
    if left == search.meter[ROOT_LEFT]:  # Only the pick itself has to be a word that is suggested.
        guesses = listed[: _list_legal_words(words, legal, listed)]
    for place in range(len(search.scratch.leaders)):
        search.scratch.leaders[place] = UNBOUNDED
    cutoff = min(cutoff, entry[memo.UPPER])
    could_win = np.bool_(True)  # A plain True and False would each have `_scan` compiled.
    unsifted = legal[:0]
    count, horizon = _scan(
        search, words, guesses, unsifted, could_win, left, cutoff, entry, wanted, int64(0)
    )
    two_each = 2 * total_weight(search.weights, words)
    if len(legal) and horizon > two_each:
        size = _list_if_sparse(search, words, legal, horizon - two_each - 1)
        guesses, among = (search.every_guess, legal) if size < 0 else (listed[:size], unsifted)
        count, horizon = _scan(
            search, words, guesses, among, ~could_win, left, horizon, entry, wanted, count
        )
    return count, min(horizon, entry[memo.UPPER])


@inlined_part
def _scan(
    search: Search,
    words: Indices,
    guesses: Indices,
    among: GuessSet,
    could_win: np.bool_,
    left: int,
    horizon: int,
    entry: Costs,
    wanted: int,
    count: int,
) -> tuple[int, int]:
    """Add some of `guesses` to the first `count` candidates; return the new count and horizon.

    `could_win` says that the guesses are the words themselves. `next_open_block` explains `among`.
    """
    depth = search.meter[ROOT_LEFT] - left
    found, sums, weights = search.scratch.candidates[depth], search.scratch.sums, search.weights
    two_each = 2 * total_weight(weights, words)  # A guess that cannot win costs no less.
    least = two_each - (weights[words[0]] if could_win else 0)
    penalty = search.loss + 1 if left == 2 else 1  # A word pays this if two guesses miss it.
    best_tie = block = int64(0)
    while horizon > least:
        slack = (horizon - least - 1) // penalty
        block, lanes = next_open_block(search, words, guesses, among, block, slack)
        if not lanes:
            break
        search.meter[WORK] += CANDIDATE_WORK * lane_count(lanes)
        while lanes:
            lane = lowest_lane(lanes)
            lanes &= lanes - np.uint64(1)
            guess = guesses[block * LANES + lane]
            bound = two_each + penalty * sums[CROWDED, lane] - (weights[guess] if could_win else 0)
            if bound >= horizon:
                continue
            # A tie goes to a word that could win, or else to the commoner word.
            tie = block * LANES + lane if could_win else len(words) + search.rank_by_count[guess]
            if left == 2 or not sums[EXCESS, lane]:
                if bound < entry[memo.UPPER] or tie < best_tie:
                    entry[memo.UPPER], entry[memo.GUESS], best_tie = bound, guess, tie
                    horizon = bound if depth else bound + 1  # Ties matter only at the root.
            elif not wanted:
                horizon = bound
            else:
                estimate = bound * EXCESS_SCALE + sums[EXCESS, lane]
                found[count, GUESS] = guess
                found[count, BOUND] = bound
                found[count, ESTIMATE] = (estimate << TIE_BITS) + tie
                count += 1
                if wanted <= len(search.scratch.leaders):
                    last = _join_leaders(search.scratch.leaders[:wanted], estimate)
                    horizon = min(horizon, last // EXCESS_SCALE + 1)
        block += 1
    return count, horizon


@kernel_part
def _join_leaders(leaders: Costs, estimate: int) -> int:
    """Keep the lowest estimates so far, the highest of them first, and return that one."""
    if estimate < leaders[0]:
        place = 0
        while place + 1 < len(leaders) and leaders[place + 1] > estimate:
            leaders[place] = leaders[place + 1]
            place += 1
        leaders[place] = estimate
    return int64(leaders[0])


@kernel_part
def is_second_listing(candidate: Costs, words: Indices) -> bool:
    """Tell whether a candidate is one of the words, listed again among the other guesses."""
    tie = candidate[ESTIMATE] % (1 << TIE_BITS)
    listed_as_another_guess = bool(tie >= len(words))  # `_scan` gives the words the lowest ties.
    return listed_as_another_guess and is_among(candidate[GUESS], words)


@kernel_part
def _list_legal_words(words: Indices, legal: GuessSet, listed: Indices) -> int:
    count = 0
    for i in range(len(words)):
        block, lane = words[i] // LANES, np.uint64(words[i] % LANES)
        if (legal[block] >> lane) & np.uint64(1):
            listed[count] = words[i]
            count += 1
    return count


@inlined_part
def _list_if_sparse(search: Search, words: Indices, legal: GuessSet, slack: int) -> int:
    """List the legal guesses in the scratch and return their number, or -1 if it would not pay.

    Listed guesses fill their blocks, but their patterns have to be fetched one by one.
    """
    count = blocks = 0
    for block in range(len(legal)):
        count += lane_count(legal[block])
        blocks += legal[block] != 0
    search.meter[WORK] += len(legal)
    if uses_pairs(search, words) and blocks * (SIFTING_TIME + len(words)) <= FETCHING_TIME * count:
        return -1
    if has_many_to_read(search, words, slack) and blocks * LANES <= LANES_FOR_A_TALLY * count:
        return -1
    listed = search.scratch.listed
    count = 0
    for block in range(len(legal)):
        lanes = legal[block]
        while lanes:
            listed[unsigned(count)] = block * LANES + lowest_lane(lanes)
            lanes &= lanes - np.uint64(1)
            count += 1
    search.meter[WORK] += LISTING_WORK * count
    return count
