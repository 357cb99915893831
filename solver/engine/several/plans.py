"""The look-ahead's pick for two or more unsolved boards, and how much effort it gets."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..board import Board
from ..lexicon import Lexicon
from ..position import Position
from ..search import plans as one_board
from ..search.planner import Plan
from ..unseen import Unseen
from .endings import Ending, solve_ending
from .joint import JointPosition
from .planner import Effort, JointPlanner
from .playouts import play_out
from .probes import probes_of
from .race import Scoring
from .rating import rate
from .state import Outcome
from .to_come import doubt_left

VERSION = 4  # part of every stored plan's name: raise it when the search would pick differently
USUAL_EFFORT = Effort(budget=3_000_000)
# The boards to come make a race noisy, and a rare loss at its full price would drown all else. So
# fewer guesses run, and their ratings, which see every word of those boards, count for more.
SEQUENCE_EFFORT = Effort(
    budget=2_000_000,
    best_rated=10,
    most_telling=2,
    likeliest=3,
    scoring=Scoring(rating_deals=64, price_of_a_loss=8),
)
OPENING_DEALS = 2048
OPENING_WORK_RATIO = 15  # A look-up in an opening takes as long as this many of one board's units.
LEAST_DOUBT = 0.001  # A sample that holds no lost game, or no won one, proves neither certain.


def joint_plan_name(positions: Sequence[Position]) -> str:
    digests = " ".join(sorted(position.digest for position in positions))
    return f"joint-{VERSION}-{hashlib.sha256(digests.encode()).hexdigest()[:32]}"


def joint_plan(positions: Sequence[Position]) -> Plan | None:
    """Return the best guess found, or None if no guess that would help may be suggested."""
    return _search(positions, _effort(positions))


def joint_plan_after(positions: Sequence[Position], word: str) -> Plan:
    """Return the best plan that starts with this word, on the deals that measure the pick."""
    joint, effort = JointPosition(positions), _effort(positions)
    planner = JointPlanner(joint, effort)
    outcome = planner.after(word)
    if _could_be_safer(joint, outcome):
        with_any_word = _any_word_planner(positions, effort).after(word)
        outcome = with_any_word if _is_safer(with_any_word, outcome) else outcome
    return _plan(joint, word, outcome)


def _effort(positions: Sequence[Position]) -> Effort:
    usual = SEQUENCE_EFFORT if isinstance(positions[-1], Unseen) else USUAL_EFFORT
    return _opening_effort(usual) if all(map(one_board.is_kept, positions)) else usual


def _opening_effort(usual: Effort) -> Effort:
    """Good openings differ by very little, so a few get many deals each.

    The second guess needs other letters than the first, so the probes come from further down.
    """
    budget = one_board.OPENING_BUDGET // OPENING_WORK_RATIO
    scoring = replace(usual.scoring, measured_deals=OPENING_DEALS)
    return Effort(
        budget, best_rated=16, most_telling=0, likeliest=0, probe_interval=20, scoring=scoring
    )


def load(lexicon: Lexicon) -> None:
    """Have the search compiled, or read from disk. One compilation serves every list."""
    joint = JointPosition([Position(lexicon, Board(max_guesses=1))])
    word = joint.words[:1]
    deal = word.reshape(1, 1)
    rate(joint.space, joint.remaining, word, 0)
    doubt_left(joint.space, joint.to_come, word)
    first = joint.first_guess(lexicon.words[word[0]])
    play_out(joint.space, joint.remaining, 0, first, probes_of(lexicon.matrix, word, word), deal)
    ending = Ending(deal, np.ones(1), 0.0, joint.allowed, word, 0)
    solve_ending(joint.space, ending, np.zeros(1, np.int64), 0, 0, 0.0, 0)


def _search(positions: Sequence[Position], effort: Effort) -> Plan | None:
    joint = JointPosition(positions)
    outcome = JointPlanner(joint, effort).best()
    if _could_be_safer(joint, outcome):
        outcome = _with_any_word_if_safer(positions, outcome, effort)
    return _plan(joint, joint.lexicon.words[outcome.guess], outcome) if outcome else None


def _could_be_safer(joint: JointPosition, outcome: Outcome | None) -> bool:
    """Say whether words outside the vocabulary might win noticeably more often."""
    if outcome and round(outcome.risk, 9) < one_board.WORTH_AN_UNUSUAL_WORD:
        return False
    return bool((joint.positions[0].allowed_if_any_word & ~joint.allowed).any())


def _with_any_word_if_safer(
    positions: Sequence[Position], usual: Outcome | None, effort: Effort
) -> Outcome | None:
    """Keep to the vocabulary, but never at the price of a game."""
    planner = _any_word_planner(positions, effort)
    safest = planner.best()
    if not usual or not safest:
        return usual or safest
    if not _is_safer(safest, usual):
        return usual
    # The familiar word will do for now, if an unusual one later would make up the difference.
    put_off = planner.after(planner.joint.lexicon.words[usual.guess])
    return safest if _is_safer(safest, put_off) else put_off


def _any_word_planner(positions: Sequence[Position], effort: Effort) -> JointPlanner:
    return JointPlanner(JointPosition([p.with_any_word() for p in positions]), effort)


def _is_safer(outcome: Outcome, other: Outcome) -> bool:
    return round(other.risk - outcome.risk, 9) >= one_board.WORTH_AN_UNUSUAL_WORD


def _plan(joint: JointPosition, word: str, outcome: Outcome) -> Plan:
    """The figures are for finishing all the boards."""
    if not joint.can_win:
        guesses_left = min(position.board.guesses_left for position in joint.positions)
        return Plan(word, expected_guesses=guesses_left + 1, win_chance=0.0)
    guesses = round(len(joint.dealt) + float(outcome.misses), 9)
    doubt = LEAST_DOUBT if outcome.sampled or joint.planned_chance < 1 else 0.0
    # With no guess to spare, a word that was set aside loses the game.
    wins = (1 - float(outcome.risk)) * (1 if joint.spare else joint.planned_chance)
    win_chance = min(max(round(wins, 9), doubt), 1 - doubt)
    return Plan(word, guesses, win_chance, proven=outcome.proven)
