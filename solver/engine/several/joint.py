"""The unsolved boards of a game, taken together."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..position import Position
from ..strategies.bits import shortlist
from ..types import Flags, Floats, Indices
from .state import BATCH, METER_SIZE, WORK, Counts, Remaining, Workspace

TOTAL_WEIGHT = 1 << 40  # A board's chances are rounded to whole shares of this.


class JointPosition:
    """The boards' positions, with the arrays that the compiled functions take."""

    def __init__(self, positions: Sequence[Position]) -> None:
        self.lexicon = positions[0].lexicon
        self.positions = _in_order(positions)
        self.allowed = allowed_on_any(positions)
        self.words = remaining_on_any(positions)
        self.equal_chances = all(position.equal_chances for position in positions)
        spare = positions[0].board.guesses_left - len(self.positions)
        self.can_win = spare >= 0
        # A game that is lost already is played so as to miss as little as it can.
        self.spare = spare if self.can_win else len(self.words)
        self.remaining = self._remaining()
        self.space = Workspace(
            matrix=self.lexicon.matrix.view(np.uint8),
            wide=self.lexicon.matrix.itemsize > 1,
            weights=self._whole_weights(),
            seen=np.zeros((self.lexicon.pattern_count, BATCH), np.int32),
            meter=np.zeros(METER_SIZE, np.int64),
        )

    @property
    def work(self) -> int:
        """All that the compiled functions have done for this position so far."""
        return int(self.space.meter[WORK])

    def _remaining(self) -> Remaining:
        sizes = np.array([len(position.remaining) for position in self.positions], np.int64)
        words = np.zeros((len(sizes), sizes.max()), np.int32)
        for row, position in zip(words, self.positions, strict=True):
            row[: len(position.remaining)] = position.remaining
        return Remaining(words, sizes)

    def _whole_weights(self) -> Counts:
        weights = np.zeros(len(self.lexicon.answers), np.int64)
        for position in self.positions:
            weights[position.remaining] = np.ceil(position.chances * TOTAL_WEIGHT)
        return weights


def remaining_on_any(positions: Sequence[Position]) -> Indices:
    return np.unique(np.concatenate([position.remaining for position in positions]))


def without_twins(positions: Sequence[Position]) -> list[Position]:
    """Return one board of each set of twins, which are known by sharing their first word."""
    return list({position.remaining[0]: position for position in positions}.values())


def affordable_guesses(
    positions: Sequence[Position], allowed: Indices, most: int, likeliest: int
) -> Indices:
    """Return every allowed guess or, past `most`, a shortlist and each board's likeliest words."""
    if len(allowed) <= most:
        return allowed
    common = shortlist(positions[0].lexicon.alphabet, remaining_on_any(positions), allowed, most)
    return np.unique(np.concatenate([common, *(p.winners[:likeliest] for p in positions)]))


def allowed_on_any(positions: Sequence[Position]) -> Flags:
    """Return a flag for each word of the list: whether some board lets it be suggested."""
    return np.asarray(np.any([position.allowed for position in positions], axis=0))


def chances_of_solving(positions: Sequence[Position]) -> Floats:
    """Return each word's chance of solving some board. Twins' add up, as their answers differ."""
    chances = np.zeros(len(positions[0].lexicon.words))
    for position in positions:
        chances[position.remaining] += position.chances
    return np.minimum(chances, 1)


def _in_order(positions: Sequence[Position]) -> list[Position]:
    """Put twins side by side, and keep no more of them than they have words.

    Any more must repeat an answer, and so are solved by another board's guess.
    """
    kept = []
    twins: Counter[int] = Counter()
    for position in sorted(positions, key=lambda position: position.remaining[0]):
        twins[position.remaining[0]] += 1
        if twins[position.remaining[0]] <= len(position.remaining):
            kept.append(position)
    return kept
