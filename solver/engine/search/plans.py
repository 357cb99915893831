"""The look-ahead's pick for a position, and how much effort it gets."""

import hashlib
from datetime import date

from ..position import Position
from .pause import Pause, carry_on
from .planner import PRICE_OF_A_LOSS, Plan, Planner
from .state import UNBOUNDED

VERSION = 5  # part of every stored plan's name: raise it when the search would pick differently
BUDGET = 36_000_000  # units of work; each is a nanosecond or two
HARD_BUDGET = 60_000_000  # The guesses that look best there often lead into traps.
OPENING_BUDGET = 2_500_000_000
OPENER_SHARE = 12  # An opening that is given gets 1 / OPENER_SHARE of that.
SHORT_LIST = 500  # answers, up to which an opening is a position like any other
LONG_TAIL = 0.02  # Past this share of the chance, rare words take most of a search's work.
WORTH_AN_UNUSUAL_WORD = 0.01  # It must add this much to the chance of winning.
CAUTIOUS_PRICE_OF_A_LOSS = 1000  # guesses


def plan_name(position: Position, *details: object) -> str:
    """Return the name under which a result for this position and these details is stored."""
    suffix = hashlib.sha256(repr(details).encode()).hexdigest()[:32] if details else ""
    return f"plan-{VERSION}-{position.digest}{suffix}"


def best_plan(position: Position) -> Plan | None:
    """Return the best plan that the usual budget finds.

    An opening is kept for everyone, so it gets far more; less if it is only one player's.
    """
    if not is_kept(position):
        return _search(position, _budget_after(position))
    plan = _search(position, OPENING_BUDGET)
    rare_share = position.chances[position.ranks(rare=True)].sum()
    return _or_for_likely_words(position, plan) if plan and rare_share > LONG_TAIL else plan


def _or_for_likely_words(position: Position, plan: Plan) -> Plan:
    """A search without the rare words has time for far more openings, and may find a better."""
    found = Planner(position.without_rare_words(), OPENING_BUDGET // 2).best()
    if not found or found.word == plan.word:
        return plan
    return min(plan, plan_after(position, found.word), key=_cost)


def _cost(plan: Plan) -> float:
    return plan.expected_guesses + PRICE_OF_A_LOSS * (1 - plan.win_chance)


def is_kept(position: Position) -> bool:
    return is_long_opening(position) and position.is_shared_start


def is_long_opening(position: Position) -> bool:
    return not position.board.clues and len(position.remaining) > SHORT_LIST


def plan_after(position: Position, guess: str, pause: Pause = carry_on) -> Plan:
    """Return the best plan that starts with this guess."""
    budget = _budget_after(position)
    plan = Planner(position, budget, pause=pause).after(guess)
    if not _could_be_safer(position, plan):
        return plan
    with_any_word = _cautious_planner(position, budget, pause).after(guess)
    return with_any_word if _is_safer(with_any_word, plan) else plan


def _budget_after(position: Position) -> int:
    """Good openings are a hair apart, and the usual budget would blur their order."""
    usual = HARD_BUDGET if position.hard else BUDGET
    return max(OPENING_BUDGET // OPENER_SHARE, usual) if is_long_opening(position) else usual


def exact_plan(position: Position) -> Plan | None:
    """Return the best plan of all, however long the search takes."""
    return _search(position, UNBOUNDED)


def _search(position: Position, budget: int) -> Plan | None:
    """Keep to the position's vocabulary, but never at the price of a game."""
    plan = Planner(position, budget).best()
    if not _could_be_safer(position, plan):
        return plan
    planner = _cautious_planner(position, budget)
    safest = planner.best()
    if not plan or not safest:
        return plan or safest
    if not _is_safer(safest, plan):
        return plan
    # The familiar word will do for now, if an unusual one later would make up the difference.
    put_off = planner.after(plan.word)
    return safest if _is_safer(safest, put_off) else put_off


def _cautious_planner(position: Position, budget: int, pause: Pause = carry_on) -> Planner:
    """Return a planner that may play any word, and would not trade a point of risk for speed."""
    return Planner(position.with_any_word(), budget, CAUTIOUS_PRICE_OF_A_LOSS, pause)


def _could_be_safer(position: Position, plan: Plan | None) -> bool:
    """Say whether words outside the vocabulary might win noticeably more often than this plan."""
    if position.board.guesses_left == 1:  # The likeliest word is always in the vocabulary.
        return False
    if plan and round(1 - plan.win_chance, 9) < WORTH_AN_UNUSUAL_WORD:
        return False
    return bool((position.allowed_if_any_word & ~position.allowed).any())


def _is_safer(plan: Plan, other: Plan) -> bool:
    return round(plan.win_chance - other.win_chance, 9) >= WORTH_AN_UNUSUAL_WORD


def at_start_of_quarter(position: Position) -> Position:
    day = position.day
    return position.on(date(day.year, day.month - (day.month - 1) % 3, 1) if day else None)
