"""Settling the words that boards share: each board's colours must leave it an answer.

The costs are those of `evidence`. A word is paid for once, and a board that no word fits each time.
"""

from collections.abc import Sequence

import numpy as np

from solver.engine.boards import Patterns
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import GREEN, Colours, score, to_pattern
from solver.engine.types import Flags

from .evidence import DOUBT, NEAR, NO_WORD_FITS, Candidate

Tile = tuple[int, int, int]  # Its row, its board and its place count from 0.


class Agreement:
    """The cheapest words under one colouring, found by mending a row at a time."""

    def __init__(
        self, words: Sequence[list[Candidate]], rows: list[Patterns], cost: float, lexicon: Lexicon
    ) -> None:
        self.rows, self._words, self._lexicon = rows, words, lexicon
        self._fits = [
            {each.word: self._fitting(each.word, patterns) for each in candidates}
            for candidates, patterns in zip(words, rows, strict=True)
        ]
        self._chosen = [min(candidates, key=lambda each: each.cost) for candidates in words]
        for number in range(len(rows)):
            costs = self._costs(number)
            self._chosen[number] = min(costs, key=costs.__getitem__)
        unfit = np.count_nonzero(~self._left().any(axis=1))
        self.cost = cost + sum(each.cost for each in self._chosen) + NO_WORD_FITS * unfit

    @property
    def guesses(self) -> list[str]:
        return [each.word for each in self._chosen]

    def _fitting(self, word: str, patterns: Patterns) -> Flags:
        """Flag, by board and answer, where a word would get these colours."""
        got = self._lexicon.alphabet.patterns(word, self._lexicon.answers)
        anything = np.ones(len(got), bool)
        return np.array([got == to_pattern(each) if each else anything for each in patterns])

    def _left(self, without: int | None = None) -> Flags:
        """Flag, by board, the answers that fit every row, or every row but one."""
        left = np.ones_like(self._fits[0][self._chosen[0].word])
        for number, chosen in enumerate(self._chosen):
            if number != without:
                left &= self._fits[number][chosen.word]
        return left

    def _costs(self, number: int) -> dict[Candidate, float]:
        others = self._left(without=number)
        return {
            each: each.cost
            + NO_WORD_FITS * np.count_nonzero(~(others & self._fits[number][each.word]).any(axis=1))
            for each in self._words[number]
        }

    def doubtful_letters(self, number: int) -> set[int]:
        costs, chosen = self._costs(number), self._chosen[number]
        rivals = [each.word for each, cost in costs.items() if cost < costs[chosen] + DOUBT]
        # A game takes only its own words, so one that is a little off the list may be misread.
        listed = self._words[number][0].word
        if chosen.word not in self._lexicon.index and len(_apart(listed, chosen.word)) <= NEAR:
            rivals.append(listed)
        return {place for rival in rivals for place in _apart(rival, chosen.word)}

    def clashes(self) -> set[Tile]:
        """Return the tiles that may be to blame, on each board that no word fits."""
        unfit = np.flatnonzero(~self._left().any(axis=1)).tolist()
        return {(row, board, place) for board in unfit for row, place in self._to_blame(board)}

    def _to_blame(self, board: int) -> list[tuple[int, int]]:
        shown = {n: colours for n, row in enumerate(self.rows) if (colours := row[board])}
        guesses = self.guesses
        if wins := [guesses[n] for n, colours in shown.items() if set(colours) == {GREEN}]:
            due = {n: score(guesses[n], wins[0]) for n in shown}
            return [(n, place) for n in shown for place in _apart(due[n], shown[n])]
        rows = [n for n in shown if self._left(without=n)[board].any()] or shown
        return [(n, place) for n in rows for place in range(self._lexicon.length)]

    def differences(self, other: "Agreement") -> set[Tile]:
        return {
            (row, board, place)
            for row, pair in enumerate(zip(self.rows, other.rows, strict=True))
            for board, (mine, theirs) in enumerate(zip(*pair, strict=True))
            for place in _apart(mine or (), theirs or ())
        }


def _apart(first: str | Colours, second: str | Colours) -> list[int]:
    return [place for place, (a, b) in enumerate(zip(first, second, strict=True)) if a != b]
