"""Probes: guesses that are played for what they tell, though they may solve no board.

A play-out cannot rate every guess at every turn. It keeps a few hundred, with their patterns side
by side, so that one vectorised loop finds the one that tells the most.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..jit import int64, kernel_part, unsigned
from ..types import Indices, PatternArray
from .rating import rated_words
from .state import WORK, Remaining, Workspace

MOST_COMPARED = 48  # Of a board with more words, only an even sample is compared.
PAIRS_IN_A_LOOK_UP = 64  # The loop compares about this many in the time of one look-up.
SETTING_UP = 3  # The other loops over a board take as long as so many more words would.


class Probes(NamedTuple):
    guesses: Indices
    patterns: NDArray[np.uint16]  # a row for each remaining word, and a column for each guess
    rows: Indices  # for each remaining word, by its number, its row in `patterns`


def probes_of(matrix: PatternArray, words: Indices, guesses: Indices) -> Probes:
    rows = np.zeros(len(matrix), np.int32)
    rows[words] = np.arange(len(words))
    return Probes(guesses, np.ascontiguousarray(matrix[np.ix_(words, guesses)], np.uint16), rows)


@kernel_part
def most_telling(space: Workspace, remaining: Remaining, probes: Probes) -> int:
    """Return the probe after which the chance of naming every board's answer is the greatest."""
    width = len(probes.guesses)
    all_named, named = np.empty(width, np.float32), np.empty(width, np.float32)
    leads = np.empty(width, np.uint16)
    for j in range(width):
        all_named[j] = 1
    for board in range(len(remaining.sizes)):
        if remaining.sizes[board] < 2:
            continue
        words, total = rated_words(space, remaining.words[board, : remaining.sizes[board]])
        step = (len(words) + MOST_COMPARED - 1) // MOST_COMPARED
        for j in range(width):
            named[j] = 0
        for i in range(0, len(words), step):
            _find_leads(probes, words, i, step, leads)
            chance = np.float32(space.weights[words[i]] / total)
            for j in range(width):
                named[j] += chance if leads[j] else np.float32(0)
        for j in range(width):
            all_named[j] *= named[j]
        compared = len(words) // step + SETTING_UP
        pairs = compared * compared // 2
        space.meter[WORK] += pairs * width // PAIRS_IN_A_LOOK_UP
    best = 0
    for j in range(width):
        if all_named[j] > all_named[best]:
            best = j
    return int64(probes.guesses[best])


@kernel_part
def _find_leads(
    probes: Probes, words: Indices, place: int, step: int, leads: NDArray[np.uint16]
) -> None:
    """Mark the probes under which a word leads its group: no heavier word has its pattern."""
    patterns = probes.patterns
    own = unsigned(probes.rows[words[place]])
    for j in range(len(leads)):
        leads[j] = 1
    for heavier in range(0, place, step):
        other = unsigned(probes.rows[words[heavier]])
        for j in range(len(leads)):
            leads[j] &= patterns[own, j] != patterns[other, j]
