"""What is known about each position met so far, in an open-addressed hash table."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np

from ..jit import int64, kernel, kernel_part
from ..kernel_parts import NO_GUESS, mix
from ..types import Indices
from .state import FILLED, ROOM, UNBOUNDED, WORK, WORK_LIMIT, Costs, GuessSet

# Columns of a position's row, which is called its entry.
KEY = 0
UPPER = 1  # a cost that has been reached...
GUESS = 2  # ...by this guess
LOWER = 3  # proven: no guess costs less
PASS_LOWER = 4  # no guess costs less among those tried at this width...
PASS_WIDTH = 5  # ...which is this
COLUMNS = 6
SPREAD = 0x2545F4914F6CDD1D  # Its multiples set the blocks of a set apart, before they are mixed.
BOUND_ONLY = -1  # This is the width of a look that tried no guess, but bounded them all.
LOOK_UP_WORK = 100
WORD_WORK = 3  # This is for each word that is hashed. Each block of legal guesses takes 1.


def new_memo(size: int) -> Costs:
    """Raise MemoryError for a size that cannot be had. Linux would grant it, and kill us later."""
    if size * COLUMNS * np.dtype(np.int64).itemsize > _installed_memory() / 2:
        raise MemoryError
    return np.zeros((size, COLUMNS), np.int64)


@cache
def _installed_memory() -> int:
    if sys.platform == "win32":  # Windows itself refuses memory that it does not have.
        return sys.maxsize
    sizes = [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    for name in ("memory.max", "memory/memory.limit_in_bytes"):  # A container may have less.
        with suppress(OSError, ValueError):
            sizes.append(int(Path("/sys/fs/cgroup", name).read_text()))
    return min(sizes)


@kernel_part
def _position_key(words: Indices, legal: GuessSet, left: int) -> int:
    """Hash a position: its words, the guesses left and, where they vary, the legal guesses."""
    key = mix(-min(left, len(words)))  # Guesses beyond one for each word are never needed.
    for i in range(len(words)):
        key ^= mix(int64(words[i]))
    for i in range(len(legal)):
        key += mix(int64(legal[i]) + (i + 1) * SPREAD)
    return mix(key) | 1  # Zero marks a free row.


@kernel_part
def _place(memo: Costs, key: int) -> int:
    """Return the row that holds this key, or the free row in which it belongs."""
    place = (key >> 1) & (len(memo) - 1)
    while memo[place, KEY] != 0 and memo[place, KEY] != key:
        place = (place + 1) & (len(memo) - 1)
    return place


@kernel_part
def row_for(memo: Costs, meter: Costs, words: Indices, legal: GuessSet, left: int) -> int:
    """Return the row of a position's entry, making a blank one if the position is new."""
    key = _position_key(words, legal, left)
    meter[WORK] += LOOK_UP_WORK + WORD_WORK * len(words) + len(legal)
    row = _place(memo, key)
    entry = memo[row]
    if entry[KEY] == 0:
        entry[KEY] = key
        entry[UPPER] = UNBOUNDED
        entry[GUESS] = NO_GUESS
        meter[FILLED] += 1
    return row


@kernel_part
def must_stop(meter: Costs) -> bool:
    """Tell whether the budget is spent or the memo has no more room."""
    return bool(meter[WORK] > meter[WORK_LIMIT] or meter[FILLED] > meter[ROOM])


@kernel
def copy_memo(old: Costs, new: Costs) -> None:
    for row in range(len(old)):
        if old[row, KEY] != 0:
            place = _place(new, old[row, KEY])
            for column in range(COLUMNS):
                new[place, column] = old[row, column]
