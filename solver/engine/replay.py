"""Whole games, played by following the advice."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from .advice import Options, advise
from .board import USUAL_GUESSES, Board, Row
from .lexicon import Lexicon


class Player:
    """A player who follows the advice, and remembers it, since many games share their boards."""

    def __init__(self, lexicon: Lexicon, options: Options, opener: str | None = None) -> None:
        self.lexicon = lexicon
        self.options = options
        self.opener = opener
        self._choices: dict[tuple[Board, str], str | None] = {}

    def play(self, answer: str, day: date | None, board: Board | None = None) -> Board:
        board = board or Board()
        while not board.over and (guess := self._choose(board, day)):
            board = board.add(Row.against(guess, answer))
        return board

    def _choose(self, board: Board, day: date | None) -> str | None:
        if self.opener and not board.rows:
            return self.opener
        key = board, self.lexicon.chances(day, self.options.known_through).digest
        if key not in self._choices:
            self._choices[key] = self._advised_guess(board, day)
        return self._choices[key]

    def _advised_guess(self, board: Board, day: date | None) -> str | None:
        advice = advise(self.lexicon, board, replace(self.options, day=day))
        if advice.best:
            return advice.best.word
        # With only words that are never suggested left, a person would still try one.
        likeliest = advice.position.words(slice(1))
        return likeliest[0].word if likeliest else None


@dataclass(frozen=True)
class Record:
    """How a run of games went. A lost game counts as one guess more than the game has."""

    distribution: dict[int, int]  # wins, by guesses taken
    lost: int

    @classmethod
    def of(cls, games: Iterable[Board]) -> "Record":
        ends = Counter(game.won_at for game in games)
        return cls({guesses: ends[guesses] for guesses in range(1, USUAL_GUESSES + 1)}, ends[None])

    @property
    def games(self) -> int:
        return sum(self.distribution.values()) + self.lost

    @property
    def total_guesses(self) -> int:
        return (
            sum(n * wins for n, wins in self.distribution.items()) + (USUAL_GUESSES + 1) * self.lost
        )

    @property
    def mean(self) -> float:
        return self.total_guesses / self.games
