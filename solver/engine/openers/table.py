"""Every word in its place: those searched in full, and then the others by their estimates."""

from datetime import date
from typing import NamedTuple

import numpy as np

from ..lazy import lazy
from ..look_ahead import Positions
from ..search.planner import Plan
from ..types import Floats, Indices
from .estimates import estimates
from .ranked import Ranked
from .ranking import standing


class Place(NamedTuple):
    number: int
    opener: str
    expected_guesses: float | None  # Several boards have no estimates until a word is searched.
    is_estimate: bool = False
    is_listed: bool = True  # Otherwise it is not suggested, and this is where it would stand.


class Table:
    """`made_for` is the day of an earlier ranking, if `ranked` is one that is standing in."""

    def __init__(
        self, positions: Positions, size: int, ranked: Ranked, made_for: date | None = None
    ) -> None:
        self.positions, self.position, self.size = positions, positions[0], size
        self.ranked, self.made_for = ranked, made_for
        self.plans = {plan.word: plan for plan in ranked.openers}

    @property
    def count(self) -> int:
        return self.ranked.searched + len(self._tail)

    @property
    def finished(self) -> bool:
        return self.ranked.finished and not self.made_for

    def places(self, start: int, stop: int) -> list[Place]:
        return [self._at(place) for place in range(start, min(stop, self.count))]

    def place_of(self, word: str) -> Place:
        """Place any word of the list, without a search."""
        if word in self.plans:
            return self._at([*self.plans].index(word))
        number = self.position.lexicon.index[word]
        if len(found := np.flatnonzero(self._tail == number)):
            return self._at(self.ranked.searched + int(found[0]))
        figure = self._figures[number]
        ahead = sum(plan.expected_guesses < figure for plan in self.ranked.openers)
        ahead += int((self._figures[self._tail] < figure).sum())
        return Place(ahead + 1, word, self._estimate(number), is_estimate=True, is_listed=False)

    def searched_ahead_of(self, plan: Plan) -> int:
        own = standing(self.position, plan)
        return sum(standing(self.position, other) < own for other in self.ranked.openers)

    def _at(self, place: int) -> Place:
        if place < self.ranked.searched:
            plan = self.ranked.openers[place]
            return Place(place + 1, plan.word, plan.expected_guesses)
        number = int(self._tail[place - self.ranked.searched])
        word = self.position.lexicon.words[number]
        return Place(place + 1, word, self._estimate(number), is_estimate=True)

    def _estimate(self, number: int) -> float | None:
        return float(self._figures[number]) if self.plans or len(self.positions) == 1 else None

    @lazy
    def _tail(self) -> Indices:
        lexicon, guesses = self.position.lexicon, self.position.guesses
        if self.size > 1:
            return guesses[:0]
        others = guesses[~np.isin(guesses, [lexicon.index[word] for word in self.plans])]
        return others[np.lexsort((lexicon.rank_by_count[others], self._figures[others]))]

    @lazy
    def _figures(self) -> Floats:
        """Each closer look replaces the estimates of its words, and sets the level of the rest."""
        index, figures = self.position.lexicon.index, estimates(self.position).copy()
        tried = dict(zip(self.ranked.shortlist, self.ranked.tried, strict=False))
        searched = {word: plan.expected_guesses for word, plan in self.plans.items()}
        for closer in filter(None, (tried, searched)):
            numbers, values = [index[word] for word in closer], np.array([*closer.values()])
            figures += np.median(values - figures[numbers])
            figures[numbers] = values
        return figures
