"""The search's working space. It is made once, so that the compiled code never makes an array."""

from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..types import Bytes, Indices
from .lanes import LANES

REMEMBERED_SPLITS = 64
MOST_LEADERS = 64
SPARE_ROWS = 3  # The sieve takes words in fours.
CACHE_LINE = 64  # bytes


class Scratch(NamedTuple):
    # These serve one block of guesses at a time, with a column for each lane: see crowding.py.
    patterns: Bytes  # a row for each word
    ranks: Bytes  # a row for each word
    tallies: Bytes  # a row for each pattern, all zero between blocks
    sums: Indices  # the rows CROWDED and EXCESS
    # These serve one call at a time.
    listed: Indices  # the guesses of a set
    leaders: NDArray[np.int64]  # the lowest estimates
    group_of_pattern: Indices  # all -1 between calls
    group_of_word: Indices
    # These have a part for each depth, which lasts while the positions below it are searched.
    candidates: NDArray[np.int64]  # see candidates.py
    groups: NDArray[np.int64]  # see groups.py
    ordered: Indices  # the words, group by group
    legal: NDArray[np.uint64]
    signatures: NDArray[np.int64]  # those of the last splits that were tried


def new_scratch(words: int, guesses: int, patterns: int, depths: int) -> Scratch:
    """Make room for the worst case. The system provides only the pages that come to be used."""
    return Scratch(
        patterns=_rows_of_lanes(words + SPARE_ROWS),
        ranks=_rows_of_lanes(words + SPARE_ROWS),
        tallies=_rows_of_lanes(patterns),
        sums=np.empty((2, LANES), np.int32),
        listed=np.empty(guesses, np.int32),
        leaders=np.empty(MOST_LEADERS, np.int64),
        group_of_pattern=np.full(patterns, -1, np.int32),
        group_of_word=np.empty(words, np.int32),
        candidates=np.empty((depths, words + guesses, 3), np.int64),
        groups=np.empty((depths, min(words, patterns), 5), np.int64),
        ordered=np.empty((depths, words), np.int32),
        legal=np.empty((depths, ceil(guesses / LANES)), np.uint64),
        signatures=np.empty((depths, REMEMBERED_SPLITS), np.int64),
    )


def _rows_of_lanes(rows: int) -> Bytes:
    """Return rows of zeros. Each fills one cache line: across two it would take twice as long."""
    room = np.zeros(rows * LANES + CACHE_LINE, np.uint8)
    start = -room.ctypes.data % CACHE_LINE
    return room[start : start + rows * LANES].reshape(rows, LANES)
