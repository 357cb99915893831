"""A race between guesses: all are played out on the same deals, and the worse half drops out."""

import math
from dataclasses import dataclass

import numpy as np

from ..search.planner import PRICE_OF_A_LOSS
from ..types import Floats, Indices
from .deals import sample_deals
from .joint import JointPosition, remaining_on_any
from .playouts import FirstGuess, play_out
from .probes import probes_of
from .state import Outcome

TRIAL_DEALS = 8  # These are played first, to find how much work a deal takes.
GAMES_FOR_A_PLACE = 8  # If the budget has fewer games for each guess, the last are left out.
MOST_DEALS = 20_000  # in one round
MEASURING_SEED = 100  # The rounds have the seeds from 0.
RISK_DEALS = 1024  # A risk takes more deals to measure than the misses do.


@dataclass(frozen=True)
class Scoring:
    rating_deals: int = 8  # A guess's rating counts for as much as this many deals.
    price_of_a_loss: int = PRICE_OF_A_LOSS
    measured_deals: int = 256  # An outcome's figures come from so many, the same for every guess.


class Race:
    """The budget is turned into games by trying the `favourite`."""

    def __init__(
        self, joint: JointPosition, probes: Indices, budget: int, favourite: int, scoring: Scoring
    ) -> None:
        self.joint = joint
        self.probes = probes_of(joint.lexicon.matrix, remaining_on_any(joint.dealt), probes)
        self.scoring = scoring
        before = joint.work
        self._play(self._first(favourite), sample_deals(joint.dealt, TRIAL_DEALS, 0))
        self.games = max(budget * TRIAL_DEALS // (joint.work - before), TRIAL_DEALS)

    def winner(self, guesses: Indices, ratings: Floats) -> Outcome:
        """Return the best of some guesses, given in order of rating. Rounds share the budget."""
        scoring = self.scoring
        running = np.arange(max(min(len(guesses), self.games // GAMES_FOR_A_PLACE), 1))
        firsts = [self._first(guess) for guess in guesses[running]]
        rounds = math.ceil(math.log2(len(running)))
        totals = np.zeros((len(guesses), 2))  # Each guess has its misses, and its lost games.
        for number in range(rounds):
            count = min(math.ceil(self.games / rounds / len(running)), MOST_DEALS)
            deals = sample_deals(self.joint.dealt, count, number)
            totals[running] += [self._play(firsts[place], deals) for place in running]
            costs = totals @ (1, scoring.price_of_a_loss) + scoring.rating_deals * ratings
            order = np.argsort(costs[running].round(6), kind="stable")
            running = running[order[: math.ceil(len(running) / 2)]]
        return self.measured(firsts[running[0]])

    def measured(self, first: FirstGuess) -> Outcome:
        """Play a guess on deals that had no part in choosing it, and so do not flatter it."""
        count = min(self.games, self.scoring.measured_deals)
        misses, lost = self._play(first, sample_deals(self.joint.dealt, count, MEASURING_SEED))
        risk = lost / count
        if lost and (more := min(self.games, RISK_DEALS)) > count:
            risk = self._play(first, sample_deals(self.joint.dealt, more, MEASURING_SEED))[1] / more
        return Outcome(first.number, max(misses / count, 0), risk, sampled=True)

    def _first(self, guess: int) -> FirstGuess:
        return self.joint.first_guess(self.joint.lexicon.words[guess])

    def _play(self, first: FirstGuess, deals: Indices) -> tuple[float, float]:
        joint = self.joint
        return play_out(joint.space, joint.remaining, joint.spare, first, self.probes, deals)
