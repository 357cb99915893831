"""Whole games, played by following the advice."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from solver.language import gettext

from .advice import Options, advise
from .board import USUAL_GUESSES
from .boards import Boards
from .content import Pool
from .lexicon import Lexicon
from .rules import Rules
from .types import InputError


def seeded_answers(
    lexicon: Lexicon, boards: int, games: int, seed: int, pool: Pool = Pool.LIST
) -> list[tuple[str, ...]]:
    """Draw each game's answers, which differ, from the likely ones.

    They are drawn evenly from a list, and by their chances from a game's pool.
    """
    prior = lexicon.chances(None, pool=pool)
    likely = np.flatnonzero(~prior.rare)
    if len(likely) < boards:
        raise InputError(
            gettext(
                "%(boards)s boards need a list with at least %(boards)s likely answers.",
                boards=boards,
            )
        )
    chances = None if pool is Pool.LIST else prior.weights[likely] / prior.weights[likely].sum()
    random = np.random.default_rng(seed)
    draws = (random.choice(likely, boards, replace=False, p=chances) for _ in range(games))
    return [tuple(lexicon.words[number] for number in draw) for draw in draws]


def given_guesses(
    lexicon: Lexicon, rules: Rules, answers: Sequence[str], random: np.random.Generator
) -> list[str]:
    """Draw the rows with which a game begins: likely words, none of which is a board's answer."""
    if not rules.given:
        return []
    is_ordinary = lexicon.familiar(lexicon.chances(None, pool=rules.pool))
    ordinary = np.flatnonzero(is_ordinary & lexicon.suggestible[lexicon.answers])
    others = ordinary[~np.isin(ordinary, [lexicon.index.get(word, -1) for word in answers])]
    if len(others) < rules.given:
        raise InputError(
            gettext("This word list has too few likely words for the game's given rows.")
        )
    return [lexicon.words[number] for number in random.choice(others, rules.given, replace=False)]


def begun(
    lexicon: Lexicon, rules: Rules, answers: Sequence[str], random: np.random.Generator
) -> Boards:
    """Return a game as its player first sees it, with any given rows."""
    boards: Boards = Boards.new(rules)
    for guess in given_guesses(lexicon, rules, answers, random):
        boards = boards.played(guess, answers)
    return boards


class Follower:
    """A player who follows the advice, and remembers it, since many games share their boards."""

    def __init__(self, lexicon: Lexicon, options: Options, opener: str | None = None) -> None:
        self.lexicon = lexicon
        self.options = options
        self.opener = opener
        self._choices: dict[tuple[Boards, str], str | None] = {}

    def play(self, answers: Sequence[str], boards: Boards, day: date | None = None) -> Boards:
        """Play on from these boards, which have an answer each."""
        while not boards.over and (guess := self._choose(boards.as_seen, day)):
            boards = boards.played(guess, answers)
        return boards

    def _choose(self, boards: Boards, day: date | None) -> str | None:
        if self.opener and len(boards.guesses) == boards.rules.given:
            return self.opener
        key = boards, self.lexicon.chances(day, self.options.known_through).digest
        if key not in self._choices:
            self._choices[key] = self._advised_guess(boards, day)
        return self._choices[key]

    def _advised_guess(self, boards: Boards, day: date | None) -> str | None:
        advice = advise(self.lexicon, boards, replace(self.options, day=day))
        if advice.best:
            return advice.best.word
        # With only words that are never suggested left, a person would still try one.
        likeliest = [word for position in advice.in_play for word in position.words(slice(1))]
        return max(likeliest, key=lambda word: word.chance).word if likeliest else None


@dataclass(frozen=True)
class Scorecard:
    """How a run of games went. A lost game counts as one guess more than the game has."""

    distribution: dict[int, int]  # wins, for each number of guesses that the games allow
    lost: int

    @classmethod
    def of(cls, games: Iterable[Boards]) -> "Scorecard":
        """Sum up games that all have the same rules."""
        ends: Counter[int | None] = Counter()
        most = USUAL_GUESSES
        for game in games:
            ends[game.won_at] += 1
            most = game.rules.guesses
        return cls({guesses: ends[guesses] for guesses in range(1, most + 1)}, ends[None])

    @property
    def games(self) -> int:
        return sum(self.distribution.values()) + self.lost

    @property
    def total_guesses(self) -> int:
        in_wins = sum(guesses * wins for guesses, wins in self.distribution.items())
        return in_wins + (max(self.distribution) + 1) * self.lost

    @property
    def mean(self) -> float:
        return self.total_guesses / self.games
