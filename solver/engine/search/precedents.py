"""Bounding a group by a like one, which is far quicker than scoring every guess on it.

When each word weighs 1, a set's bound is three guesses for each word less its *savings*: the most
groups that any guess makes of it, and one more if that guess could win. A *precedent* is a set
whose savings are known. A guess makes no more groups of another set than it does of the precedent,
but for one for each word that is outside the precedent. Like guesses leave like groups, so a few
hundred precedents rule out thousands of guesses.

Precedents are kept a block at a time, one to a lane, and the newest block replaces the oldest.
"""

import numpy as np

from ..jit import inlined_part, int64, kernel_part, unsigned
from ..types import Indices
from .lanes import LANES, add_capped, at_most, load, lowest_lane, repeat, store
from .scratch import Scratch
from .state import MOST_SAVINGS, PRECEDENTS, WORK, GuessSet, Search

UNKNOWN = 255  # Savings are counted in one byte.
FEWEST_WORDS = 12  # A smaller set is soon scored, and too unlike any other.
WORDS_FOR_A_BLOCK = 2  # The longer a set would take to score, the further back it pays to look.
LOOKING_WORK = 100
BLOCK_WORK = 25  # for each block that is looked in, and 1 for each word
KEEPING_WORK = 100


@inlined_part
def suits_precedents(search: Search, words: Indices, left: int) -> bool:
    """Tell whether a set can be a precedent, or be bounded by one. With two left, losses count."""
    return left > 2 and len(words) >= FEWEST_WORDS and len(search.scratch.savings) > 0


@inlined_part
def bound_by_precedent(search: Search, words: Indices, legal: GuessSet, enough: int) -> int:
    """Return the highest bound that a recent precedent gives these words, or one that is `enough`.

    In hard mode a precedent counts only if every one of the `legal` guesses was scored on it.
    """
    scratch, size = search.scratch, len(words)
    blocks = (search.meter[PRECEDENTS] + LANES - 1) // LANES
    recent = min(blocks, len(scratch.savings), size // WORDS_FOR_A_BLOCK)
    varying = legal if search.hard else legal[:0]
    search.meter[WORK] += LOOKING_WORK
    savings = min(size, search.meter[MOST_SAVINGS])
    for age in range(recent):
        if _bound_from(size, savings) >= enough:
            break
        block = (blocks - 1 - age) % len(scratch.savings)
        savings = _least_savings(scratch, block, words, varying, savings)
        search.meter[WORK] += BLOCK_WORK + size
    return _bound_from(size, savings)


@kernel_part
def _bound_from(size: int, savings: int) -> int:
    """A word outside the precedent could win, which would save one guess more."""
    return 3 * size - savings - 1 if savings < UNKNOWN else 0


@inlined_part
def _least_savings(
    scratch: Scratch, block: int, words: Indices, legal: GuessSet, least: int
) -> int:
    """Return the least savings that a block's precedents allow these words, or else `least`."""
    outside, savings = scratch.outside[block], load(scratch.savings, block, 0)
    for i in range(len(words)):
        place = scratch.place_of_word[unsigned(words[i])]
        savings = add_capped(savings, load(outside, place, 0))
    lanes = at_most(savings, np.uint8(least - 1))
    store(scratch.patterns, 0, 0, savings)  # Only from memory can one lane be read.
    while lanes:
        lane = lowest_lane(lanes)
        lanes &= lanes - np.uint64(1)
        if scratch.patterns[0, lane] < least and _is_within(legal, scratch.scored[block, lane]):
            least = int64(scratch.patterns[0, lane])
    return least


@inlined_part
def keep_precedent(search: Search, words: Indices, legal: GuessSet, bound: int) -> None:
    """Note that none of the `legal` guesses has a lower bound than this for these words."""
    scratch, count = search.scratch, search.meter[PRECEDENTS]
    block, lane = count // LANES % len(scratch.savings), count % LANES
    outside = scratch.outside[block]
    if lane == 0:
        store(scratch.savings, block, 0, repeat(np.uint8(UNKNOWN)))
        for place in range(len(outside)):
            store(outside, place, 0, repeat(np.uint8(1)))
    scratch.savings[block, lane] = min(3 * len(words) - bound, UNKNOWN)
    for i in range(len(words)):
        outside[scratch.place_of_word[words[i]], lane] = 0
    for i in range(len(legal) if search.hard else 0):
        scratch.scored[block, lane, i] = legal[i]
    search.meter[PRECEDENTS] += 1
    search.meter[WORK] += KEEPING_WORK + len(words)


@kernel_part
def _is_within(guesses: GuessSet, others: GuessSet) -> bool:
    for i in range(len(guesses)):  # noqa: SIM110 (numba cannot compile `all`)
        if guesses[i] & ~others[i]:
            return False
    return True
