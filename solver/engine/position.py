"""A board on a lexicon: which words remain, how likely each is, and what may be played."""

import hashlib
from dataclasses import dataclass
from datetime import date

import numpy as np

from .board import Board
from .hard import legal_guesses
from .lazy import lazy
from .lexicon import Lexicon
from .types import Flags, Floats, Indices


@dataclass(frozen=True)
class Word:
    word: str
    chance: float
    used: bool


class Position:
    """The words that fit a board. `remaining` has them likeliest first, and `chances` matches."""

    def __init__(
        self,
        lexicon: Lexicon,
        board: Board,
        hard: bool = False,
        day: date | None = None,
        unused: str = "",
    ) -> None:
        self.lexicon = lexicon
        self.board = board
        self.hard = hard
        self.day = day
        self.prior = lexicon.chances(day, unused)
        remaining = self.prior.likeliest_first
        self.left_by_row: list[int] = []
        for row in board.rows:
            remaining = remaining[lexicon.patterns(row.guess, remaining) == row.pattern]
            self.left_by_row.append(len(remaining))
        weights = self.prior.weights[remaining]
        self.remaining: Indices = remaining
        self.chances: Floats = weights / weights.sum()

    @property
    def dead_row(self) -> int | None:
        """The row, from 1, at which the words ran out."""
        return None if len(self.remaining) else self.left_by_row.index(0) + 1

    @property
    def playable(self) -> bool:
        return len(self.remaining) > 0 and not self.board.over

    @lazy
    def allowed(self) -> Flags:
        """A flag for each word of the list: whether it may be suggested here."""
        if not self.hard:
            return self.lexicon.suggestible
        return self.lexicon.suggestible & legal_guesses(self.lexicon.alphabet, self.board)

    @lazy
    def guesses(self) -> Indices:
        return self.lexicon.guesses[self.allowed]

    @lazy
    def winners(self) -> Indices:
        """The remaining words that may be suggested, likeliest first."""
        return self.remaining[self.allowed[self.remaining]]

    @lazy
    def digest(self) -> str:
        """A name shared by all boards that need the same advice, on any list of this content."""
        names = f"{self.lexicon.digest} {self.hard} {self.board.guesses_left}"
        parts = names.encode(), self.remaining.data, self.chances.data, self.allowed.data
        return hashlib.sha256(b"".join(parts)).hexdigest()[:32]

    def chance_of(self, word: str) -> float:
        return float(self.chances[self.remaining == self.lexicon.index.get(word, -1)].sum())

    def ranks(self, *, rare: bool) -> Indices:
        """Return the places in `remaining` of the rare words, or of the others."""
        return np.flatnonzero(self.prior.rare[self.remaining] == rare).astype(np.int32)

    def words(self, ranks: Indices | slice) -> list[Word]:
        """Describe the words at these places in `remaining`."""
        numbers = self.remaining[ranks]
        words = [self.lexicon.words[number] for number in numbers.tolist()]
        chances = self.chances[ranks].tolist()
        used = self.prior.used[numbers].tolist()
        return list(map(Word, words, chances, used))
