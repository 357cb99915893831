"""A guess beside the best play in its position. docs/coach.md defines the score."""

from dataclasses import dataclass
from math import floor
from typing import Self

import numpy as np

from ..board import Board
from ..hard import breaches
from ..position import Position
from ..search.planner import Plan
from ..spelling import Spelling
from .explain import letter_chances

LOSS_IN_GUESSES = 3  # A lost game costs this much in skill, besides the guesses that it counts as.
MOST_LUMPED = 26  # A larger group is no family of words, so its members are of no interest.


@dataclass(frozen=True)
class Split:
    """How many of the words in the running a guess leaves, if it is not the answer."""

    expected_left: float
    most_left: int

    @classmethod
    def of(cls, position: Position, guess: str) -> Self:
        lexicon, running = position.lexicon, position.in_the_running
        patterns = lexicon.patterns(guess, position.remaining[running])
        misses = patterns != lexicon.pattern_count - 1
        if not misses.any():
            return cls(0, 0)
        left = np.bincount(patterns)[patterns[misses]]
        expected = np.average(left, weights=position.chances[running][misses])
        return cls(float(expected), int(left.max()))


@dataclass(frozen=True)
class Play:
    """A guess, and all that is known of it before its colours are."""

    plan: Plan
    split: Split
    chance: float  # This is its chance of being the answer.
    used: bool
    listed: bool

    @classmethod
    def of(cls, position: Position, plan: Plan) -> Self:
        index, chance = position.lexicon.index, position.chance_of(plan.word)
        used = bool(chance and position.prior.used[index[plan.word]])
        return cls(plan, Split.of(position, plan.word), chance, used, plan.word in index)

    @property
    def word(self) -> str:
        return self.plan.word

    @property
    def cost(self) -> float:
        return self.plan.expected_guesses + LOSS_IN_GUESSES * (1 - self.plan.win_chance)


@dataclass(frozen=True)
class Rating:
    board: Board  # This is the board before the guess.
    own: Play
    best: Play
    breaks_hard_mode: bool  # Such a guess cannot be compared with the best legal one.
    spelling: Spelling
    letters: dict[str, float]  # Each letter has this chance of being in the answer.
    lumped: tuple[str, ...]  # The guess cannot tell these apart: its largest group, if it is small.

    @property
    def last_guess(self) -> bool:
        return self.board.guesses_left == 1

    @property
    def given_away(self) -> float:
        """How much more the guess costs than the best play."""
        return self.own.cost - self.best.cost

    @property
    def skill(self) -> int:
        """Skill out of 100: a point off for each hundredth of a guess lost to the best play."""
        if self.last_guess:  # Nothing counts now but the chance to win.
            lost = 1 - self.own.chance / self.best.chance if self.own.chance else 1
        else:
            lost = self.given_away
        return skill_after_losing(lost)


def skill_after_losing(share: float) -> int:
    return min(max(100 - floor(100 * share + 0.5), 0), 100)


def rate(position: Position, own: Plan, best: Plan | None) -> Rating:
    """Rate a guess on one board. The plans are for the whole game, which may have others."""
    guess, board, spelling = own.word, position.board, position.lexicon.spelling
    is_illegal = position.hard and any(breaches(board, guess))
    _, anywhere = letter_chances(position)
    letters = dict(zip(position.lexicon.alphabet.letters, anywhere.tolist(), strict=True))
    plays = Play.of(position, own), Play.of(position, best or own)
    return Rating(board, *plays, is_illegal, spelling, letters, _lumped(position, guess))


def _lumped(position: Position, guess: str) -> tuple[str, ...]:
    running = position.in_the_running
    patterns = position.lexicon.patterns(guess, position.remaining[running])
    group = running[patterns == np.bincount(patterns).argmax()]
    return tuple(word.word for word in position.words(group)) if len(group) <= MOST_LUMPED else ()
