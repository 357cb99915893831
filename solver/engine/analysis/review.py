"""A finished game, row by row, judged by what was known before each row."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Self

import numpy as np

from ..advice import Advice, Options, Pick, Strategy, advise
from ..board import Clue
from ..boards import Boards
from ..lexicon import Lexicon
from ..look_ahead import Positions, plan_after
from ..position import Position
from ..replay import Follower
from ..search.planner import Plan
from .explain import explain, luck_on_all
from .rating import Rating, rate, skill_after_losing

PlanAfter = Callable[[Positions, str], Plan]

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
class Outcome:
    """What a guess did on one board, and what the best play would have."""

    board: int  # Boards count from 1.
    clue: Clue
    rating: Rating
    before: WordsLeft
    after: WordsLeft
    best_clue: Clue  # The best play would have got this from the answer.
    after_best: WordsLeft


@dataclass(frozen=True)
class Turn:
    number: int
    outcomes: tuple[Outcome, ...]  # There is one for each board that was in play.
    boards_left: int  # These include any that could not be seen yet.
    advised: bool  # It is not the look-ahead's pick, but the page may have shown it as its own.
    luck: float

    @property
    def alone(self) -> Outcome | None:
        """Its outcome, if no other board was left to think of."""
        return self.outcomes[0] if self.boards_left == 1 else None

    @property
    def rating(self) -> Rating:
        """Every board's rating has the same plans, which are for the whole game."""
        return self.outcomes[0].rating

    @property
    def guess(self) -> str:
        return self.rating.own.word

    @property
    def solved(self) -> list[int]:
        return [outcome.board for outcome in self.outcomes if outcome.clue.won]

    @property
    def won(self) -> bool:
        return len(self.solved) == self.boards_left

    @property
    def words_before(self) -> int:
        return sum(outcome.before.count for outcome in self.outcomes)

    @property
    def words_after(self) -> int:
        return sum(outcome.after.count for outcome in self.outcomes)

    @property
    def chances(self) -> tuple[float, float]:
        """Its chance of solving a board, and the best play's."""
        own = sum(outcome.rating.own.chance for outcome in self.outcomes)
        best = sum(outcome.rating.best.chance for outcome in self.outcomes)
        return min(own, 1), min(best, 1)

    @property
    def is_forced(self) -> bool:
        """Whether every board was down to one word, and the guess was one of them."""
        is_known = self.words_before == len(self.outcomes) == self.boards_left
        return is_known and bool(self.solved) and self.skill == 100

    @property
    def is_too_late(self) -> bool:
        """With more boards left than guesses, all that counts is the chance to solve one."""
        return self.rating.board.guesses_left < self.boards_left

    @property
    def is_weak(self) -> bool:
        return self.skill is not None and self.skill < A_SHADE

    @property
    def skill(self) -> int | None:
        if self.rating.breaks_hard_mode:
            return None
        if self.advised:
            return 100
        own, best = self.chances
        return skill_after_losing(1 - own / best) if self.is_too_late else self.rating.skill


@dataclass(frozen=True)
class Review:
    game: Boards
    turns: tuple[Turn, ...]  # The rows that the game gave have none.
    solver: Boards  # This is the solver's own game for those answers.
    answer_was_used: bool

    @property
    def tests(self) -> tuple[Turn, ...]:
        """The turns behind the scores. Several boards end in forced words, which would pad them."""
        chosen = tuple(turn for turn in self.turns if self.game.only or not turn.is_forced)
        return chosen or self.turns

    @property
    def skill(self) -> int:
        """The mean of the rows' skills, rounded down so that only a faultless game gets 100."""
        return int(fmean(turn.skill for turn in self.tests if turn.skill is not None))

    @property
    def luck(self) -> int:
        return round(fmean(turn.luck for turn in self.tests))

    @property
    def well_played(self) -> bool:
        """Whether the game was played to its end with no real slip, however it turned out."""
        weakest = min(turn.skill or 0 for turn in self.turns)
        return self.game.over and self.skill >= GOOD_GAME and weakest >= GOOD_ROW

    @property
    def lessons(self) -> tuple[Turn, ...]:
        """The turns that have something to teach. A good game has none."""
        return () if self.well_played else tuple(turn for turn in self.turns if turn.is_weak)

    @property
    def key_turn(self) -> Turn:
        """The costliest slip or, if there is none, the guess that did most to find the answer."""
        if self.lessons:
            # A poor bet that won cost nothing, in the event.
            return max(self.lessons, key=lambda turn: (not turn.won, turn.rating.given_away))
        # Any opening rules out most of the list, so it counts only if there is nothing else.
        later = self.turns[1:] or self.turns
        return max(later, key=lambda turn: turn.words_before / turn.words_after)

    @property
    def guesses_saved_by_luck(self) -> float:
        """How much sooner the game went than each of its guesses gave reason to expect."""
        if not self.game.over:  # A game that was given up has no length.
            return 0
        ratings = [turn.rating for turn in self.turns]
        expected = sum(rating.own.plan.expected_guesses for rating in ratings)
        still_to_go = sum(rating.best.plan.expected_guesses for rating in ratings[1:])
        taken = len(self.turns) if self.game.won else len(self.turns) + 1
        return expected - still_to_go - taken

    @property
    def has_rare_words(self) -> bool:
        return self.turns[0].outcomes[0].before.rare_count > 0


