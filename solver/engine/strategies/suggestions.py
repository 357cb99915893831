"""Guesses ranked by their bits."""

from dataclasses import dataclass

import numpy as np

from ..position import Position
from ..types import Floats, Indices
from .bits import WORK_LIMIT, guess_bits, shortlist

SUGGESTIONS = 10
LIKELY_CHANCE, FEW_WORDS = 0.99, 16  # when a first pass on the likely words pays
STEPS_IN_A_BIT = 10**9  # bits that agree this closely are equal: sums differ by rounding


@dataclass(frozen=True)
class Suggestion:
    word: str
    bits: float
    possible: bool


@dataclass(frozen=True)
class Ranking:
    suggestions: tuple[Suggestion, ...] = ()
    shortlist: int | None = None  # how many guesses were scored, if not all of them


def rank_by_bits(position: Position) -> Ranking:
    key = position.board, position.hard and bool(position.board.rows), position.prior.digest
    ranking: Ranking = position.lexicon.recent.get(key, lambda: _rank(position))
    return ranking


def position_bits(position: Position, guesses: Indices) -> Floats:
    lexicon = position.lexicon
    return guess_bits(
        lexicon.matrix, lexicon.pattern_count, position.remaining, position.chances, guesses
    )


def _rank(position: Position) -> Ranking:
    scored = _worth_scoring(position)
    if not len(scored):
        return Ranking()
    guesses = _contenders(position, scored)
    steps = np.rint(position_bits(position, guesses) * STEPS_IN_A_BIT).astype(np.int64)
    size = len(position.lexicon.words)
    preference = _preference(position)[guesses]
    possible = preference >= size
    merit = steps * 2 * size + preference
    leaders = np.argpartition(-merit, min(SUGGESTIONS, len(merit)) - 1)[:SUGGESTIONS]
    suggestions = tuple(
        Suggestion(
            position.lexicon.words[guesses[i]], int(steps[i]) / STEPS_IN_A_BIT, bool(possible[i])
        )
        for i in leaders[np.argsort(-merit[leaders])]
        if steps[i] or possible[i]
    )
    return Ranking(suggestions, len(scored) if len(scored) < len(position.guesses) else None)


def _worth_scoring(position: Position) -> Indices:
    affordable = WORK_LIMIT // len(position.remaining)
    if not position.board.rows or len(position.guesses) <= affordable:
        return position.guesses
    return shortlist(position.lexicon.alphabet, position.remaining, position.guesses, affordable)


def _contenders(position: Position, guesses: Indices) -> Indices:
    """Drop guesses that cannot lead, by scoring them all on the likely words alone.

    Most words of a weighted list hold next to none of the chance. Mixing a share `rest` of them
    back in lowers no guess's bits by more than that share, and raises none by more than `gain`.
    """
    lexicon, chances = position.lexicon, position.chances
    likely = int(np.searchsorted(chances.cumsum(), LIKELY_CHANCE)) + 1
    if len(chances) < 2 * likely + FEW_WORDS or len(guesses) <= SUGGESTIONS:
        return guesses
    rest = chances[likely:].sum()
    gain = rest * np.log2(lexicon.pattern_count / rest) - (1 - rest) * np.log2(1 - rest)
    words, shares = position.remaining[:likely], chances[:likely] / (1 - rest)
    least = (1 - rest) * guess_bits(lexicon.matrix, lexicon.pattern_count, words, shares, guesses)
    to_beat = np.partition(least, -SUGGESTIONS)[-SUGGESTIONS] - 2 / STEPS_IN_A_BIT
    return guesses[np.flatnonzero(least + gain >= to_beat)]


def _preference(position: Position) -> Indices:
    """Among equal bits: words that could win, likeliest first; then the rest, commonest first."""
    size = len(position.lexicon.words)
    preference = size - 1 - position.lexicon.rank_by_count
    preference[position.remaining] = 2 * size - 1 - np.arange(len(position.remaining))
    return preference
