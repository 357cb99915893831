"""What the search's compiled functions share.

A *cost* is a whole number: each word's weight times the guesses that it takes, summed. A word that
is not found in time takes one guess more than there are, and `Search.loss` on top.

A set of words is an array of their numbers, heaviest first. `left` is the number of guesses left,
and `legal` the guesses that may be played.

A *pass* searches from the root, trying at most its *width* of guesses there. A *cut* is a guess
left untried for lack of width or of budget, so a pass with no cuts is a proof.

*Work* stands in for time, so that a position always gets one plan. Each step charges the meter
about what it takes, by the constants that end in _WORK. A change to one of them changes some picks.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..types import Bytes, Indices
from .scratch import Scratch

Costs = NDArray[np.int64]
GuessSet = NDArray[np.uint64]  # one bit for each word

TOTAL_WEIGHT = 1 << 24  # unequal chances are rounded to whole shares of this
LOSS = 1 << 30  # more than any cost without a loss: losing less always beats finishing sooner
UNBOUNDED = 1 << 60

IN_PLACE, AT_LEAST = range(2)  # the two kinds of `Search.rule_sets`

# Places in `Search.meter`.
WORK = 0  # done so far, in units of a nanosecond or two
WORK_LIMIT = 1
WIDTH = 2  # guesses tried at the root in this pass
CUTS = 3  # times that the width, or a result that rested on it, kept a guess from being tried
FILLED = 4  # rows of the memo in use
ROOT_LEFT = 5  # guesses left at the root
ROOM = 6  # rows of the memo that may be in use
LISTED_KEY = 7  # the root whose candidates are in the scratch...
LISTED_COUNT = 8  # ...how many they are...
LISTED_CUTOFF = 9  # ...and the least that any other guess costs
NARROWING = 10  # Each level tries 1 / 2**NARROWING as many guesses as the one above.
PRECEDENTS = 11  # kept so far, counting those since replaced: see precedents.py
MOST_SAVINGS = 12  # No set of the root's words has more.
METER_SIZE = 13


class Search(NamedTuple):
    """All that one search reads and writes, in a form that compiled functions can take."""

    matrix: Bytes  # as bytes whatever the word length, so that one compilation serves every list
    wide: bool  # two bytes to a pattern
    weights: Indices  # one for each answer
    loss: int  # the price of a lost game, in guesses
    every_guess: Indices  # the numbers of all the words, in order
    rank_by_count: Indices
    hard: bool
    spelled: NDArray[np.int16]
    rule_sets: GuessSet  # see guess_sets.py
    memo: Costs  # see memo.py
    meter: Costs  # the counters and limits named above
    scratch: Scratch