def review(
    lexicon: Lexicon,
    game: Boards,
    answers: Sequence[str],
    options: Options,
    opener: str,
    plan_after: PlanAfter = plan_after,
) -> Review:
    """Review a game that was played with these options.

    `opener` is the look-ahead's opening, which is searched elsewhere. Given rows leave it unused.
    """
    given = game.rules.given
    # It is not known when a word was refused, so each guess is judged with and without that.
    unrefused = replace(options, refused=frozenset())
    turns = []
    for number, guess in enumerate(game.guesses[given:], given):
        judged = (
            _turn(advise(lexicon, game.first(number), each), guess, answers, opener, plan_after)
            for each in dict.fromkeys([unrefused, options])
        )
        turns.append(max(judged, key=lambda turn: turn.skill or 0))
    solver = Follower(
        lexicon, replace(unrefused, strategy=Strategy.BEST), None if given else opener
    )
    solvers = solver.play(answers, game.first(given), options.day)
    prior = advise(lexicon, game.first(0), options).position.prior
    was_used = any(prior.used[lexicon.index[answer]] for answer in answers)
    return Review(game, tuple(turns), solvers, was_used)


def opener_of(opening: Pick | None, game: Boards) -> str:
    """Return the opening to review a game by. If no word may be suggested, its own will do."""
    return opening.word if opening else game.guesses[0]


def _turn(
    advice: Advice, guess: str, answers: Sequence[str], opener: str, plan_after: PlanAfter
) -> Turn:
    boards = advice.boards
    best = _best_plan(advice, opener, plan_after)
    own = best if best and best.word == guess else plan_after(advice.planned, guess)
    outcomes = tuple(
        _outcome(board + 1, advice.each[board], own, best, answers[board])
        for board in boards.in_play
    )
    explained = [explain(position, guess) for position in advice.in_play]
    luck = luck_on_all([*zip(explained, (outcome.clue for outcome in outcomes), strict=True)])
    turn = Turn(len(boards.guesses) + 1, outcomes, len(boards.unsolved), advised=False, luck=luck)
    return replace(turn, advised=turn.skill != 100 and guess in _other_picks(advice, turn))


def _best_plan(advice: Advice, opener: str, plan_after: PlanAfter) -> Plan | None:
    """A guess and the best play are compared by searches of the same kind and size."""
    boards = advice.boards
    if boards.guesses_left < len(boards.unsolved):
        likeliest = (position.words(slice(1))[0] for position in advice.in_play)
        return plan_after(advice.planned, max(likeliest, key=lambda word: word.chance).word)
    if not boards.guesses and not advice.options.refused:
        return plan_after(advice.planned, opener)
    best = advice.options.planner(advice.planned)
    return plan_after(advice.planned, best.word) if best and len(boards.unsolved) > 1 else best


def _outcome(board: int, position: Position, own: Plan, best: Plan | None, answer: str) -> Outcome:
    rating = rate(position, own, best)
    clue, best_clue = Clue.against(own.word, answer), Clue.against(rating.best.word, answer)
    return Outcome(
        board,
        clue,
        rating,
        before=WordsLeft.of(position),
        after=WordsLeft.of(position.after(clue)),
        best_clue=best_clue,
        after_best=WordsLeft.of(position.after(best_clue)),
    )


def _other_picks(advice: Advice, turn: Turn) -> list[str]:
    """Return the card's words that may differ from the turn's best play.

    They are a simpler strategy's pick, or the one that stands in for a slow look-ahead; and, once
    it is too late to win, the look-ahead's own.
    """
    pick = advice.by_bits() if advice.options.strategy is Strategy.BEST else advice.best
    return [each.word for each in (pick, advice.best if turn.is_too_late else None) if each]
