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
PRECEDENT_BYTES = 16_000_000  # A precedent takes a byte for each word, and a bit for each guess.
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
    pattern_tallies: Indices  # a row for each pattern, all zero between calls
    pattern_of_word: Indices
    patterns_met: Indices
    unsorted_groups: NDArray[np.int64]
    group_sizes: Indices
    # These have a part for each depth, which lasts while the positions below it are searched.
    candidates: NDArray[np.int64]  # see candidates.py
    groups: NDArray[np.int64]  # see groups.py
    ordered: Indices  # the words, group by group
    legal: NDArray[np.uint64]
    signatures: NDArray[np.int64]  # those of the last splits that were tried
    # These hold the blocks of precedents, and last for the whole search: see precedents.py.
    savings: Bytes  # a row for each block
    outside: Bytes  # for each block, a row for each word: 1 in the lanes of those that lack it
    scored: NDArray[np.uint64]  # for each block and lane, the guesses that were legal
    place_of_word: Indices  # its row in `outside`


def new_scratch(
    remaining: Indices, guesses: int, patterns: int, depths: int, keeps_precedents: bool
) -> Scratch:
    """Make room for the worst case. The system provides only the pages that come to be used."""
    words, guess_blocks = len(remaining), ceil(guesses / LANES)
    blocks = ceil(PRECEDENT_BYTES / (LANES * (words + guesses / 8))) if keeps_precedents else 0
    place_of_word = np.empty(remaining.max() + 1, np.int32)
    place_of_word[remaining] = np.arange(words)
    tallies = _rows_of_lanes(patterns)
    tallies.fill(0)
    return Scratch(
        patterns=_rows_of_lanes(words + SPARE_ROWS),
        ranks=_rows_of_lanes(words + SPARE_ROWS),
        tallies=tallies,
        sums=np.empty((2, LANES), np.int32),
        listed=np.empty(guesses, np.int32),
        leaders=np.empty(MOST_LEADERS, np.int64),
        pattern_tallies=np.zeros((patterns, 2), np.int32),
        pattern_of_word=np.empty(words, np.int32),
        patterns_met=np.empty(words, np.int32),
        unsorted_groups=np.empty((min(words, patterns), 5), np.int64),
        group_sizes=np.empty(min(words, patterns), np.int32),
        candidates=np.empty((depths, words + guesses, 3), np.int64),
        groups=np.empty((depths, min(words, patterns), 5), np.int64),
        ordered=np.empty((depths, words), np.int32),
        legal=np.empty((depths, guess_blocks), np.uint64),
        signatures=np.empty((depths, REMEMBERED_SPLITS), np.int64),
        savings=_rows_of_lanes(blocks),
        outside=_rows_of_lanes(blocks * words).reshape(blocks, words, LANES),
        scored=np.empty((blocks, LANES, guess_blocks), np.uint64),
        place_of_word=place_of_word,
    )


def _rows_of_lanes(rows: int) -> Bytes:
    """Return rows that each fill one cache line: across two it would take twice as long."""
    room = np.empty(rows * LANES + CACHE_LINE, np.uint8)
    start = -room.ctypes.data % CACHE_LINE
    return room[start : start + rows * LANES].reshape(rows, LANES)
