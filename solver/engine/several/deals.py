"""Deals of answers to the boards: all of them, or a seeded sample."""

from collections.abc import Sequence

import numpy as np

from ..position import Position
from ..types import Floats, Indices

SEED = 0


def every_deal(positions: Sequence[Position]) -> tuple[Indices, Floats]:
    """Return each deal whose words differ, and its weight. The likeliest has a weight of about 1."""
    places = np.indices([len(position.remaining) for position in positions])
    columns = list(zip(positions, places.reshape(len(positions), -1), strict=True))
    deals = np.column_stack([position.remaining[place] for position, place in columns])
    weights = np.prod([p.chances[place] / p.chances[0] for p, place in columns], axis=0)
    differ = np.diff(np.sort(deals)).all(axis=1)
    return deals[differ], weights[differ]


def sample_deals(positions: Sequence[Position], count: int, turn: int) -> Indices:
    """Draw deals by their chances. Each `turn` has its own, which are the same every time.

    A board's draws are evenly spaced, and then shuffled, so each word has very nearly its share.
    """
    random = np.random.default_rng((SEED, turn))
    deals = np.empty((count, len(positions)), np.int32)
    for board, position in enumerate(positions):
        words = position.remaining
        points = (random.permutation(count) + random.random()) / count
        places = np.searchsorted(position.chances.cumsum()[:-1], points)
        # A word that a twin has taken gives way to the next, whose chance is the most like its own.
        while (taken := (deals[:, :board] == words[places, None]).any(axis=1)).any():
            places = (places + taken) % len(words)
        deals[:, board] = words[places]
    return deals
