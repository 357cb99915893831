"""A finished game, row by row, judged by what was known before each row."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Self

import numpy as np

from ..advice import Advice, Options, Strategy, advise
from ..board import Board, Clue
from ..boards import Boards
from ..lexicon import Lexicon
from ..position import Position
from ..replay import Follower
from ..rules import Rules
from ..search import plans
from ..search.planner import Plan
from ..spelling import AS_WRITTEN, Spelling, check_letters
from ..types import InputError
from .explain import explain
from .rating import PlanAfter, Rating, rate

MOST_WORDS_NAMED = 300
A_SHADE = 95  # From this skill up, a guess has nothing to teach.
GOOD_GAME, GOOD_ROW = 90, 80  # A good game has this much skill in all, and in its weakest row.


@dataclass(frozen=True)
class WordsLeft:
    """The words that fit a board. Only the likeliest are named."""

    likely: tuple[str, ...]
    rare: tuple[str, ...]
    likely_count: int
    rare_count: int

    @classmethod
    def of(cls, position: Position) -> Self:
        likely, rare = position.ranks(rare=False), position.ranks(rare=True)
        named = position.words(np.concatenate([likely, rare])[:MOST_WORDS_NAMED])
        words = tuple(word.word for word in named)
        return cls(words[: len(likely)], words[len(likely) :], len(likely), len(rare))

    @property
    def count(self) -> int:
        """How many are in the running."""
        return self.likely_count or self.rare_count

    @property
    def unnamed(self) -> int:
        return self.likely_count + self.rare_count - len(self.likely) - len(self.rare)


@dataclass(frozen=True)
class Turn:
    clue: Clue
    rating: Rating
    advised: bool  # It is not the look-ahead's pick, but the page may have shown it as its own.
    luck: float
    before: WordsLeft
    after: WordsLeft
    best_clue: Clue  # The best play would have got this from the answer.
    after_best: WordsLeft

    @property
    def number(self) -> int:
        return len(self.rating.board.clues) + 1

    @property
    def is_weak(self) -> bool:
        return self.skill is not None and self.skill < A_SHADE

    @property
    def skill(self) -> int | None:
        if self.rating.breach:
            return None
        return 100 if self.advised else self.rating.skill


@dataclass(frozen=True)
class Review:
    board: Board
    turns: tuple[Turn, ...]
    solver: Board  # This is the solver's own game for that answer.
    answer_was_used: bool

    @property
    def skill(self) -> int:
        """The mean of the rows' skills, rounded down so that only a faultless game gets 100."""
        return int(fmean(turn.skill for turn in self.turns if turn.skill is not None))

    @property
    def luck(self) -> int:
        return round(fmean(turn.luck for turn in self.turns))

    @property
    def well_played(self) -> bool:
        """Whether the game was played to its end with no real slip, however it turned out."""
        weakest = min(turn.skill or 0 for turn in self.turns)
        return self.board.over and self.skill >= GOOD_GAME and weakest >= GOOD_ROW

    @property
    def lessons(self) -> tuple[Turn, ...]:
        """The turns that have something to teach. A good game has none."""
        return () if self.well_played else tuple(turn for turn in self.turns if turn.is_weak)

    @property
    def key_turn(self) -> Turn:
        """The costliest slip or, if there is none, the guess that did most to find the answer."""
        if self.lessons:
            # A poor bet that won cost nothing, in the event.
            return max(self.lessons, key=lambda turn: (not turn.clue.won, turn.rating.given_away))
        # Any opening rules out most of the list, so it counts only if there is nothing else.
        later = self.turns[1:] or self.turns
        return max(later, key=lambda turn: turn.before.count / turn.after.count)

    @property
    def guesses_saved_by_luck(self) -> float:
        """How much sooner the game went than each of its guesses gave reason to expect."""
        if not self.board.over:  # A game that was given up has no length.
            return 0
        ratings = [turn.rating for turn in self.turns]
        expected = sum(rating.own.plan.expected_guesses for rating in ratings)
        still_to_go = sum(rating.best.plan.expected_guesses for rating in ratings[1:])
        taken = len(self.turns) if self.board.won else len(self.turns) + 1
        return expected - still_to_go - taken

    @property
    def has_rare_words(self) -> bool:
        return self.turns[0].before.rare_count > 0


