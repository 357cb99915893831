"""What the compiled functions for several boards share.

Answers differ, so a guess solves one board or none. One that solves none is a *miss*, and a game
takes a guess for each board and one for each miss. The *spare* guesses are the misses that a game
can still afford: one more than that loses it.

A *deal* is one way that the answers could be: a word for each board.

The boards of a game have all had the same guesses. So two boards either have the same words left,
which makes them *twins*, or have none in common.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..types import Bytes, Indices

Counts = NDArray[np.int64]

BATCH = 64  # guesses rated together
END = -1  # the link that ends a chain

# Places in `Workspace.meter`.
WORK = 0  # done so far, in look-ups in the matrix, each of which takes a few nanoseconds
STAMP = 1  # the last number that was written to `Workspace.seen`
METER_SIZE = 2


class Workspace(NamedTuple):
    """What stays the same while one pick is searched for, and its working space."""

    matrix: Bytes  # as bytes whatever the word length, so that one compilation serves every list
    wide: bool  # two bytes to a pattern
    weights: Counts  # one for each answer
    seen: NDArray[np.int32]  # by pattern and place in a batch, the last stamp at which it came up
    meter: Counts


class Remaining(NamedTuple):
    """The words that fit each board, heaviest first. A solved board has none."""

    words: Indices  # a row for each board, of which only the start is in use
    sizes: Counts


class Outcome(NamedTuple):
    """What comes of a guess, on average. The misses stop at the one that loses the game."""

    guess: int
    misses: float
    risk: float  # the chance of losing
    proven: bool = False
    sampled: bool = False  # The figures come from some of the possible deals, not from all.
