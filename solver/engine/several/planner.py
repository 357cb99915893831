"""The search for one pick: rate every guess, then search the best exactly, or else race them."""

import numpy as np

from ..strategies.bits import shortlist
from ..types import Indices
from .exact import ExactSearch, is_small
from .joint import JointPosition, chances_of_solving
from .race import Race
from .rating import rate
from .state import Outcome

RATING_WORK = 40_000_000  # Past this, or the budget, only guesses with common letters are rated.
LIKELIEST_RATED = 100  # So many of each board's words are rated in any case.

# The contenders are this many of the best rated guesses, the most telling, and the likeliest.
BEST_RATED = 20
MOST_TELLING = 4
LIKELIEST = 4

# Later turns may play these few guesses that cannot be answers. The very best are much alike, so
# they are taken at intervals from among the most telling.
PROBES = 24
PROBE_INTERVAL = 8


class JointPlanner:
    """`budget` is work, not time, so that a position always gets one pick."""

    def __init__(self, joint: JointPosition, budget: int) -> None:
        self.joint = joint
        self.budget = budget
        guesses = self._worth_rating()
        ratings = rate(joint.game, joint.remaining, guesses, joint.spare).round(9)
        # A tie goes to the commoner word.
        order = np.lexsort((joint.lexicon.rank_by_count[guesses], ratings))
        self.guesses, self.ratings = guesses[order], ratings[order]
        self.chances = chances_of_solving(joint.positions)[self.guesses]
        # These are places in `guesses`, in order of rating but with no credit for solving a board.
        self.most_telling = np.argsort(self.ratings + self.chances, kind="stable")
        self.probes = self.guesses[self.most_telling[::PROBE_INTERVAL][:PROBES]]

    def best(self) -> Outcome | None:
        """Return the best guess found, or None if no guess that would help may be suggested."""
        places = self._contenders()
        return self._best_of(places, prove=True) if len(places) else None

    def after(self, guess: int) -> Outcome | None:
        """Return what comes of the best play found after a guess, if it is one that was rated."""
        places = np.flatnonzero(self.guesses == guess).astype(np.int32)
        return self._best_of(places, prove=False) if len(places) else None

    def _best_of(self, places: Indices, prove: bool) -> Outcome:
        if is_small(self.joint):
            search = ExactSearch(self.joint, self.budget)
            if outcome := search.among(self.guesses[places], self.probes):
                return search.proved(outcome, self.guesses) if prove else outcome
        race = Race(self.joint, self.probes, self.budget)
        return race.winner(self.guesses[places], self.ratings[places])

    def _worth_rating(self) -> Indices:
        joint = self.joint
        guesses = joint.lexicon.guesses[joint.allowed]
        affordable = max(RATING_WORK, self.budget) // len(joint.words)
        if len(guesses) <= affordable:
            return guesses
        likeliest = [position.winners[:LIKELIEST_RATED] for position in joint.positions]
        common = shortlist(joint.lexicon.alphabet, joint.words, guesses, affordable)
        return np.unique(np.concatenate([common, *likeliest]))

    def _contenders(self) -> Indices:
        """Return the places in `guesses` of those that are worth a closer look."""
        last_words = [p.remaining[0] for p in self.joint.positions if len(p.remaining) == 1]
        # A board's last word must be played some time, and playing it now tells the most.
        if len(sure := np.flatnonzero(np.isin(self.guesses, last_words))):
            return sure[:1].astype(np.int32)
        possible = np.flatnonzero(self.chances)
        likeliest = possible[np.argsort(-self.chances[possible], kind="stable")[:LIKELIEST]]
        best_rated = np.arange(min(BEST_RATED, len(self.guesses)))
        places = np.unique(
            np.concatenate([best_rated, self.most_telling[:MOST_TELLING], likeliest])
        )
        return places[self.joint.helps(self.guesses[places])].astype(np.int32)
