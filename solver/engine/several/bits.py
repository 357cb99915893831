"""Guesses ranked by their bits, summed over the boards."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..position import Position
from ..strategies.bits import WORK_LIMIT
from ..strategies.suggestions import SUGGESTIONS, Ranking, Suggestion, position_bits
from ..types import Floats, Indices
from .joint import (
    affordable_guesses,
    allowed_on_any,
    chances_of_solving,
    remaining_on_any,
    without_twins,
)


def rank_by_summed_bits(positions: Sequence[Position], to_come: int = 0) -> Ranking:
    """A board's last word in the running leads. A suggestion's chance is of solving some board."""
    first = positions[0]
    lexicon = first.lexicon
    allowed = lexicon.guesses[allowed_on_any(positions)]
    last_words = [p.remaining[p.in_the_running[0]] for p in positions if len(p.in_the_running) == 1]
    most = WORK_LIMIT // len(remaining_on_any(positions))
    guesses = affordable_guesses(positions, allowed, most, likeliest=SUGGESTIONS)
    bits = _summed_bits(positions, guesses).round(9)
    chances = chances_of_solving(positions)[guesses]
    sure = np.isin(guesses, last_words)
    # With no guess to spare, it is too late to learn anything.
    is_late = first.board.guesses_left <= len(positions) + to_come
    urgency = chances if is_late else sure.astype(float)
    order = np.lexsort((lexicon.rank_by_count[guesses], -chances, -bits, -urgency))
    leaders = []
    for place in order[:SUGGESTIONS]:
        word, chance = lexicon.words[guesses[place]], float(chances[place])
        if bits[place] or chance:
            familiar = first.is_familiar(word)
            leaders.append(Suggestion(word, float(bits[place]), chance > 0, chance, familiar))
    return Ranking(tuple(leaders), len(guesses) if len(guesses) < len(allowed) else None)


def _summed_bits(positions: Sequence[Position], guesses: Indices) -> Floats:
    """Twins are scored once. A board with one word has no bits."""
    open_boards = [position for position in positions if len(position.remaining) > 1]
    twins = Counter(position.remaining[0] for position in open_boards)
    bits = np.zeros(len(guesses))
    for position in without_twins(open_boards):
        bits += twins[position.remaining[0]] * position_bits(position, guesses)
    return bits
