"""The search for one pick: rate every guess, then search the best exactly, or else race them."""

from dataclasses import dataclass

import numpy as np

from ..chances import count_holding
from ..search.planner import helps
from ..types import Indices
from .exact import ExactSearch, is_small
from .joint import JointPosition, affordable_guesses, chances_of_solving, without_twins
from .race import Race
from .rating import MISS_WEIGHTS, RATED_CHANCE, rate
from .state import Outcome

# Past this much work, and this share of the budget, only the guesses with common letters are rated.
RATING_WORK = 15_000_000
RATING_SHARE = 0.25
LIKELIEST_RATED = 100  # So many of each board's words are rated in any case.
RACE_PROBES = 256
ENDING_PROBES = 16


@dataclass(frozen=True)
class Effort:
    budget: int  # It is work, not time, so that a position always gets one pick.
    # The contenders are this many of the best rated guesses, the most telling, and the likeliest.
    best_rated: int = 36
    most_telling: int = 20
    likeliest: int = 8
    # The most telling guesses are much alike, so the probes for later turns are taken at intervals.
    probe_interval: int = 5


class JointPlanner:
    """`guesses` are those that were rated, best first. `ratings` and `chances` match them."""

    def __init__(self, joint: JointPosition, effort: Effort) -> None:
        self.joint = joint
        self.effort = effort
        guesses = self._worth_rating()
        ratings = rate(joint.space, joint.remaining, guesses, joint.spare).round(9)
        order = np.lexsort((joint.lexicon.rank_by_count[guesses], ratings))  # commoner on a tie
        self.guesses, self.ratings = guesses[order], ratings[order]
        self.chances = chances_of_solving(joint.positions)[self.guesses]
        credit_for_solving = self.chances * MISS_WEIGHTS[min(joint.spare, len(MISS_WEIGHTS) - 1)]
        self.most_telling = np.argsort(self.ratings + credit_for_solving, kind="stable")

    def best(self) -> Outcome | None:
        """Return the best guess found, or None if no guess that would help may be suggested."""
        if not len(self.guesses):
            return None
        outcome = self._best_of(self._contenders(), prove=True)
        return outcome if any(helps(p, outcome.guess) for p in self.joint.positions) else None

    def after(self, guess: int) -> Outcome | None:
        """Return what comes of the best play found after a guess, if it is one that was rated."""
        places = np.flatnonzero(self.guesses == guess).astype(np.int32)
        return self._best_of(places, prove=False) if len(places) else None

    def _best_of(self, places: Indices, prove: bool) -> Outcome:
        contenders = self.guesses[places]
        if is_small(self.joint):
            search = ExactSearch(self.joint, self.effort.budget)
            if outcome := search.among(contenders, self._probes(ENDING_PROBES)):
                return search.proved(outcome, self.guesses) if prove else outcome
        race = Race(self.joint, self._probes(RACE_PROBES), self.effort.budget)
        return race.winner(contenders, self.ratings[places])

    def _probes(self, count: int) -> Indices:
        """Return the guesses to consider at later turns. A short list has closer intervals."""
        interval = max(min(self.effort.probe_interval, len(self.guesses) // count), 1)
        return self.guesses[self.most_telling[::interval][:count]]

    def _worth_rating(self) -> Indices:
        joint = self.joint
        words = sum(count_holding(p.chances, RATED_CHANCE) for p in without_twins(joint.positions))
        most = int(max(RATING_WORK, RATING_SHARE * self.effort.budget) / words)
        allowed = joint.lexicon.guesses[joint.allowed]
        return affordable_guesses(joint.positions, allowed, most, likeliest=LIKELIEST_RATED)

    def _contenders(self) -> Indices:
        """Return the places in `guesses` of those that are worth a closer look."""
        last_words = [p.remaining[0] for p in self.joint.positions if len(p.remaining) == 1]
        # A board's last word must be played some time, and playing it now tells the most.
        if len(sure := np.flatnonzero(np.isin(self.guesses, last_words))):
            return sure[:1].astype(np.int32)
        effort = self.effort
        possible = np.flatnonzero(self.chances)
        leaders = [
            np.arange(min(effort.best_rated, len(self.guesses))),
            self.most_telling[: effort.most_telling],
            possible[np.argsort(-self.chances[possible], kind="stable")[: effort.likeliest]],
        ]
        return np.unique(np.concatenate(leaders)).astype(np.int32)
