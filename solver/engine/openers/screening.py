"""A quick look at every opening, to choose those that are worth a search."""

import numpy as np

from ..position import Position
from ..search.threads import Pause
from ..strategies.bits import guess_bits

SCORED_TOGETHER = 512  # guesses, between one pause and the next


def most_promising(position: Position, count: int, pause: Pause) -> list[str]:
    """Return the guesses that have the most bits, best first."""
    lexicon, guesses = position.lexicon, position.guesses
    bits = np.zeros(len(guesses))
    for start in range(0, len(guesses), SCORED_TOGETHER):
        pause()
        some = slice(start, start + SCORED_TOGETHER)
        bits[some] = guess_bits(
            lexicon.matrix,
            lexicon.pattern_count,
            position.remaining,
            position.chances,
            guesses[some],
        )
    order = np.lexsort((lexicon.rank_by_count[guesses], -bits.round(9)))
    return [lexicon.words[number] for number in guesses[order[:count]]]
