"""What is known of a board whose colours are not: only the guesses that will colour it."""

import hashlib
from collections.abc import Sequence
from datetime import date

import numpy as np

from .board import Board
from .lazy import lazy
from .position import Position, Vocabulary


class Unseen(Position):
    """A board to come, made from one that can be seen, so that it cannot know its own colours.

    Any word fits it but those that were played.
    """

    def __init__(self, beside: Position) -> None:
        super().__init__(
            beside.lexicon,
            Board(max_guesses=beside.board.guesses_left),
            beside.hard,
            beside.day,
            beside.known_through,
            beside.vocabulary,
            beside.refused,
            beside.pool,
        )
        self._beside = beside
        self.played = sorted(set(beside.board.guesses))  # Their order does not matter.
        numbers = [self.lexicon.index.get(guess, -1) for guess in self.played]
        unplayed = ~np.isin(self.remaining, numbers)
        self.remaining = self.remaining[unplayed]
        self.chances = self.chances[unplayed] / self.chances[unplayed].sum()

    @property
    def is_shared_start(self) -> bool:
        return self._beside.is_shared_start

    def _with(self, board: Board, day: date | None, vocabulary: Vocabulary) -> "Unseen":
        return Unseen(self._beside._with(self._beside.board, day, vocabulary))

    @lazy
    def digest(self) -> str:
        names = f"unseen {self._beside.digest} {self.prior.digest} {self.played}"
        return hashlib.sha256(f"{names} {sorted(self.refused)}".encode()).hexdigest()[:32]


def seen_and_unseen(positions: Sequence[Position]) -> tuple[list[Position], list[Unseen]]:
    return (
        [position for position in positions if not isinstance(position, Unseen)],
        [position for position in positions if isinstance(position, Unseen)],
    )
