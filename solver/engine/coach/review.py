"""A finished game, row by row. docs/coach.md defines the scores."""

from dataclasses import dataclass
from math import floor
from statistics import fmean

from ..advice import Options, advise
from ..board import Board, Row
from ..hard import breaches
from ..lexicon import Lexicon
from ..position import Position
from ..replay import Player
from ..search.planner import Plan
from ..search.plans import plan_after
from .explain import explain

LOSS_IN_GUESSES = 3  # A lost game costs this much in skill, besides its seven guesses.


@dataclass(frozen=True)
class Turn:
    """One row of a reviewed game, beside the best play in its position."""

    row: Row
    before: int  # This many words remained before the guess.
    expected_left: float
    left: int
    plan: Plan  # This plan starts with the row's guess.
    best: Plan
    luck: float
    breach: str  # A guess that breaks hard mode cannot be compared with the best legal one.

    @property
    def skill(self) -> int:
        """Skill out of 100: a point off for each hundredth of a guess lost to the best play."""
        guesses_lost = _cost(self.plan) - _cost(self.best)
        points_off = floor(100 * guesses_lost + 0.5)
        return min(max(100 - points_off, 0), 100)

    @property
    def better(self) -> Plan | None:
        return self.best if self.skill < 100 else None


@dataclass(frozen=True)
class Review:
    turns: tuple[Turn, ...]
    solver: Board  # This is the solver's own game for that answer.

    @property
    def skill(self) -> float:
        return fmean(turn.skill for turn in self.turns if not turn.breach)

    @property
    def luck(self) -> float:
        return fmean(turn.luck for turn in self.turns)


def review(lexicon: Lexicon, board: Board, options: Options, opener: str) -> Review:
    """Review a finished game, whose answer is `options.unused`.

    `opener` is the best opening, which is searched elsewhere.
    """
    turns = []
    for number, row in enumerate(board.rows):
        advice = advise(lexicon, board.first(number), options)
        best = advice.best if number else plan_after(advice.position, opener)
        turns.append(_turn(advice.position, row, best if isinstance(best, Plan) else None))
    solvers_game = Player(lexicon, options, opener).play(options.unused, options.day)
    return Review(tuple(turns), solvers_game)


def _turn(position: Position, row: Row, best: Plan | None) -> Turn:
    explanation = explain(position, row.guess)
    plan = best if best and best.word == row.guess else plan_after(position, row.guess)
    return Turn(
        row=row,
        before=len(position.remaining),
        expected_left=explanation.expected_left,
        left=next(group.left for group in explanation.groups if group.row == row),
        plan=plan,
        best=best or plan,
        luck=explanation.luck(row),
        breach=next(breaches(position.board, row.guess), "") if position.hard else "",
    )


def _cost(plan: Plan) -> float:
    return plan.expected_guesses + LOSS_IN_GUESSES * (1 - plan.win_chance)
