"""The boards that cannot be seen yet. Every guess colours them too, so it can help them."""

from typing import NamedTuple

import numpy as np

from ..jit import kernel, kernel_part, unsigned
from ..kernel_parts import pattern_at, total_weight
from ..types import Floats, Indices
from .rating import rate_on_board
from .state import WORK, Counts, Remaining, Workspace

# Each board is reached at least a guess later than the last, when about this share of the doubt
# that is left now will still be there.
DOUBT_KEPT = 0.65


class ToCome(NamedTuple):
    """The words that such a board could have, in the groups that the guesses so far have made."""

    words: Indices  # group by group, and heaviest first in each
    starts: Counts  # each group's place in `words`, and then the end of the last
    groups: Counts  # for each word, by its number, its group


NONE_TO_COME = ToCome(np.empty(0, np.int32), np.zeros(1, np.int64), np.empty(0, np.int64))


def misses_to_come(space: Workspace, to_come: ToCome, boards: int, guesses: Indices) -> Floats:
    """Estimate, for each guess, the misses that it leaves to be made on so many boards."""
    weight = sum(DOUBT_KEPT**later for later in range(1, boards + 1))
    return weight * doubt_left(space, to_come, guesses)


@kernel
def doubt_left(space: Workspace, to_come: ToCome, guesses: Indices) -> Floats:
    """Return the chance that a board's answer could not be named if it appeared after a guess."""
    count = len(guesses)
    doubt, solved, named = np.empty(count), np.empty(count), np.empty(count)
    for j in range(count):
        doubt[j] = 0
    total = total_weight(space.weights, to_come.words)
    for group in range(len(to_come.starts) - 1):
        words = to_come.words[to_come.starts[group] : to_come.starts[group + 1]]
        if len(words) > 1:
            rate_on_board(space, words, guesses, solved, named)
            chance = total_weight(space.weights, words) / total
            for j in range(count):
                doubt[j] += chance * (1 - named[j])
    return doubt


@kernel_part
def reveal(
    space: Workspace, to_come: ToCome, answer: int, played: Indices, into: Remaining
) -> bool:
    """Show a board in the first row of `into`, unless one of these later guesses has solved it."""
    matrix, wide = space.matrix, space.wide
    for guess in played:
        if guess == answer:
            return False
    group = to_come.groups[answer]
    size = 0
    for place in range(to_come.starts[group], to_come.starts[group + 1]):
        word = to_come.words[place]
        fits = True
        for guess in played:
            shown = pattern_at(matrix, wide, unsigned(answer), unsigned(guess))
            space.meter[WORK] += 2
            if pattern_at(matrix, wide, unsigned(word), unsigned(guess)) != shown:
                fits = False
                break
        if fits:
            into.words[0, size] = word
            size += 1
    into.sizes[0] = size
    return True
