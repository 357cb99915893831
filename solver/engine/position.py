"""A board on a lexicon: which words remain, how likely each is, and what may be played."""

import hashlib
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

import numpy as np

from solver.language import gettext

from .board import Board, Clue
from .content import Pool
from .hard import legal_guesses
from .lazy import lazy
from .lexicon import Lexicon
from .types import Flags, Floats, Indices, InputError


class Vocabulary(StrEnum):
    """Which words may be suggested. A familiar word is a likely answer in everyday use."""

    ANY = "any"
    FAMILIAR = "familiar"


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
        known_through: date | None = None,
        vocabulary: Vocabulary = Vocabulary.ANY,
        refused: frozenset[str] = frozenset(),
        pool: Pool = Pool.LIST,
    ) -> None:
        self.lexicon = lexicon
        self.board = board
        self.hard = hard
        self.day = day
        self.known_through = known_through
        self.vocabulary = vocabulary
        self.refused = refused
        self.pool = pool
        self.prior = lexicon.chances(day, known_through, pool)
        remaining = self.accepted_among(self.prior.likeliest_first)
        if not len(remaining):
            raise InputError(gettext("That would refuse every answer on this word list."))
        self.left_by_row: list[int] = []
        self.likely_by_row: list[int] = []
        for clue in board.clues:
            remaining = remaining[lexicon.patterns(clue.guess, remaining) == clue.pattern]
            self.left_by_row.append(len(remaining))
            self.likely_by_row.append(self._count_likely(remaining))
        weights = self.prior.weights[remaining]
        self.remaining: Indices = remaining
        self.chances: Floats = weights / weights.sum()

    def accepted_among(self, words: Indices) -> Indices:
        return words[self._accepted[words]] if self.refused else words

    @lazy
    def _accepted(self) -> Flags:
        """A flag for each word: whether the player's game is thought to take it."""
        index = self.lexicon.index
        accepted = np.ones(len(index), bool)
        accepted[[index[word] for word in self.refused if word in index]] = False
        return accepted

    @property
    def dead_row(self) -> int | None:
        """The row, from 1, at which the words ran out."""
        return None if len(self.remaining) else self.left_by_row.index(0) + 1

    @property
    def is_shared_start(self) -> bool:
        """Whether every player begins here, so that slow work on it is done once for them all."""
        return not self.board.clues and not self.refused

    @property
    def playable(self) -> bool:
        return len(self.remaining) > 0 and not self.board.over

    @property
    def equal_chances(self) -> bool:
        return bool(self.chances[0] == self.chances[-1])

    @lazy
    def likely(self) -> int:
        """How many of the remaining words are not rare."""
        return self._count_likely(self.remaining)

    @lazy
    def in_the_running(self) -> Indices:
        """The places in `remaining` of the likely words or, if none fits, of the rare ones."""
        return self.ranks(rare=not self.likely)

    @property
    def only_word(self) -> str | None:
        """The word that the board is down to, if just one is in the running."""
        return self.words(self.in_the_running)[0].word if len(self.in_the_running) == 1 else None

    @property
    def has_both_kinds(self) -> bool:
        """Whether both likely words and rare ones fit."""
        return 0 < self.likely < len(self.remaining)

    def _count_likely(self, words: Indices) -> int:
        return len(words) - int(np.count_nonzero(self.prior.rare[words]))

    def is_familiar(self, word: str) -> bool:
        number = self.lexicon.index.get(word, len(self.lexicon.words))
        return number < len(self._familiar) and bool(self._familiar[number])

    @lazy
    def _familiar(self) -> Flags:
        return self.lexicon.familiar(self.prior)

    def with_any_word(self) -> "Position":
        return self._with(self.board, self.day, Vocabulary.ANY)

    def after(self, clue: Clue) -> "Position":
        return self._with(self.board.add(clue), self.day, self.vocabulary)

    def on(self, day: date | None) -> "Position":
        return self._with(self.board, day, self.vocabulary)

    def without_rare_words(self) -> "Position":
        """Return this position as if only the words in the running could be the answer."""
        ranks = self.in_the_running
        position = self._with(self.board, self.day, self.vocabulary)
        position.remaining = self.remaining[ranks]
        position.chances = self.chances[ranks] / self.chances[ranks].sum()
        return position

    def among(self, words: Indices) -> "Position":
        """Return this position as if only these words of the list could be the answer."""
        is_kept = np.zeros(len(self.lexicon.words), bool)
        is_kept[words] = True
        position = self._with(self.board, self.day, self.vocabulary)
        position.remaining = self.remaining[is_kept.take(self.remaining)]
        weights = self.prior.weights.take(position.remaining)
        position.chances = weights / weights.sum()
        return position

    def _with(self, board: Board, day: date | None, vocabulary: Vocabulary) -> "Position":
        return Position(
            self.lexicon,
            board,
            self.hard,
            day,
            self.known_through,
            vocabulary,
            self.refused,
            self.pool,
        )

    @lazy
    def allowed_if_any_word(self) -> Flags:
        """A flag for each word of the list: whether the admin and the game let it be suggested."""
        allowed = self.lexicon.suggestible
        if self.refused:
            allowed = allowed & self._accepted
        if self.hard:
            allowed = allowed & legal_guesses(self.lexicon.alphabet, self.board)
        return self._without_last_resorts(allowed) if len(self.lexicon.last_resorts) else allowed

    def _without_last_resorts(self, allowed: Flags) -> Flags:
        """A word that games often refuse is suggested only if it fits, and no other kind does."""
        others = allowed.copy()
        others[self.lexicon.last_resorts] = False
        if not others[self.remaining].any():
            others[self.remaining] = allowed[self.remaining]
        return others

    @lazy
    def allowed(self) -> Flags:
        """A flag for each word of the list: whether it may be suggested, in this vocabulary."""
        if self.vocabulary is Vocabulary.ANY:
            return self.allowed_if_any_word
        allowed = np.zeros(len(self.lexicon.words), bool)
        allowed[: len(self.lexicon.answers)] = self._familiar
        allowed &= self.allowed_if_any_word
        # Any other word is the best left if it fits, and no familiar word that fits is likelier.
        to_match = self.chances[allowed[self.remaining]].max(initial=0)
        best_left = self.remaining[self.chances >= to_match]
        allowed[best_left] = self.allowed_if_any_word[best_left]
        return allowed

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
        flags = np.packbits([self.allowed_if_any_word, self.allowed])  # Every tap hashes these.
        arrays = self.remaining, self.chances, flags
        contents = b"".join(array.data for array in arrays)
        return hashlib.sha256(names.encode() + contents).hexdigest()[:32]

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
