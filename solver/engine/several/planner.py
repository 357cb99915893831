"""The search for one pick: rate every guess, then search the best exactly, or else race them."""

from dataclasses import dataclass

import numpy as np

from ..chances import count_holding
from ..search.planner import helps
from ..types import Floats, Indices
from .exact import ExactSearch, is_small
from .joint import JointPosition, affordable_guesses, chances_of_solving, without_twins
from .race import Race, Scoring
from .rating import MISS_WEIGHTS, RATED_CHANCE, rate
from .state import Outcome
from .to_come import misses_to_come

# Past this much work, and this share of the budget, only the guesses with common letters are rated.
RATING_WORK = 15_000_000
RATING_SHARE = 0.25
LIKELIEST_RATED = 100  # So many of each board's words are rated in any case.
RACE_PROBES = 256
ENDING_PROBES = 16
RATED_FOR_BOARDS_TO_COME = 400  # So many of the best for the boards in sight, and the likeliest.


@dataclass(frozen=True)
class Effort:
    budget: int  # It is work, not time, so that a position always gets one pick.
    # The contenders are this many of the best rated guesses, the most telling, and the likeliest.
    best_rated: int = 36
    most_telling: int = 20
    likeliest: int = 8
    # The most telling guesses are much alike, so the probes for later turns are taken at intervals.
    probe_interval: int = 5
    scoring: Scoring = Scoring()  # noqa: RUF009 (It is frozen.)


class JointPlanner:
    """`guesses` are those that were rated, best first. `ratings` and `chances` match them."""

    def __init__(self, joint: JointPosition, effort: Effort) -> None:
        self.joint = joint
        self.effort = effort
        guesses = self._worth_rating()
        ratings = rate(joint.space, joint.remaining, guesses, joint.spare).round(9)
        if joint.unseen:
            ratings = self._with_boards_to_come(guesses, ratings)
        order = np.lexsort((joint.lexicon.rank_by_count[guesses], ratings))  # commoner on a tie
        self.guesses, self.ratings = guesses[order], ratings[order]
        self.chances = chances_of_solving(joint.positions)[self.guesses]
        credit_for_solving = self.chances * MISS_WEIGHTS[min(joint.spare, len(MISS_WEIGHTS) - 1)]
        self.most_telling = np.argsort(self.ratings + credit_for_solving, kind="stable")

    def best(self) -> Outcome | None:
        """Return the best guess found, or None if no guess that would help may be suggested."""
        if not len(self.guesses):
            return None
        outcome = self._best_of(self._contenders())
        return outcome if any(helps(p, outcome.guess) for p in self.joint.dealt) else None

    def after(self, word: str) -> Outcome:
        """Return what comes of the best play found after any word, measured as `best` is."""
        first, contenders = self.joint.first_guess(word), self.guesses[self._contenders()]
        if self._searched(contenders):
            search = ExactSearch(self.joint, self.effort.budget)
            for probes in (self.guesses, self._probes(ENDING_PROBES)):
                if outcome := search.after(first, probes):
                    return outcome
        return self._race(contenders).measured(first)

    def _best_of(self, places: Indices) -> Outcome:
        contenders = self.guesses[places]
        if outcome := self._searched(contenders):
            return ExactSearch(self.joint, self.effort.budget).proved(outcome, self.guesses)
        return self._race(contenders).winner(contenders, self.ratings[places])

    def _searched(self, contenders: Indices) -> Outcome | None:
        """Return the best of these guesses over every deal, if the ending is small enough."""
        if not is_small(self.joint):
            return None
        search = ExactSearch(self.joint, self.effort.budget)
        return search.among(contenders, self._probes(ENDING_PROBES))

    def _race(self, contenders: Indices) -> Race:
        probes, effort = self._probes(RACE_PROBES), self.effort
        if not len(contenders):  # No word may be suggested, but a player could still try one.
            contenders = probes = self.joint.words[:1]
        return Race(self.joint, probes, effort.budget, contenders[0], effort.scoring)

    def _with_boards_to_come(self, guesses: Indices, ratings: Floats) -> Floats:
        """Add what each guess leaves undone there. One that is not looked at gets the worst."""
        joint = self.joint
        if not len(guesses) or len(self._last_words(guesses)):
            return ratings
        likeliest = np.concatenate([p.remaining[:LIKELIEST_RATED] for p in joint.positions])
        rated = np.isin(guesses, likeliest)
        rated[np.argsort(ratings, kind="stable")[:RATED_FOR_BOARDS_TO_COME]] = True
        misses = misses_to_come(joint.space, joint.to_come, len(joint.unseen), guesses[rated])
        later = np.full(len(guesses), misses.max())
        later[rated] = misses
        return np.asarray((ratings + later).round(9))

    def _last_words(self, guesses: Indices) -> Indices:
        """Return the places of the guesses that are all that is left on some board."""
        words = [p.remaining[0] for p in self.joint.positions if len(p.remaining) == 1]
        return np.flatnonzero(np.isin(guesses, words)).astype(np.int32)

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
        # A board's last word must be played some time, and playing it now tells the most.
        if len(sure := self._last_words(self.guesses)):
            return sure[:1]
        effort = self.effort
        possible = np.flatnonzero(self.chances)
        leaders = [
            np.arange(min(effort.best_rated, len(self.guesses))),
            self.most_telling[: effort.most_telling],
            possible[np.argsort(-self.chances[possible], kind="stable")[: effort.likeliest]],
        ]
        return np.unique(np.concatenate(leaders)).astype(np.int32)
