"""A rough figure for every starting word at once, from the bits that it leaves to be found."""

from operator import attrgetter
from threading import Lock
from typing import Any

import numpy as np
from cachetools import LRUCache, cached

from ..position import Position
from ..strategies.bits import guess_bits
from ..types import Floats

# The first bit that is left takes half a guess, as two words do. Later ones come several at a time.
FIRST_BIT, LATER_BIT = 0.5, 0.2

_estimates: LRUCache[Any, Floats] = LRUCache(4_000_000, attrgetter("nbytes"))


@cached(_estimates, key=attrgetter("digest"), lock=Lock())
def estimates(position: Position) -> Floats:
    """Return the guesses that one board would take after each word of the list, with that word."""
    lexicon, likely = position.lexicon, position.without_rare_words()
    words, chances = likely.remaining, likely.chances
    found = guess_bits(lexicon.matrix, lexicon.pattern_count, words, chances, lexicon.guesses)
    left = np.maximum(-chances @ np.log2(chances) - found, 0)
    guesses = 2 + FIRST_BIT * np.minimum(left, 1) + LATER_BIT * np.maximum(left - 1, 0)
    guesses[words] -= chances
    return np.asarray(guesses.round(9))
