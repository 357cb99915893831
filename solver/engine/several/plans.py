"""The look-ahead's pick for two or more unsolved boards, and how much effort it gets."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..board import Board
from ..lexicon import Lexicon
from ..position import Position
from ..search import plans as one_board
from ..search.opening_file import OpeningFile
from .endings import Ending, solve_ending
from .joint import JointPosition
from .planner import Effort, JointPlanner
from .playouts import play_out
from .probes import probes_of
from .rating import rate
from .state import Outcome

VERSION = 2  # part of every stored plan's name: raise it when the search would pick differently
USUAL_EFFORT = Effort(budget=3_000_000)
OPENING_WORK_RATIO = 15  # A look-up in an opening takes as long as this many of one board's units.


@dataclass(frozen=True)
class JointPlan:
    """A guess for every unsolved board, and what comes of playing on from it.

    A lost game counts one guess too many. The figures are estimates unless the plan is proven.
    """

    word: str
    expected_guesses: float | None = None  # They finish all the boards, and count this one.
    win_chance: float | None = None
    proven: bool = False


def joint_plan_name(positions: Sequence[Position]) -> str:
    digests = " ".join(sorted(position.digest for position in positions))
    return f"joint-{VERSION}-{hashlib.sha256(digests.encode()).hexdigest()[:32]}"


def joint_plan(positions: Sequence[Position]) -> JointPlan | None:
    """Return the best guess found, or None if no guess that would help may be suggested."""
    if is_long_joint_opening(positions):
        return JointOpening(positions).search()
    return _search(positions, USUAL_EFFORT)


def is_long_joint_opening(positions: Sequence[Position]) -> bool:
    return one_board.is_long_opening(positions[0])


def load(lexicon: Lexicon) -> None:
    """Have the search compiled, or read from disk. One compilation serves every list."""
    joint = JointPosition([Position(lexicon, Board(max_guesses=1))])
    word = joint.words[:1]
    deal = word.reshape(1, 1)
    rate(joint.space, joint.remaining, word, 0)
    play_out(joint.space, joint.remaining, 0, 0, probes_of(lexicon.matrix, word, word), deal)
    ending = Ending(deal, np.ones(1), 0.0, joint.allowed, word, 0)
    solve_ending(joint.space, ending, np.zeros(1, np.int64), 0, 0, 0.0, 0)


class JointOpening:
    """The plan for an empty game, which is searched once for each number of boards and guesses."""

    def __init__(self, positions: Sequence[Position]) -> None:
        self.positions = positions
        self._file = OpeningFile(positions[0].lexicon, joint_plan_name(positions), JointPlan)
        self.path = self._file.path

    def stored(self) -> JointPlan | None:
        return self._file.stored()

    def search(self) -> JointPlan | None:
        """Return the stored plan, after searching for it if there is none."""
        # Good openings differ by very little, so a few get many deals each. The second guess needs
        # other letters than the first, so the probes come from further down.
        budget = one_board.OPENING_BUDGET // OPENING_WORK_RATIO
        effort = Effort(budget, best_rated=16, most_telling=0, likeliest=0, probe_interval=20)
        self._file.fill(lambda: _search(self.positions, effort))
        return self.stored()


def _search(positions: Sequence[Position], effort: Effort) -> JointPlan | None:
    joint = JointPosition(positions)
    outcome = JointPlanner(joint, effort).best()
    if _could_be_safer(joint, outcome):
        outcome = _with_any_word_if_safer(positions, outcome, effort)
    return _plan(joint, outcome) if outcome else None


def _could_be_safer(joint: JointPosition, outcome: Outcome | None) -> bool:
    """Say whether words outside the vocabulary might win noticeably more often."""
    if outcome and round(outcome.risk, 9) < one_board.WORTH_AN_UNUSUAL_WORD:
        return False
    return bool((joint.positions[0].allowed_if_any_word & ~joint.allowed).any())


def _with_any_word_if_safer(
    positions: Sequence[Position], usual: Outcome | None, effort: Effort
) -> Outcome | None:
    """Keep to the vocabulary, but never at the price of a game."""
    planner = JointPlanner(JointPosition([p.with_any_word() for p in positions]), effort)
    safest = planner.best()
    if not usual or not safest:
        return usual or safest
    if not _is_safer(safest, usual):
        return usual
    # The familiar word will do for now, if an unusual one later would make up the difference.
    put_off = planner.after(usual.guess)
    return put_off if put_off and not _is_safer(safest, put_off) else safest


def _is_safer(outcome: Outcome, other: Outcome) -> bool:
    return round(other.risk - outcome.risk, 9) >= one_board.WORTH_AN_UNUSUAL_WORD


def _plan(joint: JointPosition, outcome: Outcome) -> JointPlan:
    word = joint.lexicon.words[outcome.guess]
    if not joint.can_win:
        return JointPlan(word, win_chance=0.0)
    guesses = round(len(joint.positions) + float(outcome.misses), 9)
    return JointPlan(word, guesses, max(round(1 - float(outcome.risk), 9), 0.0), outcome.proven)
