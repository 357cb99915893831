"""Settling what the tiles leave in doubt, by the word list and the rules of the game.

A cost says how unlikely a reading is. Costs add up, and the cheapest reading of the board wins.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from solver.engine.board import Clue
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import Colours, to_pattern
from solver.engine.types import Floats, InputError
from solver.language import gettext_lazy

from .doubts import CLEAR_LETTER
from .palette import Colouring

UNLISTED = 2.0  # This is the cost of a word that is not on the list.
RAREST = 0.3  # The rarest word costs this much more than the commonest.
NO_WORD_FITS = 3.0
DOUBT = 1.5  # A tile is in doubt if a reading that differs there costs less than this much more.
MOST_CANDIDATES = 30
NEAR = 2  # letters
COST_OF_UNLIKENESS = 40  # A letter costs this much for each unit of likeness below the likest.
SOME_LETTER = 0.7  # A shape that is less like any letter than this tells nothing.
MOSTLY = 0.6  # A picture is refused if this share of its letters is unclear.

UNREADABLE = gettext_lazy(
    "The letters in that picture could not be read. Is it sharp, and are they this word list's?"
)


@dataclass(frozen=True)
class Candidate:
    word: str
    cost: float


@dataclass(frozen=True)
class Settled:
    rows: list[Clue]
    in_doubt: set[tuple[int, int]]  # Rows and places count from 0.


@dataclass(frozen=True)
class _Option:
    """One way to read one row, and the cost of the cheapest whole board that reads it so."""

    row: Clue
    cost: float


def letter_costs(looks: Floats) -> Floats:
    likest = looks.max(axis=2, keepdims=True)
    if np.mean(likest < CLEAR_LETTER) > MOSTLY:
        raise InputError(UNREADABLE)
    trust = np.clip((likest - SOME_LETTER) / (CLEAR_LETTER - SOME_LETTER), 0.01, 1)
    return np.asarray(COST_OF_UNLIKENESS * trust * (likest - looks))


def candidates(by_letter: Floats, lexicon: Lexicon) -> list[Candidate]:
    """Return the words that a row may be, given each letter's cost in each place."""
    alphabet = lexicon.alphabet
    costs = by_letter[np.arange(lexicon.length), alphabet.spelled].sum(axis=1)
    costs += RAREST * lexicon.rank_by_count / len(lexicon.words)
    cheapest = np.argsort(costs, kind="stable")[:MOST_CANDIDATES]
    found = [Candidate(lexicon.words[number], float(costs[number])) for number in cheapest]
    unchecked = _as_it_stands(by_letter, alphabet.letters)
    found += [candidate for candidate in unchecked if candidate.word not in lexicon.index]
    # The likest listed word stays first, however far out of reach it is.
    reach = min(candidate.cost for candidate in found) + NO_WORD_FITS + DOUBT
    return [found[0], *(candidate for candidate in found[1:] if candidate.cost < reach)]


def _as_it_stands(by_letter: Floats, letters: str) -> Iterator[Candidate]:
    """Yield the likest letters, and then the same with each one changed for a close second."""
    ranked = by_letter.argsort(axis=1, kind="stable")
    word = "".join(letters[number] for number in ranked[:, 0])
    yield Candidate(word, UNLISTED)
    for place, seconds in enumerate(ranked[:, 1:2]):
        for second in seconds[by_letter[place, seconds] < DOUBT]:
            changed = word[:place] + letters[second] + word[place + 1 :]
            yield Candidate(changed, UNLISTED + float(by_letter[place, second]))


def settle(
    words: Sequence[list[Candidate]], colourings: Sequence[Colouring], lexicon: Lexicon
) -> Settled:
    boards = [_Board(words, colouring, lexicon) for colouring in colourings]
    best = min(boards, key=lambda board: board.cost)
    rows, in_doubt = best.rows(), set()
    for number, row in enumerate(rows):
        options = (option for board in boards for option in board.options(number))
        rivals = [option.row for option in options if option.cost < best.cost + DOUBT]
        # A game takes only its own words, so one that is a little off the list may be misread.
        likest_listed = Clue(words[number][0].word, row.colours)
        if row.guess not in lexicon.index and len(_differences(likest_listed, row)) <= NEAR:
            rivals.append(likest_listed)
        in_doubt |= {(number, place) for rival in rivals for place in _differences(rival, row)}
    return Settled(rows, in_doubt)


def _differences(row: Clue, other: Clue) -> list[int]:
    tiles = zip(row.guess, other.guess, row.colours, other.colours, strict=True)
    return [place for place, (a, b, first, second) in enumerate(tiles) if a != b or first != second]


class _Board:
    """Every reading of a board under one colouring, weighed against every possible answer."""

    def __init__(
        self, words: Sequence[list[Candidate]], colouring: Colouring, lexicon: Lexicon
    ) -> None:
        self._words = words
        starts = range(0, len(colouring.colours), lexicon.length)
        self._colours = [colouring.colours[start : start + lexicon.length] for start in starts]
        # For each row, this has each candidate's cost for each answer, or infinity if they clash.
        self._costs = [
            _costs_by_answer(row, colours, lexicon)
            for row, colours in zip(words, self._colours, strict=True)
        ]
        self._cheapest = np.array([costs.min(axis=0) for costs in self._costs])
        self._totals = colouring.cost + self._cheapest.sum(axis=0)
        self._totals[-1] += NO_WORD_FITS
        self.cost = float(self._totals.min())

    def rows(self) -> list[Clue]:
        answer = self._totals.argmin()
        chosen = (int(costs[:, answer].argmin()) for costs in self._costs)
        return [self._row(number, candidate) for number, candidate in enumerate(chosen)]

    def options(self, number: int) -> list[_Option]:
        possible = np.isfinite(self._totals)
        other_rows = self._totals[possible] - self._cheapest[number, possible]
        costs = (self._costs[number][:, possible] + other_rows).min(axis=1)
        return [_Option(self._row(number, n), float(cost)) for n, cost in enumerate(costs)]

    def _row(self, number: int, candidate: int) -> Clue:
        return Clue(self._words[number][candidate].word, self._colours[number])


def _costs_by_answer(row: list[Candidate], colours: Colours, lexicon: Lexicon) -> Floats:
    """The last column stands for an answer that anything fits: some games score wrongly."""
    patterns = [lexicon.alphabet.patterns(candidate.word, lexicon.answers) for candidate in row]
    fits = np.pad(np.array(patterns) == to_pattern(colours), ((0, 0), (0, 1)), constant_values=True)
    return np.where(fits, [[candidate.cost] for candidate in row], np.inf)
