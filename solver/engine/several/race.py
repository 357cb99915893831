"""A race between guesses: all are played out on the same deals, and the worse half drops out."""

import math

import numpy as np

from ..search.planner import PRICE_OF_A_LOSS
from ..types import Floats, Indices
from .deals import sample_deals
from .joint import JointPosition
from .playouts import play_out
from .state import Outcome

TRIAL_DEALS = 8  # These are played first, to find how much work a deal takes.
MOST_DEALS = 20_000  # in one round
FIGURES_DEALS = 256  # The figures for one guess need no more.
RATING_DEALS = 30  # A guess's rating counts for as much as this many deals.


class Race:
    def __init__(self, joint: JointPosition, probes: Indices, budget: int) -> None:
        self.joint = joint
        self.probes = probes
        self.budget = budget

    def winner(self, guesses: Indices, ratings: Floats) -> Outcome:
        """Return the best of these guesses. Each round gets an equal share of the budget."""
        if len(guesses) == 1:
            return self._alone(guesses[0])
        rounds = math.ceil(math.log2(len(guesses)))
        games_a_round = self._affordable_games(guesses[0]) / rounds
        totals = np.zeros((len(guesses), 2))  # Each guess has its misses, and its lost games.
        running = np.arange(len(guesses))
        played = 0
        for number in range(rounds):
            count = min(math.ceil(games_a_round / len(running)), MOST_DEALS)
            deals = sample_deals(self.joint.positions, count, number)
            totals[running] += [self._play(guess, deals) for guess in guesses[running]]
            played += count
            costs = totals[:, 0] + PRICE_OF_A_LOSS * totals[:, 1] + RATING_DEALS * ratings
            order = np.argsort(costs[running].round(6), kind="stable")
            running = running[order[: math.ceil(len(running) / 2)]]
        misses, risk = totals[running[0]] / played
        return Outcome(guesses[running[0]], misses, risk)

    def _alone(self, guess: int) -> Outcome:
        count = min(self._affordable_games(guess), FIGURES_DEALS)
        misses, lost = self._play(guess, sample_deals(self.joint.positions, count, 0))
        return Outcome(guess, misses / count, lost / count)

    def _affordable_games(self, guess: int) -> int:
        before = self.joint.work
        self._play(guess, sample_deals(self.joint.positions, TRIAL_DEALS, 0))
        return max(self.budget * TRIAL_DEALS // (self.joint.work - before), TRIAL_DEALS)

    def _play(self, guess: int, deals: Indices) -> tuple[float, float]:
        joint = self.joint
        return play_out(joint.game, joint.remaining, joint.spare, int(guess), self.probes, deals)
