"""The fixed sets that are worth playing out. There are far too many to try them all."""

import numpy as np

from ..position import Position
from ..search.pause import Pause
from ..strategies.bits import guess_bits
from ..types import Floats, Indices
from .estimates import estimates

SEED_INTERVAL = 8  # The best words are much alike, so the climbs start from every so many of them.
KEPT_FROM_A_STEP = 20

Numbers = frozenset[int]


def seeds_for(position: Position, size: int, count: int) -> list[str]:
    """Return up to `count` good words to climb from, or none if no set can be made."""
    if len(position.guesses) < size:
        return []
    seeds = position.guesses[np.argsort(estimates(position)[position.guesses], kind="stable")]
    interval = max(min(SEED_INTERVAL, len(seeds) // count), 1)
    return [position.lexicon.words[seed] for seed in seeds[::interval][:count]]


class Climber:
    """`met` has the promise of each whole set that has come up: see screening.py."""

    def __init__(self, position: Position, size: int) -> None:
        self._likely, self._guesses = position.without_rare_words(), position.guesses
        self._size, self._rough = size, estimates(position)
        self._partners: dict[Numbers, int] = {}
        self.met: dict[str, float] = {}

    def climb_from(self, seed: str, pause: Pause) -> None:
        """Fill a set, and then replace its oldest word with the best there is, until it repeats."""
        words, seen = [self._likely.lexicon.index[seed]], set()
        while (held := tuple(words[1 - self._size :])) not in seen:
            seen.add(held)
            pause()
            words = [*held, self._best_partner(frozenset(held))]

    def _best_partner(self, held: Numbers) -> int:
        if held not in self._partners:
            labels = self._labels(held)
            ranked = self._guesses[np.argsort(-self._bits_added(labels), kind="stable")]
            best = ranked[~np.isin(ranked, [*held])][:KEPT_FROM_A_STEP].tolist()
            self._partners[held] = best[0]
            if len(held) + 1 == self._size:
                for word in best:
                    self.met[self._written(held | {word})] = self._promise(
                        self._split(labels, word)
                    )
        return self._partners[held]

    def _written(self, words: Numbers) -> str:
        """The most telling word of a set is played first."""
        ordered = sorted(words, key=lambda word: (self._rough[word], word))
        return " ".join(self._likely.lexicon.words[word] for word in ordered)

    def _labels(self, words: Numbers) -> Indices:
        """Number the groups into which these words split the answers."""
        labels = np.zeros(len(self._likely.remaining), np.int32)
        for word in words:
            labels = self._split(labels, word)
        return labels

    def _split(self, labels: Indices, word: int) -> Indices:
        lexicon = self._likely.lexicon
        keys = labels * lexicon.pattern_count + lexicon.matrix[self._likely.remaining, word]
        return np.unique(keys, return_inverse=True)[1].astype(np.int32)

    def _promise(self, labels: Indices) -> float:
        return round(float(np.cbrt(np.bincount(labels, self._likely.chances)).sum()), 9)

    def _bits_added(self, labels: Indices) -> Floats:
        likely, lexicon = self._likely, self._likely.lexicon
        bits = np.zeros(len(self._guesses))
        for label in np.flatnonzero(np.bincount(labels) > 1):
            words, chances = likely.remaining[labels == label], likely.chances[labels == label]
            share = chances.sum()
            bits += share * guess_bits(
                lexicon.matrix, lexicon.pattern_count, words, chances / share, self._guesses
            )
        return bits.round(9)
