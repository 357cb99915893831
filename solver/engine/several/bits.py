"""Guesses ranked by their bits, summed over the boards."""

from collections.abc import Sequence

import numpy as np

from ..position import Position
from ..strategies.suggestions import SUGGESTIONS, Ranking, Suggestion, position_bits


def rank_by_summed_bits(positions: Sequence[Position]) -> Ranking:
    """A suggestion's chance is that of solving some board."""
    first = positions[0]
    guesses = first.lexicon.guesses[np.any([position.allowed for position in positions], axis=0)]
    bits = np.sum([position_bits(position, guesses) for position in positions], axis=0)
    chances = np.zeros(len(first.lexicon.words))
    for position in positions:
        chances[position.remaining] += position.chances
    chances = np.minimum(chances[guesses], 1)
    leaders = []
    for place in np.lexsort((-chances, -bits.round(9), chances < 1))[:SUGGESTIONS]:
        word, chance = first.lexicon.words[guesses[place]], float(chances[place])
        if bits[place] or chance:
            familiar = first.is_familiar(word)
            leaders.append(Suggestion(word, float(bits[place]), chance > 0, chance, familiar))
    return Ranking(tuple(leaders))
