"""When an ending is small enough to search exactly, and whether that proves its pick."""

import math

import numpy as np

from ..kernel_parts import NO_GUESS
from ..search.planner import PRICE_OF_A_LOSS
from ..types import Indices
from .deals import every_deal
from .endings import CLEARLY_LESS, DEAL_WORK, SPLIT_WORK, Ending, solve_ending
from .joint import JointPosition
from .playouts import FirstGuess
from .state import Outcome

MOST_DEALS = 400
ABOVE_ALL = 1e6  # At this price for a loss, losing one deal fewer is worth any number of misses.


def is_small(joint: JointPosition) -> bool:
    deals = math.prod(len(position.remaining) for position in joint.positions)
    return deals <= MOST_DEALS and not joint.unseen


class ExactSearch:
    """Each search of the ending has `budget` to itself."""

    def __init__(self, joint: JointPosition, budget: int) -> None:
        self.joint = joint
        self.budget = budget
        self.deals, self.weights = every_deal(joint.positions)
        self.total = float(self.weights.sum())
        self.loss = ABOVE_ALL if joint.equal_chances else float(PRICE_OF_A_LOSS)

    def among(self, first: Indices, probes: Indices) -> Outcome | None:
        """Return the best of some first guesses, given these probes for the later turns.

        There is none if the budget runs out.
        """
        # The search takes a first guess that cannot be an answer from its probes.
        first_probes = first[~np.isin(first, self.joint.words)]
        probes = np.concatenate([first_probes, probes[~np.isin(probes, first_probes)]])
        return self._search(first, probes, to_beat=None)

    def after(self, first: FirstGuess, probes: Indices) -> Outcome | None:
        """Return what comes of any first guess, however poor, or None if the budget runs out."""
        joint = self.joint
        limit = joint.work + self.budget
        ending = Ending(self.deals, self.weights, self.loss, joint.allowed, probes, limit)
        groups = np.unique(first.patterns[self.deals], axis=0, return_inverse=True)[1].ravel()
        cost = lost = 0.0
        for group in range(groups.max() + 1):
            deals = np.flatnonzero(groups == group)
            solved = sum(1 << int(n) for n in np.flatnonzero(self.deals[deals[0]] == first.number))
            missed = 0.0 if solved else float(self.weights[deals].sum())
            spare = joint.spare - (not solved)
            if spare < 0:
                cost, lost = cost + missed * (1 + self.loss), lost + missed
                continue
            cost += missed
            if len(deals) > 1:
                rest = solve_ending(joint.space, ending, deals, solved, spare, math.inf, 1)
                cost, lost = cost + rest[0], lost + rest[1]
        return self._outcome(first.number, cost, lost) if joint.work <= limit else None

    def proved(self, outcome: Outcome, guesses: Indices) -> Outcome:
        """Try to beat an outcome with every guess at every turn, and so to prove the best."""
        # A probe costs a miss, so probes are tried in earnest only against a cost above that.
        work_of_probes = len(guesses) * (SPLIT_WORK + DEAL_WORK * len(self.deals))
        if self._cost(outcome) > self.total and work_of_probes > self.budget:
            return outcome
        best = self._search(guesses, guesses, to_beat=outcome)
        return best._replace(proven=self._proof_covers(best, guesses)) if best else outcome

    def _proof_covers(self, outcome: Outcome, guesses: Indices) -> bool:
        joint = self.joint
        # A plan that took a priced risk might have been beaten by one that loses less.
        safest = joint.equal_chances or not outcome.risk
        # Later in the plan, a remaining word is played even if it is never to be suggested.
        none_blocked = joint.allowed[joint.words].all()
        is_whole = joint.planned_chance == 1
        return bool(safest and none_blocked and is_whole and len(guesses) == joint.allowed.sum())

    def _cost(self, outcome: Outcome) -> float:
        return (outcome.misses + self.loss * outcome.risk) * self.total

    def _search(self, first: Indices, probes: Indices, to_beat: Outcome | None) -> Outcome | None:
        """Return the best outcome, which may be the one to beat, or None if the budget runs out."""
        joint = self.joint
        may_be_first = np.zeros(len(joint.allowed), bool)
        may_be_first[first] = True
        limit = joint.work + self.budget
        ending = Ending(self.deals, self.weights, self.loss, may_be_first, probes, limit)
        cutoff = self._cost(to_beat) * CLEARLY_LESS if to_beat else math.inf
        every = np.arange(len(self.deals), dtype=np.int64)
        cost, lost, guess = solve_ending(joint.space, ending, every, 0, joint.spare, cutoff, 0)
        if joint.work > limit:
            return None
        if guess == NO_GUESS:
            return to_beat
        return self._outcome(guess, cost, lost)

    def _outcome(self, guess: int, cost: float, lost: float) -> Outcome:
        return Outcome(guess, (cost - self.loss * lost) / self.total, lost / self.total)
