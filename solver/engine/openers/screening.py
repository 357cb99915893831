"""A quick look at every opening, to choose those that are worth a search."""

import numpy as np

from ..position import Position
from ..search.pause import Pause
from ..types import Floats, Indices

SCORED_TOGETHER = 64  # guesses, between one pause and the next


def most_promising(position: Position, count: int, pause: Pause) -> list[str]:
    """Return the guesses with the most promise, best first. A tie goes to the commoner word."""
    lexicon, guesses = position.lexicon, position.guesses
    promise = np.zeros(len(guesses))
    for start in range(0, len(guesses), SCORED_TOGETHER):
        pause()
        some = slice(start, start + SCORED_TOGETHER)
        promise[some] = _promise(position, guesses[some])
    order = np.lexsort((lexicon.rank_by_count[guesses], -promise.round(9)))
    return [lexicon.words[number] for number in guesses[order[:count]]]


def _promise(position: Position, guesses: Indices) -> Floats:
    """Return the cube roots of the chances of each guess's groups, summed.

    This values a small group more than bits do, and so does the game: it is nearly a win.
    """
    running = position.in_the_running
    chances = position.chances[running]
    patterns = position.lexicon.matrix[np.ix_(position.remaining[running], guesses)]
    return np.array([np.cbrt(np.bincount(column, chances)).sum() for column in patterns.T])
