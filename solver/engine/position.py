"""A board on a lexicon: which words remain, and how likely each is."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .board import Board
from .lexicon import Lexicon
from .types import Floats, Indices


@dataclass(frozen=True)
class Word:
    word: str
    chance: float


class Position:
    def __init__(self, lexicon: Lexicon, board: Board) -> None:
        self.lexicon = lexicon
        self.board = board
        self.prior = lexicon.chances
        remaining = lexicon.answers
        self.left_by_row: list[int] = []
        for row in board.rows:
            remaining = remaining[lexicon.patterns(row.guess, remaining) == row.pattern]
            self.left_by_row.append(len(remaining))
        weights = self.prior.weights[remaining]
        order = np.argsort(-weights, kind="stable")
        self.remaining: Indices = remaining[order]  # likeliest first, then alphabetical
        self.chances: Floats = weights[order] / weights.sum()

    @property
    def dead_row(self) -> int | None:
        """The row, from 1, at which the words ran out."""
        return None if len(self.remaining) else self.left_by_row.index(0) + 1

    @property
    def playable(self) -> bool:
        return len(self.remaining) > 0 and not self.board.over

    @cached_property
    def guesses(self) -> Indices:
        """The words that may be suggested, in rising order."""
        return self.lexicon.guesses

    def places(self, *, rare: bool) -> Indices:
        """Where in `remaining` the rare words are, or the others."""
        return np.flatnonzero(self.prior.rare[self.remaining] == rare).astype(np.int32)

    def words(self, places: Indices | slice) -> list[Word]:
        numbers, chances = self.remaining[places].tolist(), self.chances[places].tolist()
        return [
            Word(self.lexicon.words[number], chance)
            for number, chance in zip(numbers, chances, strict=True)
        ]
