"""A race between guesses: all are played out on the same deals, and the worse half drops out."""

import math

import numpy as np

from ..search.planner import PRICE_OF_A_LOSS
from ..types import Floats, Indices
from .deals import sample_deals
from .joint import JointPosition
from .playouts import play_out
from .probes import probes_of
from .state import Outcome

TRIAL_DEALS = 8  # These are played first, to find how much work a deal takes.
GAMES_FOR_A_PLACE = 8  # If the budget has fewer games for each guess, the last are left out.
MOST_DEALS = 20_000  # in one round
FEW_DEALS = 256
RATING_DEALS = 8  # A guess's rating counts for as much as this many deals.


class Race:
    def __init__(self, joint: JointPosition, probes: Indices, budget: int) -> None:
        self.joint = joint
        self.probes = probes_of(joint.lexicon.matrix, joint.words, probes)
        self.budget = budget

    def winner(self, guesses: Indices, ratings: Floats) -> Outcome:
        """Return the best of some guesses, given in order of rating. Rounds share the budget."""
        games = self._affordable_games(guesses[0])
        running = np.arange(min(len(guesses), games // GAMES_FOR_A_PLACE))
        if len(running) < 2:
            return self._alone(guesses[0], games)
        rounds = math.ceil(math.log2(len(running)))
        totals = np.zeros((len(guesses), 2))  # Each guess has its misses, and its lost games.
        played = 0
        for number in range(rounds):
            count = min(math.ceil(games / rounds / len(running)), MOST_DEALS)
            deals = sample_deals(self.joint.positions, count, number)
            totals[running] += [self._play(guess, deals) for guess in guesses[running]]
            played += count
            costs = totals[:, 0] + PRICE_OF_A_LOSS * totals[:, 1] + RATING_DEALS * ratings
            order = np.argsort(costs[running].round(6), kind="stable")
            running = running[order[: math.ceil(len(running) / 2)]]
        misses, risk = totals[running[0]] / played
        return Outcome(guesses[running[0]], misses, risk, sampled=True)

    def _alone(self, guess: int, games: int) -> Outcome:
        """A few deals give the misses well enough. A risk takes many more to measure."""
        for count in (min(games, FEW_DEALS), min(games, MOST_DEALS)):
            misses, lost = self._play(guess, sample_deals(self.joint.positions, count, 0))
            if not lost:
                break
        return Outcome(guess, misses / count, lost / count, sampled=True)

    def _affordable_games(self, guess: int) -> int:
        before = self.joint.work
        self._play(guess, sample_deals(self.joint.positions, TRIAL_DEALS, 0))
        return max(self.budget * TRIAL_DEALS // (self.joint.work - before), TRIAL_DEALS)

    def _play(self, guess: int, deals: Indices) -> tuple[float, float]:
        joint = self.joint
        return play_out(joint.space, joint.remaining, joint.spare, int(guess), self.probes, deals)