def finished_game(lexicon: Lexicon, guesses: Sequence[str], answer: str, rules: Rules) -> Boards:
    """Return a game of one board, with its colours worked out."""
    capitals = lexicon.spelling.capitals
    if len(guesses) > rules.guesses:
        raise InputError(f"That is too many words: at most {rules.guesses}, and then the answer.")
    for word in [*guesses, answer]:
        check_letters(word, lexicon.length)
    if lexicon.index.get(answer, len(lexicon.words)) >= len(lexicon.answers):
        raise InputError(f"{capitals(answer)} cannot be the answer on this word list.")
    if answer in guesses[:-1]:
        raise InputError(f"The game ended at {capitals(answer)}: leave out the words after it.")
    clues = tuple(Clue.against(guess, answer) for guess in guesses)
    return Boards(rules, (Board(clues, rules.guesses),))


def check_fits(board: Board, answer: str, spelling: Spelling = AS_WRITTEN) -> None:
    """Refuse an answer that would have given a board other colours."""
    capitals = spelling.capitals
    for number, row in enumerate(board.clues, 1):
        if Clue.against(row.guess, answer) != row:
            raise InputError(
                f"{capitals(answer)} does not fit the colours of row {number}, "
                f"{capitals(row.guess)}. Check the answer, and that row on your board."
            )


def review(
    lexicon: Lexicon,
    game: Boards,
    answer: str,
    options: Options,
    opener: str,
    plan_after: PlanAfter = plans.plan_after,
) -> Review:
    """Review a game of one board that was played with these options.

    `opener` is the look-ahead's opening, which is searched elsewhere.
    """
    [board], given = game.each, game.rules.given
    # It is not known when a word was refused, so each guess is judged with and without that.
    unrefused = replace(options, refused=frozenset())
    turns = []
    for number, clue in enumerate(board.clues[given:], given):
        judged = (
            _turn(advise(lexicon, game.first(number), each), clue, answer, opener, plan_after)
            for each in dict.fromkeys([unrefused, options])
        )
        turns.append(max(judged, key=lambda turn: turn.skill or 0))
    solver = Follower(lexicon, replace(unrefused, strategy=Strategy.BEST), opener)
    [solvers] = solver.play([answer], game.first(given), options.day).each
    prior = advise(lexicon, game.first(0), options).position.prior
    return Review(board, tuple(turns), solvers, bool(prior.used[lexicon.index[answer]]))


def opener_of(opening: Plan | None, game: Boards) -> str:
    """Return the opening to review a game by. If no word may be suggested, its own will do."""
    return opening.word if opening else game.guesses[0]


def _turn(advice: Advice, clue: Clue, answer: str, opener: str, plan_after: PlanAfter) -> Turn:
    position = advice.position
    if position.board.clues or position.refused:
        best = advice.options.planner([position])
    else:  # Two openings are compared by searches of the same size.
        best = plan_after(position, opener)
    rating = rate(position, clue.guess, best, plan_after)
    best_clue = Clue.against(rating.best.word, answer)
    return Turn(
        clue,
        rating,
        advised=rating.skill < 100 and clue.guess == _other_pick(advice),
        luck=explain(position, clue.guess).luck(clue),
        before=WordsLeft.of(position),
        after=WordsLeft.of(position.after(clue)),
        best_clue=best_clue,
        after_best=WordsLeft.of(position.after(best_clue)),
    )


def _other_pick(advice: Advice) -> str | None:
    """Return the pick of a simpler strategy, or the one that stands in for a slow look-ahead."""
    pick = advice.by_bits() if advice.options.strategy is Strategy.BEST else advice.best
    return pick.word if pick else None
