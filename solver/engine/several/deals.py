"""Deals of answers to the boards: all of them, or a seeded sample."""

from collections.abc import Sequence

import numpy as np

from ..position import Position
from ..types import Floats, Indices


def every_deal(positions: Sequence[Position]) -> tuple[Indices, Floats]:
    """Return each deal whose words differ, and its weight. Equal chances all weigh 1."""
    places = np.indices([len(position.remaining) for position in positions])
    columns = list(zip(positions, places.reshape(len(positions), -1), strict=True))
    deals = np.column_stack([position.remaining[place] for position, place in columns])
    weights = np.prod([p.chances[place] / p.chances[0] for p, place in columns], axis=0)
    differ = np.diff(np.sort(deals)).all(axis=1)
    return deals[differ], weights[differ]


def sample_deals(positions: Sequence[Position], count: int, seed: int) -> Indices:
    """Draw deals by their chances. One `seed` always gives the same.

    A board's draws are evenly spaced, and then shuffled, so each word has very nearly its share.
    """
    random = np.random.default_rng(seed)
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
